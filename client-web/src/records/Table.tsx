import type { ComponentChildren, JSX } from "preact";
import { preciseTime } from "../base/format";
import type { GameId, PlayerId } from "../generated/protocol";
import type { Pages } from "../ui/useFetch";
import { recordWords } from "./words";
import "./records.css";

interface TableProps {
  headings: string[];
  class?: string;
  /** The rows. */
  children: ComponentChildren;
}

export function Table({ headings, class: kind = "", children }: TableProps): JSX.Element {
  return (
    <table class={`card table record ${kind}`}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function MoreButton({ pages }: { pages: Pages<unknown> }): JSX.Element | null {
  if (!pages.more) return null;
  return (
    <button type="button" class="button" onClick={pages.more}>
      {recordWords.value.more}
    </button>
  );
}

interface ReplayTimeProps {
  game: GameId;
  ms: number;
  /** Whose time it is, where the game may have a board for each player. */
  player?: PlayerId;
}

/** A game's time, as a link to its replay. */
export function ReplayTime({ game, ms, player }: ReplayTimeProps): JSX.Element {
  const time = preciseTime(ms);
  return (
    <a
      href={`g/${game}${player ? `?player=${player}` : ""}`}
      aria-label={recordWords.value.replay(time)}
    >
      {time}
    </a>
  );
}

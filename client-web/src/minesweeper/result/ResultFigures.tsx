import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { percent } from "../../base/format";
import { identity, read } from "../../base/identity";
import { readStored, writeStored } from "../../base/storage";
import type { Profile, Stats } from "../../generated/protocol";
import { StatsList } from "../StatsList";
import { resultWords } from "./words";

/** A player is a newcomer until they have won this often, or have opened the figures. */
const WINS_OF_A_REGULAR = 3;
const STORED_AS = "knows-figures";

/** Its answer is for the next result, so that one on show never changes shape. */
async function checkExperience(): Promise<void> {
  const { id } = identity.peek();
  if (!id || readStored(STORED_AS)) return;
  const profile = await read<Profile>(`players/${id}`).catch(() => {});
  if (profile && profile.wins >= WINS_OF_A_REGULAR) writeStored(STORED_AS, true);
}

// This code loads as a game begins, so a regular on a new device is known by its end.
void checkExperience();

interface ResultFiguresProps {
  stats: Stats;
  /** Whether the viewer played, and a mine ended the game. */
  blewUp?: boolean;
  /** Whether leaving the page could cost the viewer a rematch. */
  hasCompany?: boolean;
  /** Only the main figures, where the result shares its space. */
  isBrief?: boolean;
}

/** A board's figures. A newcomer gets plain words instead, and the figures behind a fold. */
export function ResultFigures(props: ResultFiguresProps): JSX.Element {
  const { stats, blewUp, hasCompany, isBrief } = props;
  const words = resultWords.value;
  const [isNewcomer] = useState(() => !readStored(STORED_AS));
  useEffect(() => void checkExperience(), []);
  const target = hasCompany ? "_blank" : undefined;
  const { solved_bbbv, bbbv, clicks } = stats;
  const story =
    solved_bbbv === bbbv ? words.cleared(clicks) : words.partWay(percent(solved_bbbv, bbbv));
  const links = blewUp && (
    <p class="row spread wrap">
      {isNewcomer && (
        <a href="learn" target={target}>
          {words.learn}
        </a>
      )}
      <a href="learn/mistakes" target={target}>
        {words.mistakes}
      </a>
    </p>
  );
  return (
    <>
      {isNewcomer ? (
        <div class="plain-figures">
          <p>{blewUp ? words.blewUp(percent(solved_bbbv, bbbv)) : story}</p>
          <details onToggle={({ currentTarget }) => writeStored(STORED_AS, currentTarget.open)}>
            <summary>{words.figures}</summary>
            <StatsList stats={stats} isBrief={isBrief} />
          </details>
        </div>
      ) : (
        <StatsList stats={stats} isBrief={isBrief} />
      )}
      {links}
    </>
  );
}

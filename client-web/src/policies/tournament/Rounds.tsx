import type { JSX } from "preact";
import { t } from "../../base/words";
import type { Tournament } from "../../generated/protocol";
import { Icon } from "../../ui/Icon";
import { boardOf } from "./describe";
import { tournamentWords } from "./words";
import "./tournament.css";

interface RoundsProps {
  tournament: Tournament;
  /** For a page that its reader shouldn't leave, such as a room. */
  opensNewTab?: boolean;
}

/** Every round, with its board, its cut, and its replay once it has been played. */
export function Rounds({ tournament, opensNewTab }: RoundsProps): JSX.Element {
  const words = tournamentWords.value;
  return (
    <ol class="rounds" aria-label={words.rounds}>
      {tournament.rounds.map((round, index) => (
        <li key={index} aria-current={index === tournament.rounds_played ? "step" : undefined}>
          <b>{words.round(index + 1)}</b>
          <small>{boardOf(round)}</small>
          {round.keep && <small class="keep">{words.goOn(round.keep)}</small>}
          {round.game && (
            <a
              href={`g/${round.game}`}
              target={opensNewTab ? "_blank" : undefined}
              aria-label={`${t.value.room.replay}: ${words.round(index + 1)}`}
            >
              <Icon name="play" /> {t.value.room.replay}
            </a>
          )}
        </li>
      ))}
    </ol>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { readClock } from "../../base/clock";
import { percent } from "../../base/format";
import { t } from "../../base/words";
import type { Challenge } from "../../generated/protocol";
import { safeCells } from "../../minesweeper/counts";
import type { GameProps } from "../../room/mode";
import { ghostShare, leadMs } from "./pace";
import { challengeWords } from "./words";

const REDRAW_MS = 100;

/** Above the board: how far the challenger and the ghost have come, and who leads. */
export function GhostRace(props: GameProps & { challenge: Challenge }): JSX.Element {
  const { store, game, challenge } = props;
  const { clock, board = [], summary } = game;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = clock.running ? setInterval(redraw, REDRAW_MS) : undefined;
    return () => clearInterval(timer);
  }, [clock.running]);
  const opened = useMemo(() => board.join("").match(/\d/g)?.length ?? 0, [board]);

  const words = challengeWords.value;
  const { pace_ms, result } = challenge;
  const hasBegun = clock.running || !!summary;
  const [ms, share] = [readClock(clock, performance.now()), opened / safeCells(game)];
  const lead = leadMs(pace_ms, share, ms);
  const ghostsEnd = result === "won" ? words.ghostCleared : words.ghostFailed;
  return (
    <div class="ghost-race">
      <Bar name={store.state.seat === null ? words.challenger : words.you} share={share} />
      <Bar name={words.ghostLabel} share={hasBegun ? ghostShare(pace_ms, ms) : 0} isGhost />
      <p class="row spread">
        <span role="status">{hasBegun ? ms >= challenge.ms && ghostsEnd : words.begin}</span>
        {clock.running && lead !== undefined && (
          <b data-ahead={lead >= 0} translate={false}>
            {describeLead(lead)}
          </b>
        )}
      </p>
    </div>
  );
}

function describeLead(ms: number): string {
  const words = challengeWords.value;
  const time = t.value.common.seconds((Math.abs(ms) / 1000).toFixed(1));
  return ms === Infinity ? words.further : ms >= 0 ? words.ahead(time) : words.behind(time);
}

function Bar(props: { name: string; share: number; isGhost?: boolean }): JSX.Element {
  const { name, share, isGhost = false } = props;
  return (
    <>
      <span>{name}</span>
      <span class="progress" data-ghost={isGhost} style={{ "--share": `${100 * share}%` }} />
      <span translate={false}>{percent(share, 1)}</span>
    </>
  );
}

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { readClock } from "../../../../base/clock";
import { percent } from "../../../../base/format";
import { t } from "../../../../base/words";
import type { Settings } from "../../../../generated/protocol";
import { safeCells } from "../../../../minesweeper/counts";
import { resultWords } from "../../../../minesweeper/result/words";
import type { GameProps } from "../../../../room/mode";
import { useClock } from "../../../../ui/hooks";
import { type Clicks, NO_CLICKS } from "../clicks";
import { soloOptions } from "../options";
import { msBehind } from "./pace";
import { useBestGame } from "./useBestGame";
import { figureWords } from "./words";

interface LiveProps extends GameProps {
  settings: Settings;
  clicks: ReadonlySignal<Clicks>;
}

/** The figures that the player has asked to see during play. None depends on a covered cell. */
export function LiveFigures(props: LiveProps): JSX.Element {
  const { store, game, clicks } = props;
  const options = soloOptions.value;
  const opened = useMemo(() => game.board?.join("").match(/\d/g)?.length ?? 0, [game.board]);
  const counted = clicks.value.game === store.state.gameKey ? clicks.value : NO_CLICKS;
  const counts = game.summary?.stats ?? counted;
  return (
    <dl>
      {options.clicks &&
        (["reveals", "marks", "chords"] as const).map((kind) => (
          <Figure key={kind} name={resultWords.value.stats[kind]} value={counts[kind]} />
        ))}
      {options.share && (
        <Figure name={figureWords.value.open} value={percent(opened, safeCells(game))} />
      )}
      {options.pace && <Pace {...props} opened={opened} />}
    </dl>
  );
}

function Pace({ store, game, settings, opened }: LiveProps & { opened: number }): JSX.Element {
  const words = figureWords.value;
  const latest = useBestGame(store, settings);
  // A game that becomes the best is still shown against the one that it beat.
  const best = useRef(latest);
  if (!game.summary) best.current = latest;
  const nowMs = useClock(game.clock, 0, 100);
  const sinceMs = useMemo(() => readClock(game.clock, performance.now()), [opened]);
  if (!best.current || opened === 0) {
    return <Figure name={words.pace} value={best.current === null ? words.noBest : "–"} wide />;
  }
  const isCleared = game.summary?.result === "won";
  const behind = msBehind(best.current, opened, isCleared ? nowMs : sinceMs, nowMs);
  const seconds = `${behind < 0 ? "−" : "+"}${(Math.abs(behind) / 1000).toFixed(1)}`;
  const value = t.value.common.seconds(seconds);
  return <Figure name={words.pace} value={value} isAhead={behind < 0} wide />;
}

interface FigureProps {
  name: string;
  value: string | number;
  isAhead?: boolean;
  wide?: boolean;
}

function Figure({ name, value, isAhead, wide }: FigureProps): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd translate={false} class={wide ? "wide" : undefined} data-ahead={isAhead}>
        {value}
      </dd>
    </div>
  );
}

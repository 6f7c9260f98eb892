import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../base/words";
import type { NextGameProps, PolicyParts, ScreenProps } from "../../room/policy";
import { ReadyButton } from "../../room/ReadyButton";
import { StandardRoom } from "../../room/StandardRoom";
import { WaitingBanner } from "../../room/status";
import type { RoomProps } from "../../room/store";
import { isHost } from "../../session/state";
import { runLabels } from "./labels";
import { RunResult } from "./RunResult";
import { runWords } from "./words";
import "./run.css";

const PARTS: PolicyParts = {
  FirstGame: NextStage,
  NextGame: NextStage,
  Waiting: Ladder,
  Result: RunResult,
  seatsAreOpen: () => true,
  suggestsInviting: () => false,
};

export function RunRoom(props: ScreenProps): JSX.Element {
  const { store } = props;
  useLayoutEffect(() => {
    store.costOfRestart = () => runWords.value.costOfRestart;
    return () => {
      store.costOfRestart = undefined;
    };
  }, []);
  return <StandardRoom {...props} policy={PARTS} />;
}

/** Above the board: how far up the ladder this game is. */
function Ladder({ store }: RoomProps): JSX.Element {
  const { game, room } = store.state;
  const words = runWords.value;
  // A game that the page shows before the server has begun it has no `run` yet.
  const stage = game?.run?.stage ?? room?.settings.stage ?? 1;
  const { stages = stage, cleared = stage - 1 } = game?.run ?? {};
  const difficulty = game?.summary ? game.summary.stats?.difficulty : room?.settings.difficulty;
  const facts = [
    runLabels.value.stage(stage),
    difficulty && t.value.settings.difficulties[difficulty],
    game?.max_lives === 1 && !game.summary && words.lastLife,
  ];
  return (
    <>
      <WaitingBanner store={store} />
      <p class="ladder">
        <b>{facts.filter(Boolean).join(" · ")}</b>
        <progress value={cleared} max={stages} aria-label={words.cleared(cleared, stages)} />
      </p>
    </>
  );
}

function NextStage({ store }: NextGameProps): JSX.Element | null {
  const { room, game, superseded } = store.state;
  if (!room || superseded) return null;
  const words = runWords.value;
  const stage = room.settings.stage ?? 1;
  if (!isHost(store.state)) {
    return (
      <div class="next-game">
        <ReadyButton store={store} />
        <p class="hint">{t.value.room.hostStarts}</p>
      </div>
    );
  }
  return (
    <div class="next-game">
      <button type="button" class="button primary" onClick={() => store.send({ op: "start" })}>
        {stage === 1 && game?.run?.over ? words.newRun : words.playStage(stage)}
      </button>
    </div>
  );
}

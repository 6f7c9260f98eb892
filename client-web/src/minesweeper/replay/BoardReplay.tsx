import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isEmbedded } from "../../base/router";
import type { ReplayProps } from "../../replay/mode";
import { PlaybackControls } from "../../replay/PlaybackControls";
import { replayWords } from "../../replay/words";
import { analysisPath } from "../analysis/position";
import { StatsList } from "../StatsList";
import { Actions, ChallengeActions, TryAgain } from "./Actions";
import { MoveNote, useWhy } from "./MoveNote";
import { OddsButton } from "./OddsButton";
import { ReplayBoard } from "./ReplayBoard";
import { ReviewPanel } from "./ReviewPanel";
import type { ReviewProps } from "./store";
import { reviewWords } from "./words";
import "./review.css";

interface BoardReplayProps extends ReviewProps {
  modes: ReplayProps["modes"];
  /** Shown in place of the one board while the store's `sideBySide` is set. */
  allBoards?: JSX.Element;
  /** More buttons that choose what is shown. */
  choices?: JSX.Element;
  /** The items of the list of players, which is shown if there are several. */
  players?: ComponentChildren;
}

/** The replay and review of a game of Minesweeper. With `#why` it opens on the losing move. */
export function BoardReplay({
  store,
  modes,
  allBoards,
  choices,
  players,
}: BoardReplayProps): JSX.Element {
  useEffect(() => {
    store.fetchReview().then(() => {
      const loss = store.review.value?.loss;
      if (loss && location.hash === "#why") store.inspect(loss.step);
    });
    return store.start();
  }, []);
  const { record } = store;
  return (
    <>
      <Stage store={store} allBoards={allBoards} choices={choices} />
      <div class="replay-panel">
        <TryAgain record={record} modes={modes} />
        <ChallengeActions record={record} />
        {record.stats && <StatsList stats={record.stats} />}
        {record.players.length > 1 && (
          <section>
            <h2>{replayWords.value.players}</h2>
            <ol class="replay-players">{players}</ol>
          </section>
        )}
        <ReviewPanel store={store} />
        <Actions record={record} />
      </div>
    </>
  );
}

type StageProps = Pick<BoardReplayProps, "store" | "allBoards" | "choices">;

/** Apart from the panel, since it is drawn again with every move. */
function Stage({ store, allBoards, choices }: StageProps): JSX.Element {
  const why = useWhy(store);
  return (
    <div class="replay-stage">
      {store.sideBySide.value ? (
        allBoards
      ) : (
        <ReplayBoard store={store} proof={why.walk.highlights} />
      )}
      <PlaybackControls store={store}>
        {choices}
        {store.record.pointer && <PointerButton store={store} />}
        <OddsButton store={store} />
        <AnalysisLink store={store} />
      </PlaybackControls>
      <MoveNote store={store} why={why} />
    </div>
  );
}

function PointerButton({ store: { showsPointer } }: ReviewProps): JSX.Element {
  const toggle = (): void => {
    showsPointer.value = !showsPointer.value;
  };
  return (
    <button type="button" class="button small" aria-pressed={showsPointer.value} onClick={toggle}>
      {reviewWords.value.pointer}
    </button>
  );
}

/** Leads to the position on show, without the mines and wrong flags that a game's end uncovers. */
function AnalysisLink({ store }: ReviewProps): JSX.Element | null {
  if (isEmbedded() || store.sideBySide.value) return null;
  const shown = store.playback.frame.value.cells;
  const cells = shown.map((row) => row.replaceAll("*", ".").replaceAll("W", "F"));
  return (
    <a class="button small" href={analysisPath({ cells, mines: store.record.mines })}>
      {reviewWords.value.analyse}
    </a>
  );
}

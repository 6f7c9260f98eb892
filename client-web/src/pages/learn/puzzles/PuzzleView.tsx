import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { announce, announceNow } from "../../../base/announce";
import { signed } from "../../../base/format";
import { isRefusal } from "../../../base/http";
import { requestAsPlayer } from "../../../base/identity";
import { t } from "../../../base/words";
import { type Move, symbolAt } from "../../../board/cells";
import type { Puzzle, PuzzleAnswer, PuzzleResult } from "../../../generated/protocol";
import { ChainNote } from "../../../minesweeper/chain/ChainNote";
import { useChain } from "../../../minesweeper/chain/useChain";
import { chainWords } from "../../../minesweeper/chain/words";
import { minesLeft } from "../../../minesweeper/counts";
import { placeInWords } from "../../../minesweeper/reason";
import { Icon } from "../../../ui/Icon";
import { showFailure, showNotice } from "../../../ui/Toast";
import { ExerciseBoard, Panel, PanelButton } from "../Exercise";
import { howTo, whereIs } from "../instructions";
import { learnWords } from "../words";
import { areaShapes, faultsIn, isAsked, marked, NO_MARKS, shaped, shapesOf } from "./marks";

interface PuzzleViewProps {
  puzzle: Puzzle;
  /** A line above the question. */
  note?: string;
  onRated?(change: number): void;
  onNext(): void;
}

/** Nothing opens, and nothing is judged, until the whole answer is sent. */
export function PuzzleView({ puzzle, note, onRated, onNext }: PuzzleViewProps): JSX.Element {
  const words = learnWords.value.puzzles;
  const [answer, setAnswer] = useState(NO_MARKS);
  const [isSending, setSending] = useState(false);
  const [result, setResult] = useState<PuzzleResult>();
  const [showsProof, setShowsProof] = useState(false);
  const walk = useChain(showsProof ? result?.steps : undefined, puzzle.board);
  const area = useMemo(() => areaShapes(puzzle), [puzzle]);
  const count = answer.safe.length + answer.mines.length;

  function mark(move: Move): void {
    if (move.wasted || move.op === "chord") return;
    if (!isAsked(puzzle, move)) {
      showNotice(symbolAt(puzzle.board, move) === "F" ? words.givenFlag : words.outsideArea);
      return;
    }
    const after = marked(answer, move);
    const now = shapesOf(after).find(({ r, c }) => r === move.r && c === move.c)?.kind;
    const state = now === "safe" ? words.markedSafe : now ? words.markedMine : words.unmarked;
    const tally = words.tally(after.safe.length + after.mines.length, puzzle.cells);
    announceNow(t.value.board.sentences([t.value.board.cell(state, placeInWords(move)), tally]));
    setAnswer(after);
  }

  async function send(body: PuzzleAnswer): Promise<void> {
    if (isSending) return;
    setSending(true);
    try {
      const judged = await requestAsPlayer<PuzzleResult>(`puzzles/${puzzle.id}/answer`, { body });
      setAnswer(body);
      setResult(judged);
      if (judged.rating_change !== null) onRated?.(judged.rating_change);
    } catch (error) {
      const isGone = isRefusal(error, "not_found") || isRefusal(error, "not_allowed");
      if (isGone) {
        showNotice(words.gone);
        onNext();
      } else showFailure(error);
    }
    setSending(false);
  }

  const guessed = result ? shaped("guess", faultsIn(answer, result.solution).guessed) : [];
  const marks = [...shapesOf(result?.solution ?? answer), ...guessed];
  const buttons = (
    <>
      <PanelButton
        isPrimary={!result}
        isReady={result ? true : count === puzzle.cells}
        onClick={() => (result ? setShowsProof(!showsProof) : void send(answer))}
      >
        {!result ? words.check : showsProof ? words.hideProof : t.value.room.seeWhy}
      </PanelButton>
      <PanelButton isNext isReady={!!result} onClick={onNext}>
        {words.next}
      </PanelButton>
    </>
  );
  return (
    <>
      <ExerciseBoard
        gameId={puzzle.id}
        cells={puzzle.board}
        interactive={!result && !isSending}
        outcome={result?.is_solved ? "won" : null}
        highlights={walk.highlights ?? area}
        marks={showsProof ? undefined : marks}
        minesLeft={minesLeft(puzzle.mines, puzzle.board)}
        onMove={mark}
      />
      <Panel label={learnWords.value.instructions} buttons={buttons}>
        {showsProof ? (
          <ChainNote walk={walk} />
        ) : result ? (
          <Outcome puzzle={puzzle} answer={answer} result={result} places={whereIs(marks)} />
        ) : (
          <Question puzzle={puzzle} note={note} count={count} onGiveUp={() => send(NO_MARKS)} />
        )}
      </Panel>
    </>
  );
}

interface QuestionProps {
  puzzle: Puzzle;
  note?: string;
  count: number;
  onGiveUp(): void;
}

function Question({ puzzle, note, count, onGiveUp }: QuestionProps): JSX.Element {
  const words = learnWords.value.puzzles;
  const { sentences } = t.value.board;
  const { area, cells } = puzzle;
  const question = area ? words.findInArea(cells) : words.find(cells);
  const corners =
    area &&
    words.corners(
      placeInWords({ r: area.top, c: area.left }),
      placeInWords({ r: area.bottom, c: area.right }),
    );
  useEffect(() => announce([question, corners, words.rules].filter(Boolean).join(" ")), [puzzle]);
  return (
    <>
      {note && <p class="hint">{note}</p>}
      <div class="to-do">
        <b>{question}</b>
        {corners && <p class="visually-hidden">{corners}</p>}
        <p>{words.rules}</p>
        <p class="hint">{sentences([...howTo(["dig", "flag"]), words.unmarking])}</p>
      </div>
      <p class="row spread wrap">
        <span class={count > cells ? "error" : undefined}>{words.tally(count, cells)}</span>
        <button type="button" class="button small quiet" onClick={onGiveUp}>
          {words.giveUp}
        </button>
      </p>
    </>
  );
}

interface OutcomeProps {
  puzzle: Puzzle;
  answer: PuzzleAnswer;
  result: PuzzleResult;
  places: string[];
}

function Outcome({ puzzle, answer, result, places }: OutcomeProps): JSX.Element {
  const { puzzles: words, mistakes } = learnWords.value;
  const { is_solved, rating_change, solution, pattern } = result;
  const { guessed, swapped } = faultsIn(answer, solution);
  const title = is_solved ? words.solved : answer === NO_MARKS ? words.solution : words.unsolved;
  const change = rating_change !== null && words.ratingChange(signed(rating_change));
  const lines = [
    guessed.length > 0 && words.guessed(guessed.length),
    swapped.length > 0 && words.swapped(swapped.length),
    !is_solved && words.solutionShapes,
    !is_solved && puzzle.game && mistakes.comesBack,
  ].filter((line) => typeof line === "string");
  const { sentences } = t.value.board;
  const said = [title, change, ...lines, ...(is_solved ? [] : places)];
  useEffect(() => announce(sentences(said.filter((line) => line !== false))), [result]);
  return (
    <>
      <p class="verdict" data-right={is_solved}>
        <Icon name={is_solved ? "check" : "close"} /> {title} {change && <small>{change}</small>}
      </p>
      {lines.length > 0 && <p>{sentences(lines)}</p>}
      <p class="visually-hidden">{sentences(places)}</p>
      <p class="hint">
        {words.hardest(chainWords.value.patterns[pattern])}
        {puzzle.rating !== null && ` · ${words.rating(puzzle.rating)}`}
      </p>
      {puzzle.game && <a href={`g/${puzzle.game}`}>{mistakes.game}</a>}
    </>
  );
}

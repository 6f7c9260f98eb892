import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { announce } from "../../../base/announce";
import { navigate } from "../../../base/router";
import { t } from "../../../base/words";
import type { Position } from "../../../board/cells";
import type { Highlight } from "../../../board/model";
import type { Lesson } from "../../../generated/protocol";
import { Icon } from "../../../ui/Icon";
import { Exercise, ExerciseBoard, Panel, PanelButton } from "../Exercise";
import { howTo, whereIs } from "../instructions";
import { finishLesson } from "../progress";
import { learnWords } from "../words";
import { ORDER, STEPS } from "./lessons";
import { cellsWith, oddsOf, type Remaining, remaining, visible } from "./play";
import { type LessonPlay, useLesson } from "./useLesson";
import { lessonWords } from "./words";

const shaped = (kind: Highlight["kind"], cells: Position[]): Highlight[] =>
  cells.map(({ r, c }) => ({ r, c, kind }));

export function LessonPage({ lesson }: { lesson: Lesson }): JSX.Element {
  const words = learnWords.value;
  const steps = STEPS[lesson];
  const play = useLesson(steps);
  const { step, board, isDone, slip } = play;
  const isFinished = isDone && play.index === steps.length - 1;
  useEffect(() => {
    if (isFinished) void finishLesson(lesson);
  }, [isFinished]);

  const cells = useMemo(() => visible(board), [board]);
  const frames = useMemo(() => shaped("number", cellsWith(step.task, "#C")), [step]);
  const showsAnswer = !isDone && (play.isShown || !!step.isGuided);
  const left = remaining(step, board);
  const answer = showsAnswer ? shapesOf(left) : [];
  const chosen = isDone && step.odds && play.lastRight ? shaped("guess", [play.lastRight]) : [];

  const following = ORDER[ORDER.indexOf(lesson) + 1];
  const leave = (): void => navigate(following ? `learn/${following}` : "learn");
  const onward = !isFinished ? words.next : following ? words.nextLesson : words.finishCourse;
  const buttons = (
    <>
      <PanelButton isReady={!isDone && !showsAnswer} onClick={play.show}>
        {words.showMe}
      </PanelButton>
      <PanelButton isNext isReady={isDone} onClick={isFinished ? leave : play.next}>
        {onward}
      </PanelButton>
    </>
  );
  return (
    <Exercise title={lessonWords.value.lessons[lesson].title}>
      <ExerciseBoard
        gameId={`${lesson} ${play.boardIndex}`}
        cells={cells}
        interactive={!isDone}
        outcome={isFinished ? "won" : null}
        keepsShape
        highlights={frames}
        marks={[...answer, ...chosen]}
        odds={isDone || showsAnswer || slip?.kind === "riskier" ? oddsOf(step) : undefined}
        minesLeft={step.usesCounter ? cellsWith(board, "*").length : undefined}
        onMove={play.move}
      />
      <Panel label={words.instructions} buttons={buttons}>
        <Instructions
          lesson={lesson}
          play={play}
          toDo={toDo(left, showsAnswer)}
          how={howTo(actionsIn(left))}
          places={whereIs([...frames, ...answer])}
        />
      </Panel>
    </Exercise>
  );
}

function shapesOf({ flag, dig, chord, guess }: Remaining): Highlight[] {
  return [
    ...shaped("mine", flag),
    ...shaped("safe", [...dig, ...chord]),
    ...shaped("guess", guess),
  ];
}

function actionsIn({ flag, dig, chord, guess }: Remaining): ("flag" | "dig" | "chord")[] {
  const cells = { flag, dig: [...dig, ...guess], chord };
  return (["flag", "dig", "chord"] as const).filter((action) => cells[action].length > 0);
}

function toDo(left: Remaining, showsAnswer: boolean): string[] {
  const orders = showsAnswer ? lessonWords.value.shown : lessonWords.value.unshown;
  return (["flag", "dig", "chord", "guess"] as const)
    .filter((kind) => left[kind].length > 0)
    .map((kind) => orders[kind](left[kind].length));
}

interface InstructionsProps {
  lesson: Lesson;
  play: LessonPlay;
  toDo: string[];
  how: string[];
  places: string[];
}

function Instructions({ lesson, play, toDo, how, places }: InstructionsProps): JSX.Element {
  const words = lessonWords.value;
  const { sentences } = t.value.board;
  const { index, isDone, isShown, slip } = play;
  const { steps, moral } = words.lessons[lesson];
  const { say, why } = steps[index] ?? { say: "" };
  const isFinished = isDone && index === steps.length - 1;
  const risk = slip && oddsOf(play.step)?.[slip.at.r]?.[slip.at.c];
  const fault = slip && words.slips[slip.kind](Math.round((risk ?? 0) * 100));
  const verdict = isFinished ? words.finished : isDone || play.lastRight ? words.right : fault;
  // The reasoning takes the question's place, as a small screen has no room for both.
  const text = ((isDone || isShown || slip) && why) || say;

  const top = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const task = isDone ? (isFinished ? moral : "") : sentences([...toDo, ...how, ...places]);
    announce([verdict, text, task].filter(Boolean).join(" "));
    top.current?.parentElement?.scrollTo(0, 0);
  }, [index, isDone, isShown, slip]);

  return (
    <>
      <p ref={top} class="hint lesson-place">
        {words.place(ORDER.indexOf(lesson) + 1, ORDER.length, index + 1, steps.length)}
      </p>
      {verdict && (
        <p class="verdict" data-right={!fault}>
          <Icon name={fault ? "close" : "check"} /> {verdict}
        </p>
      )}
      <p>{text}</p>
      {isFinished && <p class="to-do pinned">{moral}</p>}
      {!isDone && (
        <div class="to-do pinned">
          <b>{sentences(toDo)}</b>
          <p class="hint">{sentences(how)}</p>
          {places.length > 0 && <p class="visually-hidden">{sentences(places)}</p>}
        </div>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { identity } from "../../../base/identity";
import type { Learning } from "../../../generated/protocol";
import { FetchStatus } from "../../../ui/FetchStatus";
import { Icon } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
import { readLearning, saveLessons, unsavedLessons } from "../progress";
import { useCall } from "../useCall";
import { learnWords } from "../words";
import { ORDER, PARTS } from "./lessons";
import { lessonWords } from "./words";

import "../learn.css";

export function CoursePage(): JSX.Element {
  const words = learnWords.value;
  useEffect(() => void saveLessons(), []);
  const unsaved = unsavedLessons.value;
  const learning = useCall(readLearning, `${identity.value.id} ${unsaved}`);
  const finished = new Set([...(learning.value?.lessons ?? []), ...unsaved]);
  const next = ORDER.find((lesson) => !finished.has(lesson));
  const { lessons } = lessonWords.value;
  const isKnown = learning.value !== undefined || !!learning.failure;
  const onward = next && (finished.size > 0 ? words.goOn(lessons[next].title) : words.start);
  return (
    <Page title={words.title} class="course">
      <div class="hero">
        <h1>{words.title}</h1>
        <p class="muted">{next ? words.pitch(ORDER.length) : words.allFinished}</p>
      </div>
      <a class="button primary submit" href={next ? `learn/${next}` : "./"} data-waits={!isKnown}>
        {onward ?? words.playNow}
      </a>
      {learning.failure && <FetchStatus fetched={learning} />}
      <Practice learning={learning.value} />
      {PARTS.map(([part, ids]) => (
        <section key={part} class="stack">
          <h2>{words.parts[part]}</h2>
          <ol class="lessons">
            {ids.map((lesson) => (
              <li key={lesson}>
                <a class="card" href={`learn/${lesson}`} data-finished={finished.has(lesson)}>
                  <span class="lesson-mark">
                    {finished.has(lesson) ? (
                      <Icon name="check" label={words.finished} />
                    ) : (
                      ORDER.indexOf(lesson) + 1
                    )}
                  </span>
                  {lessons[lesson].title}
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </Page>
  );
}

function Practice({ learning }: { learning?: Learning | null }): JSX.Element {
  const { puzzles, mistakes } = learnWords.value;
  const isRated = learning?.patterns.some(({ solved, failed }) => solved + failed > 0);
  return (
    <div class="practice">
      <a class="card" href="learn/puzzles">
        <b>{puzzles.title}</b>
        <small>{learning && isRated ? puzzles.ownRating(learning.rating) : puzzles.pitch}</small>
      </a>
      <a class="card" href="learn/mistakes">
        <b>{mistakes.title}</b>
        <small>{mistakes.pitch}</small>
      </a>
    </div>
  );
}

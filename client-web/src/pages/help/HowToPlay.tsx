import type { JSX } from "preact";
import { keyLabel } from "../../base/keyLabel";
import { keysFor } from "../../base/keys";
import { prefs } from "../../base/prefs";
import { t } from "../../base/words";
import { glossary } from "../../minesweeper/result/glossary";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { Page } from "../../ui/Page";
import { Controls } from "./Controls";
import { helpWords } from "./words";

import "./help.css";

/** A small board, as each step leaves it. */
const STEPS = [
  ["dig", ["00000", "01110", "01.21", "01..."]],
  ["flag", ["00000", "01110", "01F21", "01..."]],
  ["chord", ["00000", "01110", "01F21", "011.."]],
] as const;

export function HowToPlay(): JSX.Element {
  const words = helpWords.value;
  const pingKey = keyLabel(keysFor(prefs.keys.value, "ping")[0] ?? "");
  return (
    <Page title={words.title} class="help">
      <div class="hero">
        <h1>{words.title}</h1>
        <p class="muted">{words.goal}</p>
        <a href="learn">{words.course}</a>
      </div>
      <ol class="steps">
        {STEPS.map(([step, cells]) => (
          <li key={step} class="card">
            <div>
              <MiniBoard cells={cells} label={words.steps[step].picture} />
            </div>
            <div>
              <h2>{words.steps[step].title}</h2>
              <p>{words.steps[step].text}</p>
            </div>
          </li>
        ))}
      </ol>
      <Controls />
      <Glossary title={words.withOthers} entries={words.modes(pingKey)} />
      <Glossary title={words.figures} entries={glossary()} />
      <a class="button primary submit" href="./">
        {t.value.common.play}
      </a>
    </Page>
  );
}

interface GlossaryProps {
  title: string;
  entries: { name: string; meaning: string }[];
}

function Glossary({ title, entries }: GlossaryProps): JSX.Element {
  return (
    <section class="stack">
      <h2>{title}</h2>
      <dl class="glossary">
        {entries.map(({ name, meaning }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

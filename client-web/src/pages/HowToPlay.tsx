import type { JSX } from "preact";
import { Page } from "../app/Page";
import { t } from "../i18n";
import { MiniBoard } from "../play/MiniBoard";

/** A small board, as each step leaves it. */
const STEPS = [
  ["dig", ["00000", "01110", "01.21", "01..."]],
  ["flag", ["00000", "01110", "01F21", "01..."]],
  ["chord", ["00000", "01110", "01F21", "011.."]],
] as const;

export function HowToPlay(): JSX.Element {
  const words = t.value.help;
  return (
    <Page title={words.title} class="help">
      <div class="hero">
        <h1>{words.title}</h1>
        <p class="muted">{words.goal}</p>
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
      <section class="stack">
        <h2>{words.controls}</h2>
        <ControlsTable />
        <p class="hint">{words.controlsHint}</p>
      </section>
      <Glossary title={words.withOthers} entries={words.modes} />
      <Glossary title={words.figures} entries={Object.values(t.value.stats)} />
      <a class="button primary submit" href="./">
        {t.value.common.play}
      </a>
    </Page>
  );
}

function ControlsTable(): JSX.Element {
  const [head = [], ...rows] = t.value.help.controlsTable;
  return (
    <table class="card table controls">
      <thead>
        <tr>
          {head.map((text) => (
            <th key={text}>{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([action, ...ways]) => (
          <tr key={action}>
            <th scope="row">{action}</th>
            {ways.map((way) => (
              <td key={way}>{way}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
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

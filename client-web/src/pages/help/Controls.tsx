import type { JSX } from "preact";
import { keyLabel } from "../../base/keyLabel";
import { KEY_ACTIONS, type KeyAction, keysFor, STEP_ACTIONS } from "../../base/keys";
import { prefs } from "../../base/prefs";
import { t } from "../../base/words";
import { helpWords } from "./words";

type Row = keyof typeof helpWords.value.ways;

/** The keys that do what each row of the table does. */
const KEYS: Record<Row, readonly KeyAction[]> = {
  dig: ["dig"],
  flag: ["flag"],
  chord: ["chord"],
  pan: STEP_ACTIONS,
  zoom: ["zoomIn", "zoomOut"],
  ping: ["ping"],
  restart: ["restart"],
};

const labelsOf = (action: KeyAction): string[] => keysFor(prefs.keys.value, action).map(keyLabel);

/** The gestures and keys, as this player's preferences have them. */
export function Controls(): JSX.Element {
  const words = helpWords.value;
  return (
    <section class="stack">
      <h2>{words.controls}</h2>
      <table class="card table controls">
        <thead>
          <tr>
            {words.columns.map((text) => (
              <th key={text}>{text}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(Object.keys(KEYS) as Row[]).map((row) => (
            <Ways key={row} row={row} />
          ))}
        </tbody>
      </table>
      <p class="hint">{words.holding(prefs.holdMs.value / 1000)}</p>
      <details class="all-keys">
        <summary>{words.allKeys}</summary>
        <p class="hint">{words.keysHint}</p>
        <dl>
          {KEY_ACTIONS.map((action) => (
            <div key={action}>
              <dt>{t.value.board.actions[action]}</dt>
              <dd>
                <Keys labels={labelsOf(action)} />
              </dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}

function Ways({ row }: { row: Row }): JSX.Element {
  const { ways, chordByDoubleClick, chordByMiddleClick } = helpWords.value;
  const { action, mouse } = ways[row];
  const otherChord = prefs.chordOnDoubleClick.value ? chordByDoubleClick : chordByMiddleClick;
  const swapped = row === "dig" ? "flag" : row === "flag" ? "dig" : row;
  return (
    <tr>
      <th scope="row">{action}</th>
      <td>{row === "chord" && !prefs.chordOnClick.value ? otherChord : mouse}</td>
      <td>{ways[prefs.flagMode.value ? swapped : row].touch}</td>
      <td>
        <Keys labels={KEYS[row].flatMap((each) => labelsOf(each).slice(0, 1))} />
      </td>
    </tr>
  );
}

function Keys({ labels }: { labels: string[] }): JSX.Element {
  return (
    <span class="keys">
      {labels.map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </span>
  );
}

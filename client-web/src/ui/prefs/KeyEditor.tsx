import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keyLabel } from "../../base/keyLabel";
import { actionFor, KEY_ACTIONS, type KeyAction, keyName, keysFor, rebind } from "../../base/keys";
import { prefs } from "../../base/prefs";
import { t } from "../../base/words";
import { prefsWords } from "./words";

/** Lists the board's keys. Choosing one and pressing another key rebinds it. */
export function KeyEditor(): JSX.Element {
  const [listening, setListening] = useState<KeyAction | null>(null);
  const [status, setStatus] = useState("");
  const [{ actions }, words] = [t.value.board, prefsWords.value];
  const labelsOf = (action: KeyAction): string[] => keysFor(prefs.keys.value, action).map(keyLabel);

  function capture(event: KeyboardEvent, action: KeyAction): void {
    const key = keyName(event);
    if (listening !== action || event.repeat || (!key && event.key !== "Escape")) return;
    // Escape would close the dialog, and Enter would press this button again.
    event.preventDefault();
    setListening(null);
    if (!key) return;
    const affected = new Set([action, actionFor(prefs.keys.value, key) ?? action]);
    prefs.keys.value = rebind(prefs.keys.value, action, key);
    const lines = [...affected].map((each) => t.value.board.group(actions[each], labelsOf(each)));
    setStatus(t.value.board.sentences(lines));
  }

  return (
    <details class="prefs-keys">
      <summary>{words.keys}</summary>
      <p class="muted">{words.keysNote}</p>
      {KEY_ACTIONS.map((action) => (
        <button
          key={action}
          type="button"
          class="prefs-row"
          onClick={(event) => {
            // Safari doesn't focus a button that is clicked.
            event.currentTarget.focus();
            setListening(action);
          }}
          onKeyDown={(event) => capture(event, action)}
          onBlur={() => setListening(null)}
        >
          <span>{actions[action]}</span>
          <span>
            {listening === action ? (
              <em>{words.pressKey}</em>
            ) : (
              labelsOf(action).map((label) => <kbd key={label}>{label}</kbd>)
            )}
          </span>
        </button>
      ))}
      <div class="prefs-foot">
        <span role="status" class="muted">
          {listening ? words.pressKey : status}
        </span>
        <button
          type="button"
          class="button"
          onClick={() => {
            prefs.keys.value = {};
            setStatus(words.keysRestored);
          }}
        >
          {words.resetKeys}
        </button>
      </div>
    </details>
  );
}

import type { JSX } from "preact";
import { openDialog } from "../../room/actions";
import type { GameProps } from "../../room/mode";
import { isPlaying } from "../../session/state";
import { Icon } from "../../ui/Icon";
import { assistWords } from "./assistWords";
import { HintNote } from "./HintNote";
import type { Hints } from "./hints";
import { undo, useUndoNote } from "./undo";
import { coopWords } from "./words";

interface AssistBarProps extends GameProps {
  hints: Hints;
  onHint(): void;
}

/**
 * Under an assisted board: hint, undo, and giving up after the last life. A button that can't be
 * used stays where it is, so that no other slides under the finger.
 */
export function AssistBar({ store, game, hints, onHint }: AssistBarProps): JSX.Element {
  const words = assistWords.value;
  const note = useUndoNote(store);
  const playing = isPlaying(store.state);
  const paused = playing && game.lives === 0;
  const askToGiveUp = openDialog(store, {
    ...words.confirmGiveUp,
    onConfirm: () => store.send({ op: "give_up" }),
  });
  return (
    <div class="assist" data-paused={paused}>
      {store.state.seat !== null && (
        <div class="row">
          <button type="button" class="button" disabled={!playing || paused} onClick={onHint}>
            <Icon name="bulb" />
            {coopWords.value.hint}
          </button>
          <button
            type="button"
            class={paused ? "button primary" : "button"}
            disabled={!playing}
            onClick={() => undo(store, note)}
          >
            <Icon name="undo" />
            {words.undo}
          </button>
          <button type="button" class="button" disabled={!paused} onClick={askToGiveUp}>
            {words.giveUp}
          </button>
        </div>
      )}
      <HintNote hints={hints} urgent={note?.text ?? (paused ? words.paused : undefined)} />
    </div>
  );
}

import type { JSX } from "preact";
import { coarsePointer } from "../../base/device";
import { prefs } from "../../base/prefs";
import { t } from "../../base/words";
import type { MountedBoard } from "../../board";
import { touched } from "../../board/pointer-input";
import "./toolbar.css";

/** Strokes on a square of 24. */
const ICONS = {
  dig: "M16 3l5 5M18.5 5.5L11 13M8 10l6 6-3 3c-2 2-5 2-7 1-1-2-1-5 1-7z",
  flag: "M7 21V4l12 4.5L7 13M4 21h7",
  ping: "M12 21c-4-4-7-7-7-11a7 7 0 0 1 14 0c0 4-3 7-7 11zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  zoomOut: "M6 12h12",
  zoomIn: "M6 12h12M12 6v12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

function Glyph({ name }: { readonly name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface BoardToolbarProps {
  readonly board: MountedBoard;
  readonly playing: boolean;
  readonly pings: boolean;
}

/**
 * The buttons for touch screens. A mouse gets only the zoom buttons, when the board can be panned.
 */
export function BoardToolbar({ board, playing, pings }: BoardToolbarProps): JSX.Element | null {
  const words = t.value.board;
  const touch = coarsePointer.value || touched.value;
  if (!touch && !board.navigable.value) return null;
  const flagging = prefs.flagMode.value;
  return (
    <div class="board-toolbar">
      <div class="board-tools">
        {(["zoomOut", "fit", "zoomIn"] as const).map((action) => (
          <button
            key={action}
            type="button"
            title={words.actions[action]}
            aria-label={words.actions[action]}
            onClick={() => board.run(action)}
          >
            <Glyph name={action} />
          </button>
        ))}
      </div>
      {touch && pings && (
        <div class="board-tools">
          <button
            type="button"
            title={words.actions.ping}
            aria-label={words.actions.ping}
            aria-pressed={board.pingArmed.value}
            onClick={() => {
              board.pingArmed.value = !board.pingArmed.value;
            }}
          >
            <Glyph name="ping" />
          </button>
        </div>
      )}
      {touch && playing && (
        // It is one wide button, so that a thumb can hit it without looking.
        <button
          type="button"
          class="board-tools board-mode"
          role="switch"
          aria-label={words.flagMode}
          aria-checked={flagging}
          onClick={() => {
            prefs.flagMode.value = !flagging;
          }}
        >
          {(["dig", "flag"] as const).map((mode) => (
            <span key={mode} class={flagging === (mode === "flag") ? `${mode} on` : mode}>
              <Glyph name={mode} />
              <span>{words.actions[mode]}</span>
            </span>
          ))}
        </button>
      )}
    </div>
  );
}

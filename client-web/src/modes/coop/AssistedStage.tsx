import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { coarsePointer } from "../../base/device";
import type { GameProps } from "../../room/mode";
import { AssistBar } from "./AssistBar";
import { CoopStage } from "./CoopStage";
import { useHints } from "./hints";

/** A co-op board with hints and undo. */
export function AssistedStage({ store, game }: GameProps): JSX.Element {
  const hints = useHints(store);
  // A hint is easiest to use near the latest move.
  const lastCell = useRef<[number, number]>(undefined);
  // Taking it away would move a board that is centred, but a phone needs its space for the result.
  const showsBar = game.phase !== "over" || !coarsePointer.value;
  return (
    <>
      <CoopStage
        store={store}
        game={game}
        highlights={hints.highlights}
        onMoved={({ r, c }) => {
          lastCell.current = [r, c];
        }}
      />
      {showsBar && (
        <AssistBar
          store={store}
          game={game}
          hints={hints}
          onHint={() => hints.nextOr(() => store.send({ op: "hint", near: lastCell.current }))}
        />
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { preciseTime } from "../../base/format";
import { isRefusal } from "../../base/http";
import { requestAsPlayer } from "../../base/identity";
import type { GameId } from "../../generated/protocol";
import { Confirm } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { showFailure, showNotice } from "../../ui/Toast";
import { importedWords } from "./words";

interface DeleteImportProps {
  id: GameId;
  /** The game's time, by which a screen reader tells the buttons of a list apart. */
  ms: number;
  isCompact?: boolean;
  onDeleted(): void;
}

export function DeleteImport({ id, ms, isCompact, onDeleted }: DeleteImportProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const words = importedWords.value;
  const ask = (): void => setAsking(true);
  const remove = async (): Promise<void> => {
    try {
      await requestAsPlayer(`replays/${id}`, { method: "DELETE" });
    } catch (error) {
      // Another tab may have been first.
      if (!isRefusal(error, "not_found")) return showFailure(error);
    }
    showNotice(words.removed);
    // The button goes with the replay, so a keyboard needs a new place.
    document.querySelector("main")?.focus({ preventScroll: true });
    onDeleted();
  };
  return (
    <>
      {isCompact ? (
        <IconButton icon="close" label={words.removeOne(preciseTime(ms))} onClick={ask} />
      ) : (
        <button type="button" class="button quiet small" onClick={ask}>
          {words.remove}
        </button>
      )}
      {isAsking && (
        <Confirm
          title={words.confirm}
          text={words.confirmWhy}
          verb={words.remove}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

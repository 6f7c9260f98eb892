import type { JSX } from "preact";
import { givenFiles } from "./files";
import { ReplayPicker } from "./ReplayPicker";
import { importWords } from "./words";

/** Only a guess, for what to offer. The server goes by the content. */
export function isNamedReplay(file: Blob | undefined): file is File {
  return file instanceof File && /\.(avf|evf|mvf|rawvf|rmv)$/i.test(file.name);
}

interface ReplayOfferProps {
  /** What the player has given as a board so far. */
  chosen: Blob | undefined;
  onLeave(): void;
}

/** Leads from importing a board to importing whole games. */
export function ReplayOffer({ chosen, onLeave }: ReplayOfferProps): JSX.Element {
  const words = importWords.value;
  if (isNamedReplay(chosen)) {
    const watch = (): void => {
      onLeave();
      givenFiles.value = [chosen];
    };
    return (
      <button type="button" class="button small" onClick={watch}>
        {words.watch}
      </button>
    );
  }
  return (
    <div class="row spread">
      <p class="hint grow">{words.invitation}</p>
      <ReplayPicker onPick={onLeave} />
    </div>
  );
}

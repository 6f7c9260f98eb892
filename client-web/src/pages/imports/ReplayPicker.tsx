import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { givenFiles } from "./files";
import { importWords } from "./words";

/** The way in for those who can't drop a file. It has no `accept`, as iOS would grey these out. */
export function ReplayPicker({ onPick }: { onPick?(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise picking the same file again would be no change.
    currentTarget.value = "";
    if (files.length === 0) return;
    onPick?.();
    givenFiles.value = files;
  };
  return (
    <>
      <button type="button" class="button small" onClick={() => field.current?.click()}>
        {importWords.value.import}
      </button>
      <input ref={field} type="file" multiple hidden onChange={take} />
    </>
  );
}

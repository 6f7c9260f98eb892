// The files that a player has dropped on the page or picked. All else about them loads on demand.
import { signal } from "@preact/signals";

export const isDragging = signal(false);
export const givenFiles = signal<File[]>();

/** Without this, a browser would leave the page to show a file that is dropped on it. */
export function acceptDrops(): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      const { dataTransfer, target } = event;
      // A field for files takes its own.
      const isOurs =
        dataTransfer?.types.includes("Files") && (target as HTMLInputElement).type !== "file";
      isDragging.value = !!isOurs && type === "dragover";
      if (isOurs) event.preventDefault();
      if (isOurs && dataTransfer?.files[0]) givenFiles.value = [...dataTransfer.files];
    });
  }
}

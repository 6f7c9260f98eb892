import { signal } from "@preact/signals";
import { ApiError } from "./http";
import { checkForUpgrade } from "./upgrade";
import { loadWords } from "./words/define";

/** Code that the browser fetches when it is first needed, together with its styles and words. */
export interface OnDemand<T> {
  /** Undefined until it has loaded. A component that reads it is drawn again then. */
  readonly value: T | undefined;
  /** True if it couldn't be fetched. A browser remembers a failed import until the page reloads. */
  readonly failed: boolean;
  /** Fetches it, unless that has begun. On failure it rejects with an `offline` error. */
  load(): Promise<T>;
}

/** `importCode` is a dynamic `import()`, which the bundler makes into files of their own. */
export function onDemand<T>(importCode: () => Promise<T>): OnDemand<T> {
  const value = signal<T>();
  const failed = signal(false);
  let loading: Promise<T> | undefined;

  async function fetchAll(): Promise<T> {
    try {
      const code = await importCode();
      await loadWords();
      value.value = code;
      return code;
    } catch (error) {
      console.error(error);
      // A file's address has the build in it, so an upgraded server no longer has this page's.
      await checkForUpgrade();
      failed.value = true;
      throw new ApiError("offline", String(error));
    }
  }

  return {
    get value() {
      return value.value;
    },
    get failed() {
      return failed.value;
    },
    load: () => (loading ??= fetchAll()),
  };
}

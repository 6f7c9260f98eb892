import { useLayoutEffect } from "preact/hooks";
import type { OnDemand } from "../base/onDemand";
import { showFailure } from "../ui/Toast";

/** Loads a dialog that has just been opened. If it can't, it says so and closes it. */
export function useDialogCode<Code>(code: OnDemand<Code>, close: () => void): Code | undefined {
  useLayoutEffect(() => {
    code.load().catch((error) => {
      showFailure(error);
      close();
    });
  }, []);
  return code.value;
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { ApiError } from "../../net/api";
import { showFailure } from "../../ui/Toast";

export function ImportButton(): JSX.Element {
  const [extras, setExtras] = useState<typeof import("../../extras") | null>(null);
  const open = (): void => {
    import("../../extras").then(setExtras, () => showFailure(new ApiError("offline", "")));
  };
  return (
    <>
      <button type="button" class="button quiet small" onClick={open}>
        {t.value.home.importBoard}
      </button>
      {extras && <extras.ImportDialog onClose={() => setExtras(null)} />}
    </>
  );
}

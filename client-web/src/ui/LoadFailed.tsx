import type { JSX } from "preact";
import { t } from "../base/words";
import { Notice } from "./Notice";
import { Page } from "./Page";

/** The page to show when code that loads on demand couldn't be fetched. */
export function LoadFailed(): JSX.Element {
  return (
    <Page>
      <Notice title={t.value.room.away} text={t.value.errors.offline}>
        {/* A browser remembers a failed import until the page is loaded again. */}
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t.value.common.retry}
        </button>
      </Notice>
    </Page>
  );
}

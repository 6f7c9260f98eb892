import type { JSX } from "preact";
import { t } from "../base/words";
import { Notice } from "../ui/Notice";
import { Page } from "../ui/Page";

export function NotFound(): JSX.Element {
  const words = t.value.common;
  return (
    <Page title={words.notFound}>
      <Notice title={words.notFound} text={t.value.errors.not_found}>
        <a class="button primary" href="./">
          {words.home}
        </a>
      </Notice>
    </Page>
  );
}

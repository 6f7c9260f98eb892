import type { JSX } from "preact";
import { Page } from "../app/Page";
import { t } from "../i18n";
import { Notice } from "../ui/Notice";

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

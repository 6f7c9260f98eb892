import type { JSX } from "preact";
import { explain } from "../../base/format";
import { t } from "../../base/words";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import type { Fetched } from "../../ui/useFetch";
import { challengeLabels } from "./labels";
import { challengeWords } from "./words";

/** The page while its challenge or game is on its way, or can't be had. */
export function Unavailable({ fetched }: { fetched: Fetched<unknown> }): JSX.Element {
  const { failure, refetch } = fetched;
  const [words, common] = [challengeWords.value, t.value.common];
  const causes: Record<string, string> = words.causes;
  return (
    <Page title={challengeLabels.value.name}>
      {failure ? (
        <Notice title={words.unavailable} text={causes[failure.code] ?? explain(failure)}>
          <a class="button primary" href="./">
            {common.home}
          </a>
          <button type="button" class="button" onClick={refetch}>
            {common.retry}
          </button>
        </Notice>
      ) : (
        <Notice title={common.loading} mood="calm" />
      )}
    </Page>
  );
}

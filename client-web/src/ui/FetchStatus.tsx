import type { JSX } from "preact";
import { explain } from "../base/format";
import { t } from "../base/words";
import { Loading } from "./Loading";
import type { Fetched } from "./useFetch";

/** Says why there is nothing to show yet, or why what is shown may be stale. */
export function FetchStatus({ fetched }: { fetched: Fetched<unknown> }): JSX.Element | null {
  const words = t.value.common;
  if (!fetched.failure) return fetched.value ? null : <Loading />;
  return (
    <p class="empty" role="alert">
      {explain(fetched.failure)}{" "}
      <button type="button" class="button small" onClick={fetched.refetch}>
        {words.retry}
      </button>
    </p>
  );
}

import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { Notice } from "../ui/Notice";
import { Page } from "./Page";

type Extras = typeof import("../extras");

const extras = signal<Extras | "failed" | null>(null);

interface LazyProps {
  children(extras: Extras): JSX.Element;
  /** What to put the wait or the failure in, if this isn't a whole page. */
  frame?: FunctionComponent<{ children: JSX.Element }>;
}

/** Something from `extras.ts`, which is fetched when one of them is first shown. */
export function Lazy({ children, frame: Frame = Page }: LazyProps): JSX.Element {
  useEffect(() => {
    import("../extras")
      .catch(() => "failed" as const)
      .then((loaded) => {
        extras.value = loaded;
      });
  }, []);
  const loaded = extras.value;
  if (loaded && loaded !== "failed") return children(loaded);
  const words = t.value.common;
  return (
    <Frame>
      {loaded ? (
        <Notice title={t.value.room.away} text={t.value.errors.offline}>
          {/* A browser remembers a failed import until the page is loaded again. */}
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {words.retry}
          </button>
        </Notice>
      ) : (
        <p class="empty">{words.loading}</p>
      )}
    </Frame>
  );
}

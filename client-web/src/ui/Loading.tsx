import type { JSX } from "preact";
import { t } from "../base/words";

export function Loading(): JSX.Element {
  return <p class="empty loading">{t.value.common.loading}</p>;
}

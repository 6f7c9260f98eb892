import type { JSX } from "preact";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { isAlone } from "./actions";
import type { VisitProps } from "./visit";

/** The way to a finished game's replay. In company it opens a tab, so as not to miss the rematch. */
export function ReplayLink({ visit }: VisitProps): JSX.Element | null {
  const { game } = visit.state;
  if (!game?.summary) return null;
  const blewUp = game.lives === 0;
  return (
    <a
      class="button replay-link"
      href={`g/${game.id}${blewUp ? "#why" : ""}`}
      target={isAlone(visit) ? undefined : "_blank"}
    >
      <Icon name="play" />
      {blewUp ? t.value.room.seeWhy : t.value.room.replay}
    </a>
  );
}

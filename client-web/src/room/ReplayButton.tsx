import type { JSX } from "preact";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";
import { isAlone } from "./actions";
import type { RoomProps } from "./store";

/** Links to the replay. With other players it opens a new tab, so as not to miss the rematch. */
export function ReplayButton({ store }: RoomProps): JSX.Element | null {
  const { game } = store.state;
  if (!game?.summary) return null;
  const blewUp = game.lives === 0;
  return (
    <a
      class="button replay-link"
      href={`g/${game.id}${blewUp ? "#why" : ""}`}
      target={isAlone(store) ? undefined : "_blank"}
    >
      <Icon name="play" />
      {blewUp ? t.value.room.seeWhy : t.value.room.replay}
    </a>
  );
}

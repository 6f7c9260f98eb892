import type { JSX } from "preact";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";
import type { RoomProps } from "./store";

/** A seated player's mark that they are ready for the next game. */
export function ReadyButton({ store }: RoomProps): JSX.Element | null {
  const { room, seat } = store.state;
  const own = room?.seats.find((one) => one.seat === seat && one.seated && one.online);
  if (!own) return null;
  return (
    <button
      type="button"
      class={own.ready ? "button" : "button primary"}
      aria-pressed={own.ready}
      onClick={() => store.send({ op: "ready", ready: !own.ready })}
    >
      {own.ready && <Icon name="check" />}
      {t.value.room.ready}
    </button>
  );
}

import type { JSX } from "preact";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";
import { openDialog } from "./actions";
import type { RoomProps } from "./store";

export function AddBotButton({ store }: RoomProps): JSX.Element {
  return (
    <button type="button" class="button" onClick={openDialog(store, "bot")}>
      <Icon name="bot" />
      {t.value.bots.add}
    </button>
  );
}

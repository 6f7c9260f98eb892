import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../base/words";
import { RoomNameField } from "../../../settings/fields";
import { Dialog } from "../../../ui/Dialog";
import { ActionForm, Check } from "../../../ui/forms";
import type { RoomProps } from "../../store";
import { hostWords } from "./words";

/** What belongs to the room and not to its game, so it can change at any time. */
export function OptionsDialog({ store, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const { room } = store.state;
  const [name, setName] = useState(room?.name ?? "");
  const [locked, setLocked] = useState(room?.watch_locked ?? false);
  const words = hostWords.value;
  const save = async (): Promise<void> => {
    await store.ask({ op: "rename_room", name: name.trim() || null }, ({ ev }) => ev === "room");
    if (locked !== room?.watch_locked) store.send({ op: "lock_watching", locked });
    onClose();
  };
  return (
    <Dialog title={t.value.room.options} onClose={onClose}>
      <ActionForm label={t.value.common.save} action={save}>
        <RoomNameField value={name} onChange={setName} />
        <Check
          label={words.lockWatching}
          hint={words.lockWatchingHint}
          value={locked}
          onChange={setLocked}
        />
      </ActionForm>
    </Dialog>
  );
}

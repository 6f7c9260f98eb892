import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asFailure } from "../../base/format";
import { ApiError } from "../../base/http";
import { t } from "../../base/words";
import type { Strength } from "../../generated/protocol";
import { Dialog } from "../../ui/Dialog";
import { ActionForm, Choices } from "../../ui/forms";
import type { RoomProps } from "../store";

const STRENGTHS: readonly Strength[] = ["novice", "regular", "master", "champion"];

export function BotDialog({ store, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const words = t.value.bots;
  const [strength, setStrength] = useState<Strength>("regular");
  const options = STRENGTHS.map((value) => {
    const { name, detail } = words.strengths[value];
    return { value, title: name, detail };
  });
  const add = (): Promise<void> =>
    store
      .ask({ op: "add_bot", strength }, ({ ev }) => ev === "room")
      .then(onClose, (error) => {
        const { code, most } = asFailure(error);
        throw code === "not_allowed" && most ? new ApiError("", words.tooMany(most)) : error;
      });
  return (
    <Dialog title={words.add} onClose={onClose}>
      <ActionForm label={words.seat} action={add}>
        <Choices<Strength>
          label={words.strength}
          value={strength}
          options={options}
          onChange={setStrength}
        />
        <p class="hint">{words.fairness}</p>
      </ActionForm>
    </Dialog>
  );
}

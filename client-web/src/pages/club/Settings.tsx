import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../base/router";
import { t } from "../../base/words";
import { ActionForm, Check } from "../../ui/forms";
import { showNotice } from "../../ui/Toast";
import { Webhooks } from "../webhooks/Webhooks";
import { webhookWords } from "../webhooks/words";
import { callClubs } from "./api";
import { DangerButton, NameField, Part, type SectionProps } from "./parts";
import { clubWords } from "./words";

/** For the owner and deputies. */
export function Settings({ club, refresh }: SectionProps): JSX.Element {
  const [name, setName] = useState(club.name);
  const [isPublic, setPublic] = useState(club.public);
  const words = clubWords.value;
  const save = async (): Promise<void> => {
    await callClubs(`/${club.id}`, { method: "PATCH", body: { name, public: isPublic } });
    showNotice(words.saved);
    refresh();
  };
  const remove = async (): Promise<void> => {
    await callClubs(`/${club.id}`, { method: "DELETE" });
    navigate("clubs");
  };
  const isOwner = club.role === "owner";
  return (
    <>
      {isOwner && (
        <div class="card">
          <ActionForm label={t.value.common.save} action={save}>
            <NameField label={words.name} value={name} onChange={setName} />
            <Check
              label={words.isPublic}
              hint={words.publicHint}
              value={isPublic}
              onChange={setPublic}
            />
          </ActionForm>
        </div>
      )}
      <Part title={webhookWords.value.title}>
        <Webhooks club={club.id} />
      </Part>
      {isOwner && <DangerButton question={words.delete} action={remove} />}
    </>
  );
}

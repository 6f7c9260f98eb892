import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Strength } from "../generated/protocol";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { ActionForm, Choices } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { openDialog } from "./actions";
import type { VisitProps } from "./visit";

const STRENGTHS: readonly Strength[] = ["novice", "regular", "master", "champion"];
/** Long enough for a person to turn up on a busy server. */
const OFFER_AFTER_MS = 6_000;

export function BotDialog({ visit, onClose }: VisitProps & { onClose(): void }): JSX.Element {
  const words = t.value.bots;
  const [strength, setStrength] = useState<Strength>("regular");
  const options = STRENGTHS.map((value) => {
    const { name, detail } = words.strengths[value];
    return { value, title: name, detail };
  });
  const add = (): Promise<void> =>
    visit.ask({ op: "add_bot", strength }, ({ ev }) => ev === "room").then(onClose);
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

export function AddBotButton({ visit }: VisitProps): JSX.Element {
  return (
    <button type="button" class="button" onClick={openDialog(visit, "bot")}>
      <Icon name="bot" />
      {t.value.bots.add}
    </button>
  );
}

/** For someone who has waited alone in a quick race's lobby. */
export function BotOffer({ visit }: VisitProps): JSX.Element {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), OFFER_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="next-game" aria-live="polite">
      {due && <p class="hint">{t.value.bots.offer}</p>}
      {due && <AddBotButton visit={visit} />}
    </div>
  );
}

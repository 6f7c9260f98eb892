import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClientMessage, ServerEvent } from "../generated/protocol";
import { t } from "../i18n";
import { ApiError } from "../net/api";
import { DEFAULT_DRAFT, type Draft, toDraft, toRequest } from "../settings/draft";
import { BoardFields, PairsFields, RuleFields } from "../settings/fields";
import { Dialog } from "../ui/Dialog";
import { ActionForm, Choices } from "../ui/forms";
import { isRunning } from "./actions";
import type { Visit, VisitProps } from "./visit";

async function configure(visit: Visit, draft: Draft): Promise<void> {
  const message: ClientMessage = { op: "configure", settings: toRequest(draft) };
  const isAnswer = ({ ev }: ServerEvent): boolean => ev === "room";
  try {
    // Tried first even in mid-game, so that settings which are refused don't cost the game.
    await visit.ask(message, isAnswer);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "game_running")) throw error;
    await visit.ask({ op: "end" }, ({ ev }) => ev === "over");
    await visit.ask(message, isAnswer);
  }
  const { phase, mode } = visit.state.game ?? {};
  // The other modes gather in the lobby first.
  const dealsAtOnce = draft.mode === "coop" || (draft.mode === "pairs" && mode === "pairs");
  if (dealsAtOnce && phase === "over") visit.send({ op: "start" });
}

export function SettingsDialog({ visit, onClose }: VisitProps & { onClose(): void }): JSX.Element {
  const settings = visit.state.room?.settings;
  const current = settings ? toDraft(settings) : DEFAULT_DRAFT;
  const [draft, setDraft] = useState(current);
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const words = t.value.settings;
  const changed = JSON.stringify(toRequest(draft)) !== JSON.stringify(toRequest(current));
  const endsGame = changed && isRunning(visit) && visit.state.game?.clock.running;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <ActionForm
        label={endsGame ? words.endAndApply : words.apply}
        action={async () => {
          if (changed) await configure(visit, draft);
          onClose();
        }}
      >
        <Choices
          class="three"
          label={words.mode}
          value={draft.mode}
          options={[
            { value: "coop", title: words.modes.coop, detail: t.value.home.ways.together.detail },
            { value: "race", title: words.modes.race, detail: t.value.home.ways.race.detail },
            { value: "pairs", title: words.modes.pairs, detail: words.pairs.detail },
          ]}
          onChange={(mode) => change(mode === "race" ? { mode, noGuess: true } : { mode })}
        />
        {draft.mode === "pairs" ? (
          <PairsFields draft={draft} onChange={change} />
        ) : (
          <>
            <BoardFields draft={draft} onChange={change} />
            <RuleFields draft={draft} onChange={change} />
          </>
        )}
      </ActionForm>
    </Dialog>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../base/http";
import { t } from "../../base/words";
import type {
  ClientMessage,
  ServerEvent,
  Settings,
  SettingsRequest,
} from "../../generated/protocol";
import { type Draft, NEW_DRAFT } from "../../settings/draft";
import { ModeFields, useForms } from "../../settings/ModeFields";
import { Dialog } from "../../ui/Dialog";
import { ActionForm } from "../../ui/forms";
import { isRunning } from "../actions";
import type { RoomMode, RoomModes } from "../mode";
import type { RoomProps, RoomStore } from "../store";

async function configure(
  store: RoomStore,
  settings: SettingsRequest,
  { startsItself }: RoomMode,
): Promise<void> {
  const message: ClientMessage = { op: "configure", settings };
  const isAnswer = ({ ev }: ServerEvent): boolean => ev === "room";
  try {
    // Tried first even in mid-game, so that settings which are refused don't cost the game.
    await store.ask(message, isAnswer);
  } catch (error) {
    if (!isRefusal(error, "game_running")) throw error;
    await store.ask({ op: "end" }, ({ ev }) => ev === "over");
    await store.ask(message, isAnswer);
  }
  const { phase, mode } = store.state.game ?? {};
  const startsNow =
    startsItself === "always" || (startsItself === "after_own_game" && mode === settings.mode);
  if (startsNow && phase === "over") store.send({ op: "start" });
}

interface SettingsDialogProps extends RoomProps {
  settings: Settings;
  modes: RoomModes;
  onClose(): void;
}

export function SettingsDialog(props: SettingsDialogProps): JSX.Element | null {
  return useForms(props.modes, props.onClose) ? <LoadedDialog {...props} /> : null;
}

function LoadedDialog({ store, settings, modes, onClose }: SettingsDialogProps): JSX.Element {
  const current = modes[settings.mode].form?.value?.toDraft(settings) ?? {
    ...NEW_DRAFT,
    mode: settings.mode,
  };
  const [draft, setDraft] = useState(current);
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const words = t.value.settings;
  const [request, currentRequest] = [draft, current].map((one) =>
    modes[one.mode].form?.value?.toRequest(one),
  );
  const changed = JSON.stringify(request) !== JSON.stringify(currentRequest);
  const endsGame = changed && isRunning(store) && store.state.game?.clock.running;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <ActionForm
        label={endsGame ? words.endAndApply : words.apply}
        action={async () => {
          if (changed && request) await configure(store, request, modes[draft.mode]);
          onClose();
        }}
      >
        <ModeFields modes={modes} draft={draft} onChange={change} />
      </ActionForm>
    </Dialog>
  );
}

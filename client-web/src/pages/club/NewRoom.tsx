// The dialogs that make a club's room or tournament.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate, roomPath } from "../../base/router";
import type { ClubId, NewRoom, SettingsRequest } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { type Draft, NEW_DRAFT } from "../../settings/draft";
import { ModeFields, useForms } from "../../settings/ModeFields";
import { Dialog } from "../../ui/Dialog";
import { ActionForm, Check } from "../../ui/forms";
import { callClubs } from "./api";
import { NameField } from "./parts";
import { clubWords } from "./words";

export interface NewRoomProps {
  club: ClubId;
  modes: Modes;
  onClose(): void;
}

export function NewRoomDialog(props: NewRoomProps): JSX.Element | null {
  const { modes } = props;
  const [draft, setDraft] = useState<Draft>({ ...NEW_DRAFT, mode: "coop", name: "" });
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  if (!useForms(modes, props.onClose)) return null;
  const form = modes[draft.mode].form?.value;
  const name = draft.name?.trim() || undefined;
  const settings = (): SettingsRequest => ({ mode: draft.mode, ...form?.toRequest(draft), name });
  const words = clubWords.value;
  return (
    <RoomDialog {...props} title={words.newRoom} label={words.openRoom} settings={settings}>
      <ModeFields modes={modes} draft={draft} onChange={change} />
    </RoomDialog>
  );
}

export function NewTournamentDialog(props: NewRoomProps): JSX.Element | null {
  return useForms(props.modes, props.onClose) ? <TournamentDialog {...props} /> : null;
}

function TournamentDialog(props: NewRoomProps): JSX.Element {
  const form = props.modes.race.form?.value;
  const [draft, setDraft] = useState<Draft>({ ...NEW_DRAFT, ...form?.onChosen, mode: "race" });
  const [name, setName] = useState("");
  const [startsAt, setStartsAt] = useState("");
  const settings = (): SettingsRequest => ({
    mode: "race",
    ...form?.toRequest(draft),
    tournament: {
      name,
      rounds: [{}, {}, {}],
      starts_at_ms: startsAt ? new Date(startsAt).getTime() : undefined,
    },
  });
  const words = clubWords.value;
  return (
    <RoomDialog {...props} title={words.newTournament} label={words.plan} settings={settings}>
      <NameField label={words.tournamentName} value={name} onChange={setName} />
      <label class="field">
        {words.startTime}
        <input
          type="datetime-local"
          value={startsAt}
          onInput={(event) => setStartsAt(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{words.roundsHint}</p>
      {form?.fields({ draft, onChange: (part) => setDraft({ ...draft, ...part }) })}
    </RoomDialog>
  );
}

interface RoomDialogProps extends NewRoomProps {
  title: string;
  /** The words on the submit button. */
  label: string;
  settings(): SettingsRequest;
  children: ComponentChildren;
}

function RoomDialog(props: RoomDialogProps): JSX.Element {
  const { club, title, label, settings, onClose, children } = props;
  const [membersOnly, setMembersOnly] = useState(false);
  const enter = async (): Promise<void> => {
    const body = { settings: settings(), members_only: membersOnly };
    const { id } = await callClubs<NewRoom>(`/${club}/rooms`, { body });
    navigate(roomPath(id));
  };
  const words = clubWords.value;
  return (
    <Dialog title={title} onClose={onClose}>
      <ActionForm label={label} action={enter}>
        {children}
        <Check
          label={words.membersOnly}
          hint={words.membersOnlyHint}
          value={membersOnly}
          onChange={setMembersOnly}
        />
      </ActionForm>
    </Dialog>
  );
}

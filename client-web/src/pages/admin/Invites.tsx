import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPrivate } from "../../base/identity";
import { serverInfo } from "../../base/upgrade";
import type { Invite, InvitePage, NewInvite, ServerSettings } from "../../generated/protocol";
import { ShareAddress, useSharing } from "../../room/ShareAddress";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { ActionForm, NumberField } from "../../ui/forms";
import { useFetch, usePages } from "../../ui/useFetch";
import { ActDialog, List, moment, requestAsAdmin, TextField, useChanged } from "./parts";
import { adminWords } from "./words";

/** The server's limits. */
const MOST_USES = 10_000;
const MOST_DAYS = 365;

export function Invites(): JSX.Element {
  const pages = usePages<InvitePage>("invites?limit=20");
  const [latest, update] = useChanged<Invite>();
  const [dialog, setDialog] = useState<"new" | Invite>();
  const close = (): void => setDialog(undefined);
  const words = adminWords.value;
  const row = (invite: Invite): JSX.Element => (
    <li key={invite.id}>
      <div>
        <b>
          <bdi>{invite.note ?? (invite.role === "admin" ? words.adminInvite : words.invite)}</bdi>
        </b>
        <p class="hint">
          {invite.note && invite.role === "admin" && `${words.adminInvite} · `}
          {words.used(invite.used, invite.uses)} ·{" "}
          {invite.state === "live"
            ? words.until(moment(invite.expires_at_ms))
            : words.states[invite.state]}
        </p>
      </div>
      {invite.state === "live" && (
        <button type="button" class="button small" onClick={() => setDialog(invite)}>
          {words.withdraw}
        </button>
      )}
    </li>
  );
  return (
    <section class="stack">
      {serverInfo.value?.access === "oidc" ? (
        <p class="muted">{words.serverNeedsSignIn}</p>
      ) : isPrivate.value ? (
        <RoomLinks />
      ) : (
        <p class="muted">{words.serverIsOpen}</p>
      )}
      <button type="button" class="button primary" onClick={() => setDialog("new")}>
        {words.newInvite}
      </button>
      <List
        label={words.sections.invites}
        empty={words.noInvites}
        pages={pages}
        rows={pages.value?.flatMap((page) => page.invites.map(latest).map(row))}
      />
      {dialog === "new" && <NewInviteDialog onMade={pages.refetch} onClose={close} />}
      {typeof dialog === "object" && (
        <ActDialog
          title={words.withdrawTitle}
          verb={words.withdraw}
          act={(reason) =>
            requestAsAdmin<Invite>(`invites/${dialog.id}/withdraw`, { body: { reason } }).then(
              update,
            )
          }
          onClose={close}
        >
          <p>{words.withdrawHint}</p>
        </ActDialog>
      )}
    </section>
  );
}

function NewInviteDialog({ onMade, onClose }: { onMade(): void; onClose(): void }): JSX.Element {
  const [uses, setUses] = useState(1);
  const [days, setDays] = useState(7);
  const [note, setNote] = useState("");
  const [made, setMade] = useState<NewInvite>();
  const { roots, source } = useSharing();
  const words = adminWords.value;
  const make = async (): Promise<void> => {
    const body = { uses, expires_in_hours: days * 24, note };
    setMade(await requestAsAdmin<NewInvite>("invites", { body }));
    onMade();
  };
  return (
    <Dialog title={words.newInvite} onClose={onClose}>
      {made ? (
        <>
          <p role="alert">{words.shownOnce}</p>
          <CopyField
            label={words.link}
            text={`${roots[0] ?? document.baseURI}invite#${made.code}`}
          />
          {source === "host" && <ShareAddress />}
        </>
      ) : (
        <ActionForm label={words.makeLink} action={make}>
          <TextField label={words.note} value={note} onChange={setNote} />
          <NumberField label={words.uses} min={1} max={MOST_USES} value={uses} onChange={setUses} />
          <NumberField label={words.days} min={1} max={MOST_DAYS} value={days} onChange={setDays} />
        </ActionForm>
      )}
    </Dialog>
  );
}

function RoomLinks(): JSX.Element | null {
  const settings = useFetch<ServerSettings>("server/settings");
  const [isChanging, setChanging] = useState(false);
  if (!settings.value) return null;
  const isOn = settings.value.room_links_invite;
  const words = adminWords.value.roomLinks;
  const verb = isOn ? words.turnOff : words.turnOn;
  const change = (reason: string): Promise<void> => {
    const body = { room_links_invite: !isOn, reason };
    return requestAsAdmin("admin/settings", { method: "PATCH", body }).then(settings.refetch);
  };
  return (
    <div class="card admin-setting">
      <p role="status">{isOn ? words.areInvites : words.areForPlayers}</p>
      <button type="button" class="button small" onClick={() => setChanging(true)}>
        {verb}
      </button>
      {isChanging && (
        <ActDialog title={words.title} verb={verb} act={change} onClose={() => setChanging(false)}>
          <p>{isOn ? words.offHint : words.onHint}</p>
        </ActDialog>
      )}
    </div>
  );
}

// What can be done to a player, from the list of players and from a report.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity, ownRole, refreshIdentity } from "../../base/identity";
import { t } from "../../base/words";
import type { Account, ServerRole } from "../../generated/protocol";
import { Check, Choices } from "../../ui/forms";
import { ActButton, ActDialog, DialogButton, requestAsAdmin, TextField } from "./parts";
import { adminWords } from "./words";

const ROLES: ServerRole[] = ["guest", "member", "moderator", "admin"];

interface Props {
  player: Account;
  onDone(player: Account): void;
}

type DialogProps = Props & { onClose(): void };

export function PlayerMarks({ player }: { player: Account }): JSX.Element {
  const words = adminWords.value;
  const marks = [
    player.banned && words.filters.banned,
    player.muted && words.filters.muted,
    player.name_locked && words.nameIsLocked,
  ];
  return <b class="error">{marks.filter(Boolean).join(" · ")}</b>;
}

export function PlayerActions({ player, onDone }: Props): JSX.Element | null {
  const words = adminWords.value;
  const isAdmin = ownRole.value === "admin";
  if (!isAdmin && (player.role === "admin" || player.role === "moderator")) return null;
  const toggle = (action: "mute" | "unmute" | "ban" | "unban"): JSX.Element => (
    <ActButton<Account>
      verb={words[action]}
      about={player.name}
      hint={words[`${action}Hint`]}
      path={`admin/players/${player.id}/${action}`}
      onDone={onDone}
    />
  );
  const isOwn = player.id === identity.value.id;
  return (
    <>
      <DialogButton label={words.rename} about={player.name}>
        {(close) => <RenameDialog player={player} onDone={onDone} onClose={close} />}
      </DialogButton>
      {(!isOwn || player.muted) && toggle(player.muted ? "unmute" : "mute")}
      {isAdmin && !isOwn && toggle(player.banned ? "unban" : "ban")}
    </>
  );
}

function RenameDialog({ player, onDone, onClose }: DialogProps): JSX.Element {
  const [name, setName] = useState(player.name);
  const [locked, setLocked] = useState(player.name_locked);
  const words = adminWords.value;
  const act = async (reason: string): Promise<void> => {
    const body = { name: name === player.name ? undefined : name, locked, reason };
    const path = `admin/players/${player.id}/name`;
    onDone(await requestAsAdmin<Account>(path, { method: "PATCH", body }));
    if (player.id === identity.value.id) await refreshIdentity();
  };
  const title = words.titled(words.rename, player.name);
  return (
    <ActDialog title={title} verb={t.value.common.save} act={act} onClose={onClose}>
      <TextField label={words.newName} value={name} onChange={setName} />
      <Check label={words.lock} hint={words.lockHint} value={locked} onChange={setLocked} />
    </ActDialog>
  );
}

export function RoleDialog({ player, onDone, onClose }: DialogProps): JSX.Element {
  const [role, setRole] = useState(player.role);
  const words = adminWords.value;
  const act = async (reason: string): Promise<void> => {
    if (role === player.role) return;
    const path = `admin/players/${player.id}/role`;
    onDone(await requestAsAdmin<Account>(path, { method: "PUT", body: { role, reason } }));
    if (player.id === identity.value.id) await refreshIdentity();
  };
  const options = ROLES.map((value) => ({
    value,
    title: words.roles[value],
    detail: words.roleHints[value],
  }));
  const title = words.titled(words.role, player.name);
  return (
    <ActDialog title={title} verb={t.value.common.save} act={act} onClose={onClose}>
      <Choices<ServerRole> label={words.role} options={options} value={role} onChange={setRole} />
    </ActDialog>
  );
}

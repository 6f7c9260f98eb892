import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { announcement } from "../../base/announcement";
import { reworded } from "../../base/reworded";
import type {
  Announcement,
  ServerInfo,
  ServerSettings as Settings,
  WordLists,
} from "../../generated/protocol";
import { FetchStatus } from "../../ui/FetchStatus";
import { ActionForm } from "../../ui/forms";
import { showNotice } from "../../ui/Toast";
import { useFetch } from "../../ui/useFetch";
import { requestAsAdmin, TextField } from "./parts";
import { adminWords } from "./words";

export function ServerSettings(): JSX.Element {
  const server = useFetch<ServerInfo>("server");
  const lists = useFetch<WordLists>("admin/blocked-words");
  if (!server.value) return <FetchStatus fetched={server} />;
  return (
    <>
      <NameAndNotice first={server.value.announcement} />
      <AnalysisSwitch />
      {lists.value ? <BlockedWords first={lists.value} /> : <FetchStatus fetched={lists} />}
    </>
  );
}

interface FormProps {
  title: string;
  verb: string;
  /** Gives what to say once it is saved. */
  save(reason: string): Promise<string>;
  children: ComponentChildren;
}

function SettingsForm({ title, verb, save, children }: FormProps): JSX.Element {
  const [reason, setReason] = useState("");
  const action = async (): Promise<void> => {
    showNotice(await save(reason));
    setReason("");
  };
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <ActionForm label={verb} action={action}>
        {children}
        <TextField label={adminWords.value.reason} value={reason} onChange={setReason} />
      </ActionForm>
    </section>
  );
}

function NameAndNotice({ first }: { first?: Announcement }): JSX.Element {
  const [saved, setSaved] = useState(first);
  const [name, setName] = useState(first?.server_name ?? "");
  const [notice, setNotice] = useState(first?.notice ?? "");
  const words = adminWords.value.server;
  const save = async (reason: string): Promise<string> => {
    // What is left out stays, so the log has only what changed, and another admin's change stands.
    const body = {
      server_name: name === (saved?.server_name ?? "") ? undefined : name,
      notice: notice === (saved?.notice ?? "") ? undefined : notice,
      reason,
    };
    await requestAsAdmin("admin/settings", { method: "PATCH", body });
    setSaved({ server_name: name, notice });
    announcement.value = {
      ...announcement.value,
      server_name: name.trim() || undefined,
      notice: notice.trim() || undefined,
    };
    return words.saved;
  };
  return (
    <SettingsForm title={words.title} verb={words.save} save={save}>
      <TextField label={words.name} value={name} onChange={setName} />
      <TextField label={words.notice} value={notice} onChange={setNotice} />
      <p class="hint">{words.noticeHint}</p>
    </SettingsForm>
  );
}

function AnalysisSwitch(): JSX.Element {
  const settings = useFetch<Settings>("server/settings");
  const words = adminWords.value.analysis;
  if (!settings.value) return <FetchStatus fetched={settings} />;
  const isOpen = settings.value.analysis_board;
  const save = async (reason: string): Promise<string> => {
    const body = { analysis_board: !isOpen, reason };
    await requestAsAdmin("admin/settings", { method: "PATCH", body });
    settings.refetch();
    return adminWords.value.server.saved;
  };
  return (
    <SettingsForm title={words.title} verb={isOpen ? words.close : words.open} save={save}>
      <p>{isOpen ? words.isOpen : words.isClosed}</p>
    </SettingsForm>
  );
}

function BlockedWords({ first }: { first: WordLists }): JSX.Element {
  const [blocked, setBlocked] = useState(first.blocked.join("\n"));
  const [allowed, setAllowed] = useState(first.allowed.join("\n"));
  const words = adminWords.value.blocked;
  const save = async (reason: string): Promise<string> => {
    const options = { method: "PUT", body: { blocked, allowed, reason } };
    const lists = await requestAsAdmin<WordLists>("admin/blocked-words", options).catch(
      reworded(words.refusals),
    );
    setBlocked(lists.blocked.join("\n"));
    setAllowed(lists.allowed.join("\n"));
    return words.saved(lists.blocked.length);
  };
  const list = (label: string, value: string, set: (value: string) => void): JSX.Element => (
    <label class="field">
      {label}
      <textarea
        rows={5}
        spellcheck={false}
        autocapitalize="off"
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
  return (
    <SettingsForm title={words.title} verb={words.save} save={save}>
      {list(words.list, blocked, setBlocked)}
      <p class="hint">{words.listHint}</p>
      {list(words.allowed, allowed, setAllowed)}
      <p class="hint">{words.allowedHint}</p>
    </SettingsForm>
  );
}

// What the admin page's sections share.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatDate } from "../../base/format";
import { isRefusal, type RequestOptions } from "../../base/http";
import { refreshIdentity, requestAsPlayer } from "../../base/identity";
import { reworded } from "../../base/reworded";
import type { Player } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { MoreButton } from "../../records/Table";
import { Dialog } from "../../ui/Dialog";
import { FetchStatus } from "../../ui/FetchStatus";
import { ActionForm } from "../../ui/forms";
import type { Pages } from "../../ui/useFetch";
import { adminWords } from "./words";

/** A search reads every name, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 250;

export interface SectionProps {
  modes: Modes;
  /** The player whose results were last asked for. */
  resultsOf?: Player;
  /** Opens the results of a player, or with none those that are suspect. */
  showResults(player?: Player): void;
  /** Reads the live figures again. */
  recount(): void;
}

/** A refusal may mean that the role has gone, and the page must follow. */
export function requestAsAdmin<Reply>(path: string, options: RequestOptions): Promise<Reply> {
  return requestAsPlayer<Reply>(path, options).catch((error) => {
    if (isRefusal(error, "not_allowed")) refreshIdentity();
    return reworded(adminWords.value.refusals)(error);
  });
}

export function moment(ms: number): string {
  return formatDate(ms, { dateStyle: "medium", timeStyle: "short" });
}

/** Puts what an action answered in place of the row that was listed, so the list keeps its place. */
export function useChanged<Row extends { id: string }>(): [(row: Row) => Row, (row: Row) => void] {
  const [changed, setChanged] = useState<Record<string, Row>>({});
  return [
    (row) => changed[row.id] ?? row,
    (row) => setChanged((others) => ({ ...others, [row.id]: row })),
  ];
}

interface ListProps {
  label: string;
  empty: string;
  pages: Pages<unknown>;
  rows: JSX.Element[] | undefined;
}

export function List({ label, empty, pages, rows }: ListProps): JSX.Element {
  return (
    <>
      {rows?.length === 0 && <p class="empty">{empty}</p>}
      {rows && rows.length > 0 && (
        <ul class="card admin-list" aria-label={label}>
          {rows}
        </ul>
      )}
      <FetchStatus fetched={pages} />
      <MoreButton pages={pages} />
    </>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, value, onChange }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

interface ActDialogProps {
  title: string;
  verb: string;
  act(reason: string): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** Confirms an action, and asks why for the audit log. */
export function ActDialog({ title, verb, act, onClose, children }: ActDialogProps): JSX.Element {
  const [reason, setReason] = useState("");
  return (
    <Dialog title={title} onClose={onClose}>
      <ActionForm label={verb} action={() => act(reason).then(onClose)}>
        {children}
        <TextField label={adminWords.value.reason} value={reason} onChange={setReason} />
      </ActionForm>
    </Dialog>
  );
}

interface RowButtonProps {
  label: string;
  /** Whose row it is, for a screen reader, which meets the same label in every row. */
  about: string;
}

export function RowButton(props: RowButtonProps & { onClick(): void }): JSX.Element {
  const { label, about, onClick } = props;
  return (
    <button type="button" class="button small" aria-label={`${label}: ${about}`} onClick={onClick}>
      {label}
    </button>
  );
}

export function DialogButton(
  props: RowButtonProps & { children(close: () => void): JSX.Element },
): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <RowButton label={props.label} about={props.about} onClick={() => setOpen(true)} />
      {isOpen && props.children(() => setOpen(false))}
    </>
  );
}

interface ActButtonProps<Reply> {
  verb: string;
  about: string;
  hint: string;
  /** Where the reason is posted. */
  path: string;
  onDone(reply: Reply): void;
}

/** For an action that needs only a reason. */
export function ActButton<Reply>(props: ActButtonProps<Reply>): JSX.Element {
  const { verb, about, hint, path, onDone } = props;
  const act = (reason: string): Promise<void> =>
    requestAsAdmin<Reply>(path, { body: { reason } }).then(onDone);
  return (
    <DialogButton label={verb} about={about}>
      {(close) => (
        <ActDialog
          title={adminWords.value.titled(verb, about)}
          verb={verb}
          act={act}
          onClose={close}
        >
          <p>{hint}</p>
        </ActDialog>
      )}
    </DialogButton>
  );
}

const takeFocus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });

/** Takes the place, and so the focus, of a button whose action is done. */
export function Outcome({ text }: { text: string }): JSX.Element {
  return (
    <b class="admin-outcome" tabIndex={-1} ref={takeFocus}>
      {text}
    </b>
  );
}

export function Search(props: { label: string; onSearch(text: string): void }): JSX.Element {
  const [typed, setTyped] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => props.onSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      type="search"
      aria-label={props.label}
      placeholder={props.label}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
    />
  );
}

// Small parts that several sections of a club's page share.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate } from "../../base/format";
import type { ClubMember, ClubOverview } from "../../generated/protocol";
import { recordWords } from "../../records/words";
import { Confirm, type Confirmation } from "../../ui/Dialog";
import { tagNamesakes } from "../../ui/namesakes";
import { showFailure } from "../../ui/Toast";
import "../../records/records.css";
import "./club.css";

const FIRST_ROWS = 20;
const MORE_ROWS = 200;

export interface SectionProps {
  club: ClubOverview;
  /** Reads the club again, after a change. */
  refresh(): void;
}

export function monthName(month: string): string {
  return formatDate(`${month}-01`, { year: "numeric", month: "long" });
}

/** The same members, with a tag after each name that two of them share. */
export function toldApart(members: ClubMember[]): ClubMember[] {
  const tags = tagNamesakes(members.map(({ id, name }) => ({ player: id, name })));
  return members.map((member) => ({ ...member, name: member.name + (tags[member.id] ?? "") }));
}

/** The start of a long list, and a button that shows more of it. */
export function useFirstRows<Row>(rows: Row[]): [Row[], JSX.Element | false] {
  const [count, setCount] = useState(FIRST_ROWS);
  const more = count < rows.length && (
    <button type="button" class="button" onClick={() => setCount(count + MORE_ROWS)}>
      {recordWords.value.more}
    </button>
  );
  return [rows.slice(0, count), more];
}

interface PartProps {
  title: string;
  /** A button or link beside the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Part({ title, action, children }: PartProps): JSX.Element {
  return (
    <section class="stack" aria-label={title}>
      <div class="row spread wrap">
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

interface NameFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function NameField({ label, value, onChange }: NameFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input required value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

interface DangerButtonProps {
  question: Omit<Confirmation, "onConfirm">;
  action(): Promise<unknown>;
}

/** A button that asks before it acts. */
export function DangerButton({ question, action }: DangerButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <div>
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        {question.verb}
      </button>
      {isAsking && (
        <Confirm
          {...question}
          onConfirm={() => action().catch(showFailure)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

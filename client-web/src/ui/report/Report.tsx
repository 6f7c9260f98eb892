// Reporting something to the moderators. The page only points at it, and the server copies it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { announcement } from "../../base/announcement";
import { preciseTime } from "../../base/format";
import { identity, requestAsPlayer } from "../../base/identity";
import { reworded } from "../../base/reworded";
import type { GameId, Player, ReportSubject } from "../../generated/protocol";
import { Dialog } from "../Dialog";
import { ActionForm } from "../forms";
import { showNotice } from "../Toast";
import { reportWords } from "./words";

import "./report.css";

export interface Reportable {
  title: string;
  about: ReportSubject;
}

function isSomeoneElse({ id, name }: Player): boolean {
  return name !== "" && id !== identity.value.id;
}

export function reportableNames(players: Player[]): Reportable[] {
  return players.filter(isSomeoneElse).map(({ id, name }) => ({
    title: reportWords.value.name(name),
    about: { kind: "name", player: id },
  }));
}

/** A team's result is reported once, under one of its members. */
export function reportableResult(game: GameId, players: Player[], ms: number): Reportable[] {
  const names = players.map(({ name }) => name).join(", ");
  const title = reportWords.value.result(names, preciseTime(ms));
  const player = players.find(isSomeoneElse)?.id;
  return player ? [{ title, about: { kind: "result", game, player } }] : [];
}

/** It shows only on a server that has someone to read the report. */
export function ReportButton(props: { label: string; options: Reportable[] }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!announcement.value?.takes_reports || props.options.length === 0) return null;
  return (
    <>
      <button type="button" class="report-link" onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {isOpen && <ReportDialog options={props.options} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ReportDialog(props: { options: Reportable[]; onClose(): void }): JSX.Element {
  // They are read once, so that a list which changes meanwhile can't change what is chosen.
  const [options] = useState(props.options);
  const [chosen, choose] = useState(0);
  const [note, setNote] = useState("");
  const words = reportWords.value;
  const send = async (): Promise<void> => {
    const body = { about: options[chosen]?.about, note };
    const { gone, tooMany } = words;
    await requestAsPlayer("reports", { body }).catch(
      reworded({ not_found: gone, rate_limited: tooMany }),
    );
    props.onClose();
    showNotice(words.sent);
  };
  return (
    <Dialog title={words.title} onClose={props.onClose}>
      <ActionForm label={words.send} action={send}>
        {options.length > 1 ? (
          <label class="field report-subject">
            {words.what}
            <select value={chosen} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
              {options.map(({ title }, index) => (
                <option key={index} value={index}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        ) : (
          <p class="report-subject">{options[0]?.title}</p>
        )}
        <label class="field">
          {words.note}
          <input value={note} onInput={(event) => setNote(event.currentTarget.value)} />
        </label>
        <p class="hint">{words.hint}</p>
      </ActionForm>
    </Dialog>
  );
}

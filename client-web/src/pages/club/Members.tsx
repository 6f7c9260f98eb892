import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { identity } from "../../base/identity";
import { navigate } from "../../base/router";
import type { ClubMember, ClubRole, PlayerId } from "../../generated/protocol";
import { Dialog } from "../../ui/Dialog";
import { PlayerLink } from "../../ui/PlayerLink";
import { showFailure } from "../../ui/Toast";
import { callClubs } from "./api";
import { DangerButton, type SectionProps, toldApart, useFirstRows } from "./parts";
import { clubWords } from "./words";

const RANKS: Record<ClubRole, number> = { member: 0, deputy: 1, owner: 2 };
/** A shorter list needs no search. */
const SEARCHED_FROM = 10;

export function Members({ club, refresh }: SectionProps): JSX.Element {
  const [search, setSearch] = useState("");
  const [managedId, setManagedId] = useState<PlayerId>();
  const members = useMemo(
    () => toldApart(club.members).sort((a, b) => RANKS[b.role] - RANKS[a.role]),
    [club.members],
  );
  const sought = search.trim().toLowerCase();
  const [shown, more] = useFirstRows(
    members.filter((it) => it.name.toLowerCase().includes(sought)),
  );
  const mayManage = ({ role }: ClubMember): boolean => RANKS[club.role ?? "member"] > RANKS[role];
  const managed = members.find((member) => member.id === managedId && mayManage(member));
  const leave = async (): Promise<void> => {
    await callClubs(`/${club.id}/members/${identity.value.id}`, { method: "DELETE" });
    navigate("clubs");
  };
  const words = clubWords.value;
  return (
    <section class="stack">
      {(members.length >= SEARCHED_FROM || search) && (
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {shown.length === 0 ? (
        <p class="empty">{words.nobodyFound}</p>
      ) : (
        <ul class="card list">
          {shown.map((member) => (
            <li key={member.id} class="row">
              <p class="grow">
                <PlayerLink id={member.id} name={member.name} />{" "}
                {member.role !== "member" && <small class="hint">{words.roles[member.role]}</small>}
              </p>
              {mayManage(member) && (
                <button
                  type="button"
                  class="button small"
                  aria-label={`${words.manage}: ${member.name}`}
                  onClick={() => setManagedId(member.id)}
                >
                  {words.manage}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {more}
      {club.role === "owner" && <p class="hint">{words.ownerStays}</p>}
      {club.role && club.role !== "owner" && <DangerButton question={words.leave} action={leave} />}
      {managed && (
        <MemberDialog
          club={club}
          refresh={refresh}
          member={managed}
          onClose={() => setManagedId(undefined)}
        />
      )}
    </section>
  );
}

interface MemberDialogProps extends SectionProps {
  member: ClubMember;
  onClose(): void;
}

function MemberDialog({ club, refresh, member, onClose }: MemberDialogProps): JSX.Element {
  const change = (method: string, body?: { role: ClubRole }): Promise<void> =>
    callClubs<void>(`/${club.id}/members/${member.id}`, { method, body }).finally(() => {
      onClose();
      refresh();
    });
  const words = clubWords.value;
  const role = member.role === "deputy" ? "member" : "deputy";
  return (
    <Dialog title={member.name} onClose={onClose}>
      {club.role === "owner" && (
        <>
          <p class="hint">{words.deputyHint}</p>
          <div>
            <button
              type="button"
              class="button"
              onClick={() => change("PUT", { role }).catch(showFailure)}
            >
              {role === "deputy" ? words.appoint : words.dismiss}
            </button>
          </div>
          <DangerButton
            question={words.handOn(member.name)}
            action={() => change("PUT", { role: "owner" })}
          />
        </>
      )}
      <DangerButton question={words.remove(member.name)} action={() => change("DELETE")} />
    </Dialog>
  );
}

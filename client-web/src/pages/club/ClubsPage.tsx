import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { noteIsInClub } from "../../base/clubs";
import { identity } from "../../base/identity";
import { navigate } from "../../base/router";
import { t } from "../../base/words";
import type { ClubInvite, ClubList } from "../../generated/protocol";
import { FetchStatus } from "../../ui/FetchStatus";
import { ActionForm } from "../../ui/forms";
import { Page } from "../../ui/Page";
import { useFetch } from "../../ui/useFetch";
import { callClubs, keepInvite } from "./api";
import { NameField } from "./parts";
import { clubWords } from "./words";

/** `clubs`: the player's clubs, and a form to make one. */
export function ClubsPage(): JSX.Element {
  const [name, setName] = useState("");
  const [words, title] = [clubWords.value, t.value.common.clubs];
  const make = async (): Promise<void> => {
    const made = await callClubs<ClubInvite>("", { body: { name } });
    keepInvite(made);
    navigate(`c/${made.id}`);
  };
  return (
    <Page title={title} class="records">
      <section class="stack">
        <h1>{title}</h1>
        <p class="muted">{words.pitch}</p>
        {identity.value.token ? <OwnClubs /> : <p class="empty">{words.noClubs}</p>}
      </section>
      <section class="card stack">
        <h2>{words.newClub}</h2>
        <ActionForm label={words.make} action={make}>
          <NameField label={words.name} value={name} onChange={setName} />
        </ActionForm>
      </section>
    </Page>
  );
}

function OwnClubs(): JSX.Element {
  const fetched = useFetch<ClubList>("players/me/clubs");
  const clubs = fetched.value?.clubs;
  useEffect(() => clubs && noteIsInClub(clubs.length > 0), [clubs]);
  const words = clubWords.value;
  if (!clubs) return <FetchStatus fetched={fetched} />;
  if (clubs.length === 0) return <p class="empty">{words.noClubs}</p>;
  return (
    <ul class="card list">
      {clubs.map(({ id, name, role }) => (
        <li key={id} class="row spread">
          <a href={`c/${id}`}>
            <bdi>{name}</bdi>
          </a>
          <span class="hint">{role && words.roles[role]}</span>
        </li>
      ))}
    </ul>
  );
}

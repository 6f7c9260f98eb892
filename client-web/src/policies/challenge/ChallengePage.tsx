import type { JSX } from "preact";
import { preciseTime } from "../../base/format";
import { requestAsPlayer } from "../../base/identity";
import { navigate, roomPath } from "../../base/router";
import type { Challenge, ChallengeId, RoomLink } from "../../generated/protocol";
import { mineTraits } from "../../minesweeper/settings";
import { ActionForm } from "../../ui/forms";
import { Page } from "../../ui/Page";
import { useFetch } from "../../ui/useFetch";
import { challengeTitle } from "./describe";
import { Unavailable } from "./Unavailable";
import { challengeWords } from "./words";
import "./challenge.css";

async function takeUp(id: ChallengeId): Promise<void> {
  const { room } = await requestAsPlayer<RoomLink>(`challenges/${id}/attempts`, { method: "POST" });
  navigate(roomPath(room));
}

/** Where a challenge's link leads: whose ghost it is, how it did, and a button to play it. */
export function ChallengePage({ id }: { id: ChallengeId }): JSX.Element {
  const fetched = useFetch<Challenge>(`challenges/${id}`);
  if (!fetched.value) return <Unavailable fetched={fetched} />;
  const { name, settings, result, ms, aided } = fetched.value;
  const words = challengeWords.value;
  const title = challengeTitle(settings);
  const time = preciseTime(ms);
  return (
    <Page title={title}>
      <section class="card stack challenge-offer">
        <p class="muted">{[title, ...mineTraits(settings)].join(" · ")}</p>
        <h1>{words.beat(name)}</h1>
        <p class="time">{result === "won" ? words.cleared(time) : words.failed(time)}</p>
        {aided && <p class="hint">{words.aided}</p>}
        <ActionForm label={words.play} action={() => takeUp(id)}>
          <ul class="stack">
            {words.rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </ActionForm>
      </section>
    </Page>
  );
}

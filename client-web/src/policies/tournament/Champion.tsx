import type { JSX } from "preact";
import type { Tournament } from "../../generated/protocol";
import { Members, Steps } from "../../modes/race/results";
import { sideName } from "../../room/lazy/teams/SideBadge";
import { isTeam } from "../../room/lazy/teams/sides";
import { useSharing } from "../../room/ShareAddress";
import { CopyField } from "../../ui/CopyField";
import { Icon } from "../../ui/Icon";
import { linesOf, namesOf, outcomeOf, shareText } from "./describe";
import { tournamentWords } from "./words";
import "./tournament.css";

/** The winner of a finished tournament, over the podium. */
export function Champion({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const lines = linesOf(tournament);
  const [winner] = lines;
  if (!winner) return null;
  const names = namesOf(tournament);
  return (
    <div class="champion">
      <p class="crest">
        <Icon name="trophy" />
        {tournamentWords.value.champion}
      </p>
      <h2>
        <bdi>{sideName(winner, names)}</bdi>
      </h2>
      {isTeam(winner) && <Members side={winner} names={names} />}
      <Steps sides={lines} names={names} detail={outcomeOf} />
    </div>
  );
}

/** The results as text for a chat, with the link to their page. */
export function ShareResults({ tournament }: { tournament: Tournament }): JSX.Element {
  const [root = document.baseURI] = useSharing().roots;
  const text = shareText(tournament, `${root}t/${tournament.id}`);
  return <CopyField label={tournamentWords.value.shareText} text={text} />;
}

import type { JSX } from "preact";
import { formatDate } from "../../base/format";
import { roomPath } from "../../base/router";
import { t } from "../../base/words";
import type { ClubTournament } from "../../generated/protocol";
import { ListItem } from "../ListItem";
import { listedWords } from "./words";

function progress(tournament: ClubTournament): string[] {
  const { is_over, rounds, rounds_played, starts_at_ms, active_at_ms } = tournament;
  const words = listedWords.value;
  if (is_over)
    return [formatDate(active_at_ms, { dateStyle: "medium" }), words.rounds(rounds_played)];
  if (rounds_played > 0) return [words.afterRound(rounds_played, rounds)];
  const start =
    starts_at_ms && formatDate(starts_at_ms, { dateStyle: "medium", timeStyle: "short" });
  return [...(start ? [start] : []), words.rounds(rounds)];
}

/** A tournament in a `.list`. */
export function TournamentItem(tournament: ClubTournament): JSX.Element {
  const { id, name, room, members_only } = tournament;
  const facts = [...progress(tournament), members_only && listedWords.value.membersOnly];
  return (
    <ListItem name={name} href={`t/${id}`} facts={facts}>
      {room && (
        <a class="button" href={roomPath(room)}>
          {t.value.common.join}
        </a>
      )}
    </ListItem>
  );
}

import type { JSX } from "preact";
import type { RatingEntry, Ratings } from "../../generated/protocol";
import { ofShownKind } from "../../records/bots";
import { useClubPath } from "../../records/club";
import type { RecordParts } from "../../records/mode";
import { Ranking } from "../../records/rankings";
import { recordWords } from "../../records/words";
import { PlayerLink } from "../../ui/PlayerLink";
import { usePages } from "../../ui/useFetch";
import { raceWords } from "./words";

export const raceRecords: RecordParts = {
  leaderboards: () => [
    { id: "ratings", ...raceWords.value.leaderboard, content: <RatingsTable /> },
  ],
  figures: ({ rating }) => {
    if (!rating) return [];
    const label = rating.provisional
      ? recordWords.value.provisionalRating
      : raceWords.value.profileRating;
    return [[label, rating.rating]];
  },
};

function RatingsTable(): JSX.Element {
  const words = raceWords.value;
  const path = useClubPath(ofShownKind("leaderboards/ratings?"));
  const cells = ({ player, name, rating, races, provisional }: RatingEntry): JSX.Element => (
    <>
      <th scope="row">
        <PlayerLink id={player} name={name} />{" "}
        {provisional && (
          <small title={recordWords.value.provisionalHint}>{recordWords.value.provisional}</small>
        )}
      </th>
      <td>{rating}</td>
      <td>{races}</td>
    </>
  );
  const headings = [recordWords.value.player, words.rating, words.races];
  return <Ranking path={path} pages={usePages<Ratings>(path)} headings={headings} cells={cells} />;
}

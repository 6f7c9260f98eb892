import type { JSX } from "preact";
import { signed } from "../../base/format";
import type { GameId, GamePage, PlayerId, Ratings } from "../../generated/protocol";
import { FetchStatus } from "../../ui/FetchStatus";
import { useFetch } from "../../ui/useFetch";
import { quickWords } from "./words";

/** What a finished race did to the viewer's rating. It is blank for someone who only watched. */
export function RatingChange({ game, player }: { game: GameId; player: PlayerId }): JSX.Element {
  const words = quickWords.value;
  // A result is stored before anyone is told that its game is over.
  const history = useFetch<GamePage>(`players/${player}/games?mode=race`);
  const own = useFetch<Ratings>("leaderboards/ratings?limit=1").value?.own;
  const race = history.value?.games.find((one) => one.game === game);
  const change = race?.rating_change ?? 0;
  return (
    <div class="rating-change" role="status">
      {race?.rating === null && <span class="hint">{words.unrated}</span>}
      {race && race.rating !== null && (
        <>
          {words.rating(race.rating)} <b data-sign={Math.sign(change)}>{signed(change)}</b>{" "}
          {own?.provisional && <small>{words.provisional(own.races)}</small>}
        </>
      )}
      {history.failure && <FetchStatus fetched={history} />}
    </div>
  );
}

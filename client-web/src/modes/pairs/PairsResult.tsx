import type { JSX } from "preact";
import { preciseTime } from "../../base/format";
import { writeStored } from "../../base/storage";
import { t } from "../../base/words";
import type { GameId, Level, PlayerId, Profile } from "../../generated/protocol";
import { ResultPanel } from "../../room/ResultPanel";
import { type Figure, Figures } from "../../ui/Figures";
import { useFetch } from "../../ui/useFetch";
import { verdict } from "./describe";
import type { PairsProps } from "./PairsStage";
import { pairsWords } from "./words";

export function PairsResult({ store, game, pairs }: PairsProps): JSX.Element | null {
  const { summary } = game;
  if (!summary) return null;
  const { room, player, seat } = store.state;
  const { level, rows, cols } = room?.settings ?? {};
  const isOwnSolo = pairs.hands.every((hand) => hand.seat === seat) && summary.result === "won";
  // The settings may already be those of the next game.
  const isRanked = isOwnSolo && rows === game.rows && cols === game.cols;
  const title = verdict(summary.result, pairs, (one) => store.nameOf(one));
  return (
    <ResultPanel store={store} summary={summary} title={title}>
      {isRanked && level && player ? (
        <Bests player={player} level={level} game={game.id} moves={pairs.moves} />
      ) : (
        <p>{pairsWords.value.movesCount(pairs.moves)}</p>
      )}
    </ResultPanel>
  );
}

function Bests(props: {
  player: PlayerId;
  level: Level;
  game: GameId;
  moves: number;
}): JSX.Element {
  const { player, level, game, moves } = props;
  const words = pairsWords.value;
  const profile = useFetch<Profile>(`players/${player}`, game).value;
  const best = profile?.pairs_bests.find((one) => one.level === level);
  const figures: Figure[] = [
    [words.moves, moves],
    [words.fewestMoves, best?.fewest_moves ?? "–"],
    [words.bestTime, best ? preciseTime(best.entry.time_ms) : "–"],
  ];
  const chooseBoard = (): void => {
    writeStored("board-kind", "pairs", "sessionStorage");
    writeStored("board-level", level, "sessionStorage");
  };
  return (
    <>
      <Figures class="pairs-figures" figures={figures} />
      <p class="hint">
        <a href="leaderboards" onClick={chooseBoard}>
          {t.value.common.leaderboards}
        </a>
      </p>
    </>
  );
}

import type { JSX } from "preact";
import { save } from "../app/storage";
import type { GameId, Level, PlayerId, Profile } from "../generated/protocol";
import { t } from "../i18n";
import { type Figure, Figures } from "../records/Figures";
import { useRead } from "../records/reading";
import { ResultPanel } from "../room/ResultPanel";
import { preciseTime } from "../ui/format";
import type { PairsProps } from "./PairsStage";
import { verdict } from "./play";
import { pairsWords } from "./words";

export function PairsResult({ visit, game, pairs }: PairsProps): JSX.Element | null {
  const { summary } = game;
  if (!summary) return null;
  const { room, player, seat } = visit.state;
  const { level, rows, cols } = room?.settings ?? {};
  const isOwnSolo = pairs.hands.every((hand) => hand.seat === seat) && summary.result === "won";
  // The settings may already be those of the next game.
  const isRanked = isOwnSolo && rows === game.rows && cols === game.cols;
  const title = verdict(summary.result, pairs, (one) => visit.nameOf(one));
  return (
    <ResultPanel visit={visit} summary={summary} title={title}>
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
  const profile = useRead<Profile>(`players/${player}`, game).value;
  const best = profile?.pairs_bests.find((one) => one.level === level);
  const figures: Figure[] = [
    [words.moves, moves],
    [words.fewestMoves, best?.fewest_moves ?? "–"],
    [words.bestTime, best ? preciseTime(best.entry.time_ms) : "–"],
  ];
  const chooseBoard = (): void => {
    save("board-kind", "pairs", "sessionStorage");
    save("board-level", level, "sessionStorage");
  };
  return (
    <>
      <Figures class="pairs-figures" figures={figures} />
      <p class="row spread hint">
        <a href="leaderboards" onClick={chooseBoard}>
          {t.value.common.leaderboards}
        </a>
        {best?.entry.game === game && <b>{words.newBest}</b>}
      </p>
    </>
  );
}

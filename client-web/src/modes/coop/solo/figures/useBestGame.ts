import { useEffect, useState } from "preact/hooks";
import { read } from "../../../../base/identity";
import type { GameId, GameRecord, Leaderboard, Settings } from "../../../../generated/protocol";
import type { RoomStore } from "../../../../room/store";
import { type Splits, splitsOf } from "./pace";

/** The player's own entry on the leaderboard of such boards, if they have a leaderboard. */
function leaderboardOf({ level, no_guess, difficulty }: Settings): string | undefined {
  const isRanked = !difficulty || (level === "expert" && ["hard", "evil"].includes(difficulty));
  if (!level || !isRanked) return undefined;
  const style = difficulty ? `difficulty=${difficulty}` : `no_guess=${no_guess}`;
  return `leaderboards/solo?level=${level}&${style}&limit=1`;
}

interface Best {
  path: string;
  game?: GameId;
  splits: Splits | null;
}

/** The player's best game on such a board. Null if they have none, and undefined until known. */
export function useBestGame(store: RoomStore, settings: Settings): Splits | null | undefined {
  const path = leaderboardOf(settings);
  const [best, setBest] = useState<Best>();
  const [wins, setWins] = useState(0);
  useEffect(
    () =>
      store.listen((event) => {
        if (event.ev === "over" && event.result === "won") setWins((count) => count + 1);
      }),
    [],
  );
  useEffect(() => {
    if (!path) return;
    let isWanted = true;
    const find = async (): Promise<void> => {
      const game = (await read<Leaderboard>(path)).own?.game;
      if (best?.path === path && best.game === game) return;
      const splits = game ? splitsOf(await read<GameRecord>(`games/${game}`)) : null;
      if (isWanted) setBest({ path, game, splits });
    };
    // The pace stays blank, and the next reconnection or win asks again.
    find().catch(() => {});
    return () => {
      isWanted = false;
    };
  }, [path, wins, store.state.connection.status]);
  if (!path) return null;
  return best?.path === path ? best.splits : undefined;
}

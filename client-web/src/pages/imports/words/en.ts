import { count } from "../../../base/words/en/count";
import type { GameResult } from "../../../generated/protocol";

export const words = {
  import: "Import replays",
  dropHere: "Drop replays to watch and review them, or a board to play it",
  invitation: "To review a game from another program:",
  watch: "Watch and review this game",
  progress: (nth: number, all: number): string => `Importing ${nth} of ${all}…`,
  done: (imported: number, all: number): string => `${imported} of ${count(all, "file")} imported.`,
  refused: (cause: string): string => `Not imported: ${cause}.`,
  tooLarge: (mebibytes: number): string => `a replay file has at most ${mebibytes} MiB`,
  tooMany: (most: number): string =>
    `You have no room for more replays: you can keep ${most}, or fewer if they are very long. Delete some in your profile.`,
  seeAll: "All your imported replays",

  title: "Imported replays",
  about:
    "AVF, EVF, MVF, RAWVF and RMV files, which you can also drop on any page. Only you see this list, and they never rank.",
  game: "Game",
  actions: "Delete",
  size: (cols: number, rows: number, mines: number): string =>
    `${cols}×${rows}, ${count(mines, "mine")}`,
  results: { won: "Won", lost: "Lost", aborted: "Unfinished" } as Partial<
    Record<GameResult, string>
  >,
};

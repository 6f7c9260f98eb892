import type { NoExport, RecordedOp, Verdict } from "../../../generated/protocol";

export const words = {
  tally: (opened: number, flags: number, mines: number): string =>
    `${opened} opened · ${flags} flagged · ${mines} hit`,
  pointer: "Pointer",
  heat: "Mine odds",
  analyse: "Analyse",
  heatHint: "Each covered cell shows its chance of being a mine, in percent.",
  heatIncomplete: "This position is too tangled for exact odds, so only certain cells are shown.",
  moveOf: (move: number, moves: number): string => `Move ${move} of ${moves}`,
  theEnd: "The end",
  moveKinds: {
    reveal: (place) => `opens ${place}`,
    chord: (place) => `chords on ${place}`,
    flag: (place) => `flags ${place}`,
    question: (place) => `puts a question mark on ${place}`,
    clear: (place) => `clears the mark on ${place}`,
    undo: () => "takes a move back",
    end_turn: (): string => "runs out of time",
    resign: (): string => "resigns",
    bomb: (place: string): string => `bombs ${place}`,
  } satisfies Record<RecordedOp, (place: string) => string>,
  hitsMine: "Hits a mine",

  review: "Review",
  verdicts: {
    first_click: "First click",
    safe: "Proven safe",
    forced_guess: "Forced guess",
    needless_guess: "Needless guess",
    provable_mine: "Provable mine",
    unknown: "Too tangled to judge",
  } satisfies Record<Verdict, string>,
  firstClick: "The first click is always safe.",
  forced: (risk: string, least: string): string =>
    risk === least
      ? `No cell was safe. The risk was ${risk}, and no cell had less.`
      : `No cell was safe. The risk was ${risk}, and the safest cell had ${least}.`,
  needless: (risk: string): string => `The risk was ${risk}, but a safe cell could be found.`,
  provable: "The numbers already showed that this would hit a mine.",
  wrongFlags: (places: string[]): string =>
    places.length === 1
      ? `The flag at ${places[0]} was wrong. The chord trusted it, and opened the real mine.`
      : `The flags at ${places.join(" and at ")} were wrong. The chord trusted them, and opened the real mines.`,
  whyMine: "Why a mine?",
  whatWasSafe: "What was safe?",
  flawless: "Every move was proven safe.",
  moments: "Guesses and mistakes",
  showAll: (count: number): string => `Show all ${count}`,
  lossTitle: "Why it was lost",
  showLoss: "Show me",
  pauses: "Longest pauses",
  before: (move: number): string => `before move ${move}`,
  move: (move: number): string => `Move ${move}`,

  again: "Try this board again",
  versus: "Compare with the ghost",
  download: "Download",
  formats: { mbf: "Board (MBF)", evf: "Game (EVF)", rawvf: "Game (RAWVF)" },
  noExport: {
    secret: "It can be downloaded or played again once this daily has closed.",
    not_minesweeper: "These files hold only Minesweeper.",
    nothing_opened: "No cell was opened, so there is no game to download.",
    several_players: "EVF and RAWVF hold one player's game, and this board was shared.",
    undone: "EVF and RAWVF have no undo, and this game has one.",
    played_on: "In EVF and RAWVF a mine ends the game, and this one went on.",
    too_long: "EVF and RAWVF can't hold a game of more than 49 days.",
  } satisfies Record<NoExport, string>,
};

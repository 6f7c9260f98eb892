export const words = {
  start: "Open any cell: the first one is always safe.",
  guess: (chance: string | null): string =>
    `No cell is certain to be safe. The best guess is the dashed circle${chance ? `, with a ${chance} chance of a mine` : ""}.`,
  oldGuess:
    "The dashed circle was the best guess, but more cells have opened since. Ask again for the odds now.",
  guessAt: (place: string): string => `Dashed circle: ${place}.`,
  tooManyFlags: "The number in the purple frame has too many flags, so one is wrong.",
  numberAt: (place: string): string => `Purple frame: ${place}.`,
  confirmHint: {
    title: "Take a hint?",
    text: "This game then won't count for the leaderboards, and if it has begun, it ends your win streak. Your next one will count.",
    verb: "Show the hint",
  },
  unranked: "This game won't rank. Press the bulb for another hint.",
  undo: "Undo",
  /** A name is null for the reader. */
  undone: {
    sentence: (name: string | null, whose: string, move: string): string =>
      `${name ?? "You"} took back ${whose}: ${move}.`,
    aMove: "a move",
    moveOf: (name: string | null): string => (name === null ? "your move" : `${name}'s move`),
    opening: (cells: number, place: string): string =>
      `opening ${cells === 1 ? "the cell" : `${cells} cells`} at ${place}`,
    moves: {
      X: (place: string): string => `the mine at ${place}`,
      F: (place: string): string => `the flag at ${place}`,
      "?": (place: string): string => `the question mark at ${place}`,
      ".": (place: string): string => `clearing the mark at ${place}`,
    },
  },
  confirmUndo: { title: "Undo another move?", verb: "Undo another" },
  openingStays: "The first move stays: this board can be solved without guessing only from there.",
  giveUp: "Give up",
  confirmGiveUp: {
    title: "Give up this game?",
    text: "It ends as a loss for everyone in it, and the mines are shown.",
    verb: "Give up",
  },
  paused: "That was the last life. Undo the move and play on, or give up and see the mines.",
};

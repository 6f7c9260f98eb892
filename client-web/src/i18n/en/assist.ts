export const assist = {
  setting: "Assisted",
  settingHint: "Hints and undo, but no ranking.",
  hint: "Hint",
  start: "Open any cell: the first one is always safe.",
  guess: (place: string, chance: string | null): string =>
    `No cell is certain to be safe. The best guess is at ${place}${chance ? `, with a ${chance} chance of a mine` : ""}.`,
  undo: "Undo",
  undone: (name: string): string => `${name} took a move back.`,
  giveUp: "Give up",
  paused: "That was the last life. Undo the move and play on, or give up and see the mines.",
};

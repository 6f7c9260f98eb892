export const assist = {
  setting: "Assisted",
  settingHint: "Hints and undo. These games never rank.",
  undo: "Undo",
  undone: (name: string): string => `${name} took a move back.`,
  giveUp: "Give up",
  paused: "That was the last life. Undo the move and play on, or give up and see the mines.",
};

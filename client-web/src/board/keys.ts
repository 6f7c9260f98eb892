/** Each action's keys, as `keyName` spells them. */
export const DEFAULT_KEYS = {
  up: ["ArrowUp", "w"],
  down: ["ArrowDown", "s"],
  left: ["ArrowLeft", "a"],
  right: ["ArrowRight", "d"],
  dig: ["Enter", " "],
  flag: ["f"],
  chord: ["c"],
  nextCovered: ["n"],
  neighbours: ["r"],
  ping: ["p"],
  zoomIn: ["+", "="],
  zoomOut: ["-"],
  fit: ["0"],
  restart: ["F2"],
} satisfies Record<string, string[]>;

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type KeyBindings = Readonly<Record<KeyAction, readonly string[]>>;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

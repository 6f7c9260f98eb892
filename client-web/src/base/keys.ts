/** Each action's keys, as `keyName` spells them. */
const DEFAULT_KEYS = {
  up: ["ArrowUp", "w"],
  down: ["ArrowDown", "s"],
  left: ["ArrowLeft", "a"],
  right: ["ArrowRight", "d"],
  dig: ["Enter", " "],
  flag: ["f"],
  chord: ["c"],
  neighbours: ["r"],
  frontier: ["n"],
  nearest: ["e"],
  leftEdge: ["Home"],
  rightEdge: ["End"],
  topEdge: ["PageUp"],
  bottomEdge: ["PageDown"],
  ping: ["p"],
  lastPing: ["g"],
  zoomIn: ["+", "="],
  zoomOut: ["-"],
  fit: ["0"],
  pause: ["b", "Pause"],
  restart: ["F2"],
} satisfies Record<string, string[]>;

export type KeyAction = keyof typeof DEFAULT_KEYS;

/** The actions whose keys the player has changed. */
export type KeyBindings = Readonly<Partial<Record<KeyAction, readonly string[]>>>;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

export const STEP_ACTIONS: readonly KeyAction[] = ["up", "down", "left", "right"];

/** The actions that move the focus. */
export const KEY_STEPS: Partial<
  Record<KeyAction, readonly [x: number, y: number, toEdge?: boolean]>
> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  topEdge: [0, -1, true],
  bottomEdge: [0, 1, true],
  leftEdge: [-1, 0, true],
  rightEdge: [1, 0, true],
};

/** Keys that people need for getting around the page, and those that only modify others. */
const RESERVED = /^(Tab|Escape|Shift|Control|Alt.*|Meta|.*Lock|Dead|Process|Unidentified)$/;

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey">;

/** What a key types, or null if it belongs to the browser. Shift is ignored. */
function typed({ key, ctrlKey, metaKey, altKey }: KeyPress): string | null {
  if (!key || ctrlKey || metaKey || altKey || RESERVED.test(key)) return null;
  return key.length === 1 ? key.toLowerCase() : key;
}

/** The letter that a US keyboard has in this place, for a key that types no Latin one. */
function letterInPlace({ key, code }: KeyPress): string | undefined {
  return /\p{Script=Latin}/u.test(key) ? undefined : /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase();
}

/** The name to bind a key by. Other alphabets' letters go by their place, to suit any layout. */
export function keyName(press: KeyPress): string | null {
  const name = typed(press);
  return name && /[\p{L}\p{M}]/u.test(name) ? (letterInPlace(press) ?? name) : name;
}

/** What a press asks for: by what it types, or else by its place. */
export function actionOf(bindings: KeyBindings, press: KeyPress): KeyAction | undefined {
  const name = typed(press);
  if (!name) return undefined;
  return actionFor(bindings, name) ?? actionFor(bindings, letterInPlace(press) ?? name);
}

export function keysFor(bindings: KeyBindings, action: KeyAction): readonly string[] {
  return bindings[action] ?? DEFAULT_KEYS[action];
}

export function actionFor(bindings: KeyBindings, key: string): KeyAction | undefined {
  return KEY_ACTIONS.find((action) => keysFor(bindings, action).includes(key));
}

/** Gives `key` to `action`. An action that loses its only key gets the freed ones in exchange. */
export function rebind(bindings: KeyBindings, action: KeyAction, key: string): KeyBindings {
  const holder = actionFor(bindings, key);
  if (!holder || holder === action) return { ...bindings, [action]: [key] };
  const kept = keysFor(bindings, holder).filter((other) => other !== key);
  const freed = keysFor(bindings, action);
  return { ...bindings, [action]: [key], [holder]: kept.length > 0 ? kept : freed };
}

export function isKeyBindings(value: unknown): boolean {
  const isKeyList = (keys: unknown): boolean =>
    Array.isArray(keys) && keys.length > 0 && keys.every((key) => typeof key === "string");
  return typeof value === "object" && value !== null && Object.values(value).every(isKeyList);
}

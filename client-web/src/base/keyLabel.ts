import { t } from "./words";

const ARROWS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
};

/** What is printed on the key, or the name of the one that is blank. */
export function keyLabel(key: string): string {
  if (key === " ") return t.value.board.spaceKey;
  return ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { analysisWords } from "./words";

const SYMBOLS = [".", "0", "1", "2", "3", "4", "5", "6", "7", "8", "F", "X"] as const;
/** Each is a board of one cell, made once so that it is painted once. */
const PICTURES = new Map(SYMBOLS.map((symbol) => [symbol, [symbol]]));

/** What a click on the board does: asks about the cell, or puts a symbol there. */
export type Tool = "ask" | (typeof SYMBOLS)[number];

/** The symbol that a key types, if any. */
export function symbolOfKey(key: string): Tool | undefined {
  if (key === "Backspace" || key === "Delete") return ".";
  return SYMBOLS.find((symbol) => symbol === key && symbol < "9");
}

export function Tools({ tool, onChange }: { tool: Tool; onChange(tool: Tool): void }): JSX.Element {
  const name = useId();
  const words = analysisWords.value;
  const radio = (value: Tool): JSX.Element => (
    <input
      type="radio"
      name={name}
      aria-label={words.tool(value)}
      title={words.tool(value)}
      checked={value === tool}
      onChange={() => onChange(value)}
    />
  );
  return (
    <div class="choices analysis-tools" role="radiogroup" aria-label={words.tools}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: `radio` makes it */}
      <label class="analysis-ask">
        {radio("ask")}
        <b>{words.tool("ask")}</b>
      </label>
      {[...PICTURES].map(([symbol, cells]) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: `radio` makes it
        <label key={symbol}>
          <span aria-hidden="true">
            {/* The board draws a 0 as nothing, which would look like a missing picture. */}
            {symbol === "0" ? symbol : <MiniBoard cells={cells} label="" />}
          </span>
          {radio(symbol)}
        </label>
      ))}
    </div>
  );
}

import { count } from "../../../base/words/en/count";

const TOOLS: Record<string, string> = {
  ask: "Explain",
  ".": "Covered",
  F: "Flag",
  X: "Known mine",
};

export const words = {
  title: "Analysis board",
  tools: "What a click does",
  tool: (tool: string): string => TOOLS[tool] ?? `Number ${tool}`,
  askHint:
    "Covered cells show their chance of a mine, in percent. Pick one to see why. Flags prove nothing.",
  editHint:
    "Pick cells to draw the position, or point at one and type 0 to 8. Pick it again to cover it.",
  undo: "Undo",
  brokenLink: "The position in this link is mistyped or cut short.",

  findings: "What follows from the position",
  safe: (cells: number): string =>
    cells === 1 ? "1 cell is proven safe." : `${cells} cells are proven safe.`,
  noneSafe: "No cell is proven safe.",
  cleared: "No cell is left to open.",
  mines: (mines: number): string => `${count(mines, "mine")} ${mines === 1 ? "is" : "are"} proven.`,
  guess: (place: string, risk?: string): string =>
    `The best guess is the dashed circle, at ${place}${risk ? `, with a risk of ${risk}` : ""}.`,
  incomplete: "It is too tangled for exact odds, so only some certain cells are shown.",
  uncertain: (place: string, risk: string): string =>
    `Nothing proves the cell at ${place}. Its chance of a mine is ${risk}.`,
  hideProof: "Close the proof",
  assumed: (mines: number): string =>
    `No count of mines was given, so this assumes ${mines}. Enter the real one under Mines.`,
  impossible: "No board can look like this.",
  clash: (numbers: number, places: string[]): string =>
    `${numbers === 1 ? "The number in the purple frame doesn't fit the cells around it" : "The numbers in purple frames can't all be right"}: ${places.join("; ")}${numbers > places.length ? "; and more" : ""}.`,
  wrongCount: (mines: number, allowed: [number, number] | null): string => {
    const [fewest, most] = allowed ?? [];
    const range = fewest === most ? `exactly ${most}` : `at least ${fewest} and at most ${most}`;
    return `It can't have ${count(mines, "mine")}${allowed ? `. It has ${range}` : ""}.`;
  },

  paste: "Paste",
  pasteTitle: "Paste a position",
  pasteHint:
    "A line for each row: 0 to 8 for an open cell, a dot or H for a covered one, and F for a flag. Put width x height x mines above it.",
  analyse: "Analyse",
  fresh: "New",
  newTitle: "New position",
  begin: "Start with all cells covered",
  share: "Share",
  shareTitle: "Share this position",
  link: "Link",
  asText: "As text",
};

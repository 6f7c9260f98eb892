import type { Pattern } from "../../../generated/protocol";

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;
const others = (n: number): string =>
  n === 0 ? "no other cell" : `only ${count(n, "other cell")}`;

export const words = {
  patterns: {
    needs_all: "A number that needs all its cells",
    has_all: "A number with all its mines",
    one_one: "1-1 pattern",
    one_two: "1-2 pattern",
    one_two_one: "1-2-1 pattern",
    one_two_two_one: "1-2-2-1 pattern",
    pair: "Two numbers compared",
    counting: "Counting mines",
    deep: "Several numbers at once",
  } satisfies Record<Pattern, string>,
  reduced: (pattern: string): string => `${pattern}, less known mines`,
  page: (page: number, pages: number): string => `${page}/${pages}`,
  back: "Previous step",
  next: "Next",
  skip: "Skip to the answer",

  whereToLook: "Where to look",
  look: (numbers: number): string =>
    `See what the ${numbers === 1 ? "number in the purple frame tells" : "numbers in the purple frames tell"} you`,
  lookAtCounter: "Look at how many mines are left",
  suspectFlag: "One of the flags is wrong",
  wrongFlag: "The flag on it is wrong",
  provenMines: "What the numbers prove",
  gathered: (mines: number, safe: number): string =>
    `The numbers prove ${count(mines, "mine")}, in red diamonds${safe ? `, and ${count(safe, "safe cell")}, in blue circles` : ""}`,

  /** The end of a sentence that gives a reason. */
  so: (cells: number, isMine: boolean): string => {
    if (isMine) return cells === 1 ? "the red diamond is a mine" : "the red diamonds are mines";
    return cells === 1 ? "the blue circle is safe" : "the blue circles are safe";
  },
  needsAll: (digit: string, so: string): string =>
    `The ${digit} in the purple frame has only ${count(Number(digit), "cell")} that can hold a mine, so ${so}`,
  hasAll: (digit: string, so: string): string =>
    `The ${digit} in the purple frame already has ${digit === "1" ? "its mine" : "all its mines"}, so ${so}`,
  /** The two numbers have `shared` mines in the cells that both touch, and `more` has `own` others. */
  pairMine: (more: string, fewer: string, shared: number, own: number, so: string): string =>
    `The ${fewer} in the dashed frame allows at most ${count(shared, "mine")} in the striped cells. The ${more} in the solid frame needs ${own} more and has ${others(own)}, so ${so}`,
  pairSafe: (more: string, fewer: string, shared: number, own: number, so: string): string =>
    `The ${more} in the solid frame has ${others(own)}, so it puts ${count(shared, "mine")} in the striped cells. That completes the ${fewer} in the dashed frame, so ${so}`,
  counter: (isMine: boolean, so: string): string =>
    `${isMine ? "There are as many mines left as cells" : "That is every mine on the board"}, so ${so}`,
  several: (so: string): string =>
    `Try each way to give the numbers in purple frames their mines. In all of them, ${so}`,
  withCounter: (hasNumbers: boolean, so: string): string =>
    `Try each way to place the mines that are left${hasNumbers ? " around the numbers in purple frames" : ""}. In all of them, ${so}`,
  givenMines: "Small diamonds are the mines found so far",
  givenSafe: "Blue dots are safe",

  /** For screen readers, which say where each shape is. */
  shapes: {
    number: "Purple frame",
    solid: "Solid frame",
    "other-number": "Dashed frame",
    shared: "Striped",
    mine: "Red diamond",
    safe: "Blue circle",
    "known-mine": "Small diamond",
    "known-safe": "Blue dot",
  },
  shapeAt: (shape: string, places: readonly string[], more: number): string =>
    `${shape}: ${places.join("; ")}${more ? `; and ${more} more` : ""}`,
};

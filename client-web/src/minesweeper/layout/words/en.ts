import { count } from "../../../base/words/en/count";
import type { AnalysisErrorCode } from "../../../base/words/en/errors";
import type { BoardFault, ReplayFlaw } from "../../../generated/protocol";

const place = ({ line, column }: { line: number; column: number }): string =>
  `line ${line}, column ${column}`;

function flaw(it: ReplayFlaw): string {
  switch (it.kind) {
    case "truncated":
      return "is cut short. Copy or download it again";
    case "version":
      return `is of version ${it.version}, which Minefield doesn't read`;
    case "bad_byte":
      return `is damaged at byte ${it.offset}`;
    case "bad_line":
      return `is damaged at line ${it.line}`;
    case "bad_mines":
      return "has a mine that is off the board or listed twice, or no safe cell";
    case "other_rules":
      return "was played with a rule that Minefield doesn't have";
    case "other_ending":
      return "states a result that its clicks don't lead to. It may be cut short or damaged";
    case "too_long":
      return "has too many moves, or lasts too long";
    case "nothing_opened":
      return "opens no cell";
  }
}

/** The end of a sentence. */
function fault(it: BoardFault): string {
  switch (it.kind) {
    case "too_large":
      return `a board file has at most ${it.most_bytes / 1024} KiB`;
    case "size":
      return `a board has sides of 2 to 100, and this one is ${it.cols}×${it.rows}`;
    case "no_safe_cell":
      return "it has only mines, and at least one cell must be safe";
    case "no_grid":
      return "there is no grid. Write a line for each row, with * for a mine and a dot for a safe cell";
    case "unknown_symbol":
      return `${place(it)}: '${it.found}' is not a cell. Write * or x for a mine, and a dot for a safe cell`;
    case "empty_cell":
      return `${place(it)}: a cell is empty. Write a dot for a safe cell`;
    case "ragged":
      return `line ${it.line} has ${count(it.found, "cell")}, but line ${it.model} has ${it.expected}`;
    case "two_blanks":
      return `${place(it)}: '${it.found}' and '${it.other}' are both used, so one of them may be a mine. Write * for every mine, and a dot for every safe cell`;
    case "wrong_number":
      return `${place(it)}: the cell says ${it.found}, but it touches ${count(it.actual, "mine")}`;
    case "wrong_heading":
      return `line ${it.line} gives another size than the grid's, which is ${it.cols}×${it.rows} with ${count(it.mines, "mine")}`;
    case "empty":
      return "it is empty";
    case "two_boards":
      return `line ${it.line} may begin a second board. Give one board, with no gap between its rows`;
    case "rule_or_row":
      return `line ${it.line} could be a rule or a row. Remove it, or write the size above the grid, as in 30x16x99`;
    case "blank_or_zero":
      return `${place(it)}: a blank could be a cell with no mine around it. Write 0 there, or remove it`;
    case "long_number":
      return `${place(it)}: a cell has more than one digit`;
    case "unclosed":
      return `${place(it)}: this bracket is never closed, so rows may be missing`;
    case "bad_json":
      return `${place(it)}: the JSON is broken or cut short here, or repeats a key`;
    case "bad_field":
      return `the JSON's "${it.field}" is missing, or doesn't fit the board`;
    case "position":
      return "this is a game in progress, which doesn't say where the mines are";
    case "no_position":
      return "there is no position. Write a line for each row, with a dot for a covered cell";
    case "not_in_position":
      return `${place(it)}: '${it.found}' is not a cell. Write 0 to 8 for an open cell, F for a flag, and either a dot or H for every covered cell`;
    case "wrong_position_size":
      return `line ${it.line} gives another size than the position's, which is ${it.cols}×${it.rows}`;
    case "wrong_length":
      return `it isn't text, and its length of ${count(it.bytes, "byte")} is wrong for an MBF or ABF file with its header`;
    case "bad_mine":
      return `the mine at byte ${it.offset} is off the board, or is listed twice`;
    case "not_a_replay":
      return "it isn't an AVF, EVF, MVF, RAWVF or RMV replay";
    case "replay":
      return `this ${it.format.toUpperCase()} file ${flaw(it.flaw)}`;
  }
}

export const words = {
  fault,
  refusals: {
    analysis_off: "The analysis board is switched off on this server.",
    still_competing:
      "The analysis board is closed to you during a daily or a rated race. Finish it or resign first.",
  } satisfies Record<AnalysisErrorCode, string>,
  analyse: "Open on the analysis board",
  preview: "The board as it was read",
  previewHint: "The board is shown here before you play it.",
  noStart: "Any start would clear this board at once, so it can't be raced.",
  openStart: "Open a safe start",
  openStartHint: "Otherwise the first click can hit a mine. A race always has one.",
  unranked: "A game on a chosen board is never ranked.",
  go: "Play this board",
  file: "An MBF, ABF or text file",
  paste: "Or paste a grid",
  pasteHint:
    "A line for each row: * or x for a mine, and a dot for a safe cell. JSON and emoji work too.",
};

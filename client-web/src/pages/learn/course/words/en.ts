import { count } from "../../../../base/words/en/count";
import type { Lesson } from "../../../../generated/protocol";
import type { Slip } from "../play";

interface LessonText {
  title: string;
  /** One for each step. `why` is the reasoning that `say` leaves to the player. */
  steps: { say: string; why?: string }[];
  /** What to remember. */
  moral: string;
}

const lessons: Record<Lesson, LessonText> = {
  numbers: {
    title: "Read a number",
    steps: [
      {
        say: "Mines hide under some of these cells. You win by digging all the others. Your first dig is always safe.",
      },
      {
        say: "A number counts the mines in the eight cells around it. The 1 in the purple frame touches only one covered cell, so that is its mine. A flag marks it.",
      },
      {
        say: "Your turn. Where is the mine of the framed 1?",
        why: "Cells that meet at a corner touch too. The framed 1 touches just one covered cell, so the mine is there.",
      },
      {
        say: "And the mine of this 1?",
        why: "Seven of the eight cells around the framed 1 are open. The eighth must be its mine.",
      },
    ],
    moral: "A 1 that touches only one covered cell shows you a mine.",
  },
  flags: {
    title: "Flags show what is safe",
    steps: [
      {
        say: "The framed 1 already has its mine, under the flag. It can't have a second, so the other covered cell that it touches is safe.",
      },
      {
        say: "Your turn. One mine counts for every number that touches it. What does this 1 tell you?",
        why: "The framed 1 touches the flag, so it has its mine. Its other covered cell is safe.",
      },
      {
        say: "This 1 doesn't touch the flag. Where is its mine?",
        why: "The framed 1 touches no flag and only one covered cell, so that cell is a mine.",
      },
      {
        say: "Now count the flags around the 2.",
        why: "The 2 touches two flags, so it has both its mines. Its other covered cells are safe.",
      },
    ],
    moral: "When a number has all its mines, the rest of its cells are safe.",
  },
  "big-numbers": {
    title: "Bigger numbers",
    steps: [
      {
        say: "Every number works like a 1. The framed 2 needs two mines and touches only two covered cells, so both are mines.",
      },
      {
        say: "Your turn. How many mines does the 3 still need?",
        why: "The 3 touches two flags and one more covered cell. It needs that one too.",
      },
      {
        say: "Does this 2 need any more mines?",
        why: "The framed 2 touches two flags already, so its third cell is safe.",
      },
      {
        say: "And this 2?",
        why: "The framed 2 touches only one flag. Its second mine has just one place to be.",
      },
    ],
    moral: "Ask each number two things. Does it need all its cells? Does it have all its mines?",
  },
  chords: {
    title: "Chords: dig many at once",
    steps: [
      {
        say: "The framed 1 has its flag, so its six other covered cells are safe. Press the number itself and they all open. That move is called a chord.",
      },
      {
        say: "A chord needs its flags first. Find the mine of this 1.",
        why: "The framed 1 touches only one covered cell, so that is its mine.",
      },
      {
        say: "Now the framed 2 has both its flags. Open the rest of its cells in one move.",
        why: "The 2 has two flags, so a chord on it digs all its other cells.",
      },
    ],
    moral:
      "A chord trusts your flags. If one is wrong it digs a mine, so flag only what you have proven.",
  },
  "whole-board": {
    title: "Clear a whole board",
    steps: [
      {
        say: "You know enough to win a game. Start anywhere in a real one; here, take the corner.",
      },
      {
        say: "An empty cell has no mines around it, so its neighbours open by themselves. Now look where the covered cells make a corner.",
        why: "The framed 1 touches only one covered cell, so that is its mine.",
      },
      {
        say: "After each flag, look at the numbers beside it.",
        why: "The framed 1 has its flag, so its other covered cells are safe.",
      },
      {
        say: "Each new number is a new clue. You can dig one cell at a time, or chord.",
        why: "This 1 touches the same flag, so its other covered cells are safe.",
      },
      {
        say: "Another corner has appeared.",
        why: "The framed 1 touches no flag and only one covered cell, so that is a mine.",
      },
      {
        say: "Use the new flag.",
        why: "The framed 1 has its flag, so its other covered cell is safe.",
      },
      {
        say: "One safe cell is left. You needn't flag the last mines to win.",
        why: "The framed 1 has its flag, so its other covered cell is safe.",
      },
    ],
    moral:
      "You can now play Beginner boards. The next lessons are for when no single number helps.",
  },
  "one-one": {
    title: "The 1-1 pattern",
    steps: [
      {
        say: "No number here helps alone, so take two. The 1 at the edge has its mine in one of two cells. The next 1 touches both, so that is its mine too, and its third cell is safe.",
      },
      {
        say: "Your turn. Patterns work in any direction.",
        why: "The 1 at the edge has its mine in two cells that the next 1 also touches. So the third cell of that 1 is safe.",
      },
      {
        say: "This row has a 1-1 at each end.",
        why: "Count along the covered cells from each edge. The first two hold one mine, so the third is safe.",
      },
      {
        say: "Back to one number. What is left for this 1?",
        why: "The framed 1 now touches only one covered cell, so that is its mine.",
      },
    ],
    moral: "1-1 from an edge: the third cell is safe.",
  },
  "one-two": {
    title: "The 1-2 pattern",
    steps: [
      {
        say: "The 2 touches three covered cells, and shares two of them with the 1. The 1 allows only one mine there. So the other mine of the 2 is in its third cell.",
      },
      {
        say: "Away from an edge you learn more. The cell that only the 2 touches is a mine, as before. Its other mine is in a shared cell and completes the 1. So the cell that only the 1 touches is safe.",
      },
      {
        say: "Your turn. Which cell does only the 2 touch, and which only the 1?",
        why: "The two shared cells hold exactly one mine. So the cell past the 2 is a mine, and the cell past the 1 is safe.",
      },
    ],
    moral: "1-2 along a wall of covered cells: a mine past the 2, and a safe cell past the 1.",
  },
  "one-two-one": {
    title: "The 1-2-1 pattern",
    steps: [
      {
        say: "1-2-1 is the 1-2 pattern twice. Take one half first: the cell past the 2 is a mine, and the cell past the 1 is safe.",
      },
      {
        say: "Now the other half. The new flag helps.",
        why: "The framed 1 has its flag, so its other cells are safe. That leaves one cell for the second mine of the 2.",
      },
      {
        say: "Your turn: a whole 1-2-1 at once.",
        why: "Each 1 has a mine straight beside it. The cell beside the 2 is safe, and so is the cell past each end.",
      },
    ],
    moral: "1-2-1: the mines are beside the 1s.",
  },
  "one-two-two-one": {
    title: "The 1-2-2-1 pattern",
    steps: [
      {
        say: "This is two 1-2 patterns, back to back. In the first, the cell that only the 2 touches is a mine.",
      },
      {
        say: "The other end is its mirror image. Then see what the 1s have left.",
        why: "Each 2 has a mine straight beside it. Those complete both 1s, so the cells beside the 1s are safe.",
      },
      {
        say: "Your turn: a whole 1-2-2-1 in a longer wall.",
        why: "The mines are straight beside the 2s. They complete both 1s, so every other cell that a framed 1 touches is safe.",
      },
    ],
    moral: "1-2-2-1: the mines are beside the 2s.",
  },
  reduction: {
    title: "Subtract the flags",
    steps: [
      {
        say: "Each framed 2 touches the flag, so each needs only one more mine. This 2-2 is a 1-1 in disguise, and the third cell from the edge is safe.",
      },
      {
        say: "Your turn. Take the flag away from any number that touches it. Which pattern is left?",
        why: "The 3 touches the flag, so it needs two more. That makes a 1-2, and the cell past the 3 is a mine.",
      },
      {
        say: "And this 2-3-2?",
        why: "All three touch the flag, which leaves 1-2-1. The mines are beside the framed 2s, and the other cells are safe.",
      },
    ],
    moral:
      "Take the known mines from each number, then look for a pattern. This is called reduction.",
  },
  holes: {
    title: "A hole in the wall",
    steps: [
      {
        say: "The framed 1 in the row has its mine on one side of the hole or the other. The 1 in the hole touches both sides, so that is its mine too. The three cells behind it are safe.",
      },
      {
        say: "Your turn. How many of the 4's mines can be at the sides of the hole?",
        why: "The framed 1 allows one mine at the sides. The 4 needs three more, and has just three other cells.",
      },
      {
        say: "One more, turned round.",
        why: "Both framed 1s share one mine, at the sides of the hole. So the three cells behind the hole are safe.",
      },
    ],
    moral: "If one number's cells all touch another number, subtract the first from the second.",
  },
  counting: {
    title: "Count the mines",
    steps: [
      {
        say: "No number touches the covered cells. But the counter above the board shows the mines that you haven't flagged. It says 0, so they are all safe.",
      },
      {
        say: "Your turn. One mine is left. Where must it be, and where can't it be?",
        why: "The last mine is in one of the two cells that the framed 1 touches. So the corner is safe.",
      },
      {
        say: "Two mines are left. How many do the framed numbers need?",
        why: "Each framed 1 needs a mine of its own, and that makes two. So both corners are safe.",
      },
    ],
    moral: "Near the end, the counter is one more number to read.",
  },
  endings: {
    title: "Endings that the counter decides",
    steps: [
      {
        say: "The framed 1s could have a mine each, or share one. The counter says that only one is left. So they share it, and the other cells are safe.",
      },
      {
        say: "Your turn. The same shape, but look at the counter.",
        why: "A shared mine and the corner would make only two. Three are left, so each 1 has its own, the corner is the third, and the shared cell is safe.",
      },
    ],
    moral: "Before you guess in an ending, count the mines that each possibility needs.",
  },
  guessing: {
    title: "When you must guess",
    steps: [
      {
        say: "Sometimes nothing can be proven, but guesses still differ. The 1 spreads one mine over eight cells: 13% each. Around the 4, half of the cells are mines. Here you only choose, and nothing opens.",
      },
      {
        say: "Your turn. Four mines are left. Is it safer beside the 2, or away from it?",
        why: "Two of the three cells beside the 2 are mines. The other two mines are spread over sixteen cells, so those are far safer.",
      },
      {
        say: "One mine, two cells, and every number touches both. Which is safer?",
        why: "Neither: it is a coin toss, and no later clue can settle it. Guess at once, and don't blame yourself if it goes wrong.",
      },
    ],
    moral:
      "Look everywhere for a safe cell first. If there is none, guess where the mines are thinnest.",
  },
  "saving-clicks": {
    title: "Save clicks",
    steps: [
      {
        say: "Fast players don't hurry: they click less. A flag costs a click, and pays when it allows a big chord. This one will.",
      },
      {
        say: "Both framed 1s now have their flag. Which chord opens more?",
        why: "One framed 1 touches a single covered cell, and the other touches six. A flag and a chord open six cells in two clicks.",
      },
      {
        say: "The framed 1s prove a mine and one safe cell. Open that cell in a single click.",
        why: "The 1 at the corner shows the mine, which completes the other 1. A flag and a chord would take two clicks, so keep the mine in your head and dig.",
      },
    ],
    moral: "Flag when the chord opens three cells or more. Otherwise just dig.",
  },
};

const slips: Record<Slip, (percent: number) => string> = {
  notTheStart: () => "In a real game you can start anywhere. For this lesson, dig the blue circle.",
  digsMine: () => "That is a mine, and would end a real game. Try again.",
  flagsSafe: () => "That cell is safe, so it needs a dig, not a flag. Try again.",
  unproven: () => "These clues don't settle that cell, so that would be a guess. Try again.",
  elsewhere: () => "No framed number touches that cell, so they say nothing about it. Try again.",
  alreadyOpen: () => "That cell is already open. Choose a covered one.",
  flagIsRight: () => "That flag is right, so leave it there.",
  needlessFlag: () => "It is a mine, but this flag costs a click and saves none. Try again.",
  notAChord: () => "This step needs one move only: a chord on a framed number. Try again.",
  smallerChord: () => "That chord is safe, but the other opens more. Try again.",
  riskier: (percent) =>
    `That cell is a mine ${percent}% of the time, and others are safer. Try again.`,
  notAChoice: () =>
    "No mine is certain here, so a flag would be a guess too. Choose a cell to dig.",
};

/** What is left to do, by how many cells it takes. */
type Orders = Record<"flag" | "dig" | "chord" | "guess", (cells: number) => string>;

const shown: Orders = {
  flag: (cells) => (cells === 1 ? "Flag the red diamond" : "Flag the red diamonds"),
  dig: (cells) => (cells === 1 ? "Dig the blue circle" : "Dig the blue circles"),
  chord: () => "Chord the blue circle",
  guess: () => "Dig any dashed circle",
};

const unshown: Orders = {
  flag: (cells) => `Flag ${count(cells, "mine")}`,
  dig: (cells) => `Dig ${count(cells, "safe cell")}`,
  chord: () => "Make one chord",
  guess: () => "Dig where the risk is lowest",
};

export const words = {
  lessons,
  slips,
  shown,
  unshown,
  right: "Right.",
  finished: "Lesson finished.",
  place: (lesson: number, lessons: number, step: number, steps: number): string =>
    `Lesson ${lesson} of ${lessons} · Step ${step} of ${steps}`,
};

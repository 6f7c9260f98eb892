import { count } from "../../../base/words/en/count";

export const words = {
  title: "Learn to play",
  pitch: (lessons: number): string => `${lessons} lessons of about a minute, played on the board.`,
  allFinished: "You have finished the course. Time for a real board, or some puzzles.",
  start: "Start the first lesson",
  goOn: (lesson: string): string => `Continue: ${lesson}`,
  playNow: "Play a game",
  parts: { basics: "The basics", patterns: "Patterns", winning: "Winning more" },
  finished: "Finished",
  allLessons: "All lessons",
  instructions: "Instructions",
  showMe: "Show me",
  next: "Next",
  nextLesson: "Next lesson",
  finishCourse: "Finish",

  how: {
    touch: {
      dig: "Tap a cell to dig it",
      flag: "Press and hold a cell, then let go, to flag it",
      chord: "Tap the number to chord",
    },
    flagTouch: {
      dig: "Press and hold a cell, then let go, to dig it",
      flag: "Tap a cell to flag it",
      chord: "Tap the number to chord",
    },
    mouse: {
      dig: "Click a cell to dig it",
      flag: "Right-click a cell to flag it",
      chord: "Click the number to chord",
    },
    chordByMiddleClick: "Middle-click the number to chord",
    keys: {
      move: (keys: string): string => `${keys} move`,
      dig: (key: string): string => `${key} digs`,
      flag: (key: string): string => `${key} flags`,
      chord: (key: string): string => `${key} chords`,
    },
  },
  /** For screen readers, which say where each shape is. */
  shapes: {
    number: "Purple frame",
    mine: "Red diamond",
    safe: "Blue circle",
    guess: "Dashed circle",
  },
  shapeAt: (shape: string, places: readonly string[]): string => `${shape}: ${places.join("; ")}`,

  puzzles: {
    title: "Puzzles",
    pitch: "As many as you like, at your level",
    pattern: "Pattern",
    anyPattern: "Any pattern",
    ownRating: (rating: number): string => `Puzzle rating ${rating}`,
    find: (cells: number): string => `Find the ${count(cells, "cell")} that can be proven.`,
    findInArea: (cells: number): string =>
      `Find the ${count(cells, "yellow cell")} that can be proven.`,
    corners: (first: string, last: string): string =>
      `They are the covered cells from ${first} to ${last}.`,
    rules: "Dig the safe ones and flag the mines. Nothing opens: each only gets a mark.",
    unmarking: "Do it again to take a mark off",
    tally: (marked: number, cells: number): string => `${marked} of ${cells} marked`,
    markedSafe: "Marked safe",
    markedMine: "Marked as a mine",
    unmarked: "Mark taken off",
    givenFlag: "That flag is right, and isn't part of the answer.",
    outsideArea: "This puzzle asks only about the yellow cells.",
    gone: "That puzzle can't be answered any more.",
    check: "Check",
    giveUp: "Show the solution",
    hideProof: "Back",
    next: "Next puzzle",
    solved: "Solved",
    unsolved: "Not quite",
    solution: "The solution",
    ratingChange: (change: string): string => `Rating ${change}`,
    guessed: (cells: number): string =>
      cells === 1
        ? "Nothing proves the cell in the dashed circle, so that was a guess"
        : "Nothing proves the cells in dashed circles, so those were guesses",
    swapped: (cells: number): string =>
      `You had safe and mine the wrong way round in ${count(cells, "cell")}`,
    solutionShapes: "Blue circles are safe, and red diamonds are mines",
    hardest: (pattern: string): string => `Hardest step: ${pattern}`,
    rating: (rating: number): string => `Rated ${rating}`,
  },

  mistakes: {
    title: "Your mistakes",
    pitch: "Second tries at your own games",
    counted: (unsolved: number): string => `Your mistakes (${unsolved})`,
    left: (unsolved: number): string =>
      `In one of your games, you could have done better here. ${unsolved} to solve.`,
    none: "No mistakes to solve",
    howTo:
      "If you dig a mine that could be proven, or guess when a cell was safe, the position waits for you here.",
    withheld:
      "Some are from a board that is being played again. They come back when that game is over.",
    comesBack: "This one will come back until you solve it",
    game: "Watch that game",
  },

  profile: {
    title: "Patterns you miss",
    about: "Only you can see this. Choose a pattern to practise it.",
    columns: ["Pattern", "Missed in games", "Puzzles solved"],
    solvedOf: (solved: number, tried: number): string => `${solved} of ${tried}`,
  },
};

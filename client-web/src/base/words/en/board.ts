function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

export const board = {
  label: (rows: number, cols: number): string => `Board, ${rows} rows by ${cols} columns`,
  help: (move: string, dig: string, flag: string, neighbours: string, frontier: string): string =>
    `${move} move. ${dig} digs, ${flag} flags, ${neighbours} reads the neighbours, and ${frontier} goes to the next unfinished number.`,
  spaceKey: "Space",
  flagMode: "Flag mode",
  /** Beside a held cell: what letting go will do. */
  onRelease: {
    reveal: "Dig",
    chord: "Chord",
    flag: "Flag",
    question: "?",
    clear: "Clear",
  } as Record<string, string>,

  /** By symbol. A number is its own name. */
  states: {
    ".": "Covered",
    "0": "Empty",
    F: "Flag",
    "?": "Question mark",
    X: "Exploded mine",
    "*": "Mine",
    W: "Wrong flag",
    C: "Claimed mine",
    R: "Red team's mine",
    B: "Blue team's mine",
  } as Record<string, string>,
  /** Clockwise. */
  directions: [
    "above",
    "above right",
    "right",
    "below right",
    "below",
    "below left",
    "left",
    "above left",
  ],
  place: (row: number, col: number): string => `row ${row}, column ${col}`,
  cell: (state: string, place: string): string => `${state}, ${place}`,
  group: (name: string, members: readonly string[]): string => `${name}: ${members.join(", ")}`,
  sentences: (lines: readonly string[]): string => `${lines.join(". ")}.`,
  youOpened: (cells: number): string => `Opened ${count(cells, "cell")}`,
  youHitMine: (place: string): string => `You hit a mine at ${place}`,
  theyHitMine: (name: string, place: string): string => `${name} hit a mine at ${place}`,
  theyMoved: (name: string, opened: number, flagged: number): string => {
    const deeds = [
      opened > 0 && `opened ${count(opened, "cell")}`,
      flagged > 0 && `placed ${count(flagged, "flag")}`,
    ];
    return `${name} ${deeds.filter(Boolean).join(" and ")}`;
  },
  pinged: (name: string, place: string): string => `${name} points at ${place}`,
  someone: "A player",
  players: (n: number): string => count(n, "player"),
  chordUnmatched: (needed: number, marked: number): string =>
    `Needs ${count(needed, "flag")} around it, and has ${marked}`,
  noMoves: "You can't move now",

  actions: {
    up: "Move up",
    down: "Move down",
    left: "Move left",
    right: "Move right",
    dig: "Dig",
    flag: "Flag",
    chord: "Chord",
    neighbours: "Read the neighbours",
    frontier: "Next unfinished number",
    nearest: "Nearest unfinished edge",
    leftEdge: "To the left edge",
    rightEdge: "To the right edge",
    topEdge: "To the top edge",
    bottomEdge: "To the bottom edge",
    ping: "Point at a cell",
    lastPing: "Go where someone pointed",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit to screen",
    pause: "Pause",
    restart: "Restart a solo game",
  },

  chanceOfMine: (chance: string): string => `${chance} chance of a mine`,
};

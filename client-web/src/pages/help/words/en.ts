export const words = {
  title: "How to play",
  goal: "Open every cell that hides no mine. The first is always safe.",
  course: "Or learn on the board, in lessons of a minute",
  steps: {
    dig: {
      title: "1. Read the numbers",
      text: "A number counts the mines in the eight cells around it.",
      picture: "A 1 that touches only one covered cell",
    },
    flag: {
      title: "2. Flag the mines",
      text: "A 1 that touches only one covered cell has found its mine. Flag it.",
      picture: "That cell, flagged",
    },
    chord: {
      title: "3. Open the rest",
      text: "Once a number has all its flags, click it to open its other neighbours: a chord.",
      picture: "A safe cell opened beside the flag",
    },
  },
  controls: "Controls",
  columns: ["Action", "Mouse", "Touch", "Keys"],
  ways: {
    dig: { action: "Open", mouse: "Click", touch: "Tap" },
    flag: { action: "Flag", mouse: "Right click", touch: "Long press" },
    chord: { action: "Chord", mouse: "Click a number", touch: "Tap a number" },
    pan: { action: "Move about", mouse: "Wheel", touch: "Drag" },
    zoom: { action: "Zoom", mouse: "Ctrl and wheel", touch: "Pinch" },
    ping: { action: "Point", mouse: "Alt and click", touch: "The pin, then tap" },
    restart: { action: "New board", mouse: "Click the face", touch: "Tap the face" },
  },
  chordByDoubleClick: "Double click a number",
  chordByMiddleClick: "Middle click a number",
  holding: (seconds: number): string =>
    `A long press shows a ring after ${seconds} s, and acts when you let go. To call it off, slide your finger away. The Dig and Flag switch beside the board swaps a tap and a long press.`,
  allKeys: "All keys",
  keysHint: "Keys act on the ringed cell, or the one under the mouse. Change them in Preferences.",
  withOthers: "With other people",
  modes: (pingKey: string): { name: string; meaning: string }[] => [
    {
      name: "Play together",
      meaning: `Everyone digs on one board, and shares its lives. Point at a cell and press ${pingKey} to say “look here”.`,
    },
    {
      name: "Race",
      meaning:
        "Everyone has a board, and the fastest clear wins. A mine costs a life, and freezes you for a moment.",
    },
    {
      name: "Watch",
      meaning: "Every room has a second link, under “Invite”, for people who only want to watch.",
    },
  ],
  figures: "The figures after a game",
};

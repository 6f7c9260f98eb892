export const help = {
  title: "How to play",
  goal: "Open every cell that hides no mine. The first is always safe.",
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
  controlsTable: [
    ["Action", "Mouse", "Touch", "Keyboard"],
    ["Open", "Click", "Tap", "Enter"],
    ["Flag", "Right click", "Long press", "F"],
    ["Chord", "Click a number", "Tap a number", "C"],
    ["New board", "Click the face", "Tap the face", "F2"],
  ],
  controlsHint:
    "Arrow keys move over the board. Preferences lists every key, and lets you change them.",
  withOthers: "With other people",
  modes: [
    {
      name: "Play together",
      meaning:
        "Everyone digs on one board, and shares its lives. Point at a cell and press P to say “look here”.",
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

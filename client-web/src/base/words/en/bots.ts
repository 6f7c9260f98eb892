export const bots = {
  add: "Add a bot",
  seat: "Seat this bot",
  remove: (name: string): string => `Remove ${name}`,
  label: "Bot",
  strength: "Strength",
  strengths: {
    novice: { name: "Novice bot", detail: "Slow, and often slips" },
    regular: { name: "Regular bot", detail: "Steady, and seldom slips" },
    master: { name: "Master bot", detail: "Fast and sure" },
    champion: { name: "Champion bot", detail: "Close to record pace" },
  },
  fairness: "A bot sees only what a player in its seat would see, and never ranks.",
  tooMany: (most: number): string =>
    `A room takes at most ${most} bots. Remove one to add another.`,
};

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ordinal = (n: number): string => n + (SUFFIXES[ordinals.select(n)] ?? "th");

export const race = {
  start: "Start the race",
  rematch: "Rematch",
  nextQuick: "Join the next race",
  seeking: "Looking for a rival…",
  startsIn: (seconds: number): string => `Starting in ${seconds} s`,
  tooLate: "This race began without you.",
  getReady: "Get ready",
  go: "Go!",
  place: (place: number, racers: number): string => `${ordinal(place)} of ${racers}`,
  frozen: "Frozen",
  frozenFor: (seconds: number): string => `Frozen for ${seconds} s`,
  closing: "Seconds until the race closes",
  closesIn: (seconds: number): string => `The race closes in ${seconds} seconds`,
  resign: "Resign",
  confirmResign: { title: "Give up this game?", text: "You will be placed last.", verb: "Resign" },
  outcomes: {
    cleared: "Cleared",
    out_of_lives: "Out",
    resigned: "Resigned",
    unfinished: "Unfinished",
  },
  view: "View",
  views: { results: "Results", own: "My board", wall: "Racers" },
  follow: (name: string): string => `Show the board of ${name}`,
  enlarge: "Enlarge",
  allBoards: "All boards",
  chooseBoards: "Choose boards to watch with the eyes in the list of players.",
  boardsHidden: "Boards are hidden in this race.",
  /** A spectator has no place. */
  verdict: (place?: number): string =>
    place === 1 ? "You won!" : place ? `You came ${ordinal(place)}` : "The race is over",
  racer: "Racer",
  result: "Result",
  score: "Score",
  points: (count: number): string => `${count} ${count === 1 ? "pt" : "pts"}`,
  chart: "Progress over time",
};

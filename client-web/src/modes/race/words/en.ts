import { ordinal } from "../../../base/words/en/ordinal";

export const words = {
  leaderboard: {
    title: "Race ratings",
    about: "From quick races only. Leaving a race counts as last place.",
  },
  frozen: "Frozen",
  frozenFor: (seconds: number): string => `Frozen for ${seconds} s`,
  closing: "Seconds until the race closes",
  closesIn: (seconds: number): string => `The race closes in ${seconds} seconds`,
  outcomes: {
    cleared: "Cleared",
    out_of_lives: "Out",
    resigned: "Resigned",
    unfinished: "Unfinished",
  },
  view: "View",
  views: { results: "Results", teams: "Teams", own: "My board", wall: "Racers" },
  follow: (name: string): string => `Show the board of ${name}`,
  enlarge: "Enlarge",
  allBoards: "All boards",
  chooseBoards: "Choose boards to watch with the eyes in the list of players.",
  boardsHidden: "Boards are hidden in this race.",
  verdict: (place: number): string => (place === 1 ? "You won!" : `You came ${ordinal(place)}`),
  teamVerdict: (place: number): string =>
    place === 1 ? "Your team won!" : `Your team came ${ordinal(place)}`,
  draw: "A draw for first place",
  isOver: "The race is over",
  racer: "Racer",
  result: "Result",
  points: "Points",
  overall: "Overall",
  confirmReset: {
    title: "Reset the scores?",
    text: "Everyone starts again from 0 points.",
    verb: "Reset",
  },
  chart: "Progress over time",
  sideBySide: "Side by side",
  reviewOf: (name: string): string => `Review the board of ${name}`,
  boardOf: (name: string): string => `The board of ${name}`,

  wins: (name: string): string => `${name} wins the race`,
  stillRacing: (count: number, all: number): string => `${count} of ${all} racing`,
  cellsHidden: "These boards show only how much is open, not where.",
  happenings: {
    leads: (name: string): string => `${name} takes the lead`,
    passes: (name: string, passed: string): string => `${name} passes ${passed}`,
    finishes: (name: string, place: number): string => `${name} finishes ${ordinal(place)}`,
    mine: (name: string): string => `${name} hits a mine`,
    out: (name: string): string => `${name} is out`,
  },

  team: "Team",
  teamBoard: "Our board",
  teamChat: "Rivals read this only once they have finished.",

  rating: "Rating",
  races: "Races",
  profileRating: "Race rating",
};

import { ordinal } from "../../../../base/words/en/ordinal";

export const words = {
  personalBest: "A new personal best!",
  teamBest: "A new best for this team!",
  serverRecord: "A new server record!",
  faster: (by: string, before: string): string => `${by} faster than your ${before}`,
  firstRanked: "Your first time on this leaderboard",
  place: (rank: number, total: number): string =>
    `${ordinal(rank)} of ${total.toLocaleString("en")}`,
  onLeaderboard: (place: string): string => `${place} on the leaderboard`,
  holdsRecord: "The fastest on this server",
  week: (place: string): string => `Your best this week: ${place}`,
  fastestToday: "The fastest of the day so far",
  measures: {
    no_flag: "Best without flags",
    bbbv_per_s: "Best 3BV/s",
    efficiency: "Best efficiency",
    mastery: "Most wins in 100 games",
    moves: "Fewest moves",
    rating: "Highest rating",
    stages: "Most stages",
  },
  fasterRun: "faster than before",
  figure: (name: string, value: string, change: string): string => `${name}: ${value} (${change})`,
  streaks: {
    wins: (length: number): string => `${length} wins in a row`,
    days: (length: number): string => `${length} days in a row`,
  },
  longest: (streak: string): string => `${streak}, your longest yet`,
};

import { count } from "../../../base/words/en/count";

export const words = {
  find: "Find a race",
  rules:
    "Everyone gets an equally hard board that needs no guess, and three lives. The race starts soon after a second player arrives.",
  next: "Join the next race",
  seeking: "Looking for a rival…",
  startsIn: (seconds: number): string => `Starting in ${seconds} s`,
  done: "Your result counts even if you go now.",
  tooLate: "This race began without you.",
  botOffer: "Nobody has come yet. You can go on waiting, or race a bot.",
  rating: (rating: number): string => `Your rating: ${rating}`,
  provisional: (races: number): string => `Provisional, after ${count(races, "race")}`,
  unrated: "Not rated: that takes two people.",
};

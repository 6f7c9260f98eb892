import { count } from "../../../base/words/en/count";

export const words = {
  afterRound: (played: number, rounds: number): string => `After round ${played} of ${rounds}`,
  rounds: (rounds: number): string => count(rounds, "round"),
  membersOnly: "Members only",
};

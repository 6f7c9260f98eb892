import type { words as en } from "./en";

export const words: typeof en = {
  afterRound: (played, rounds) => `已赛 ${played}/${rounds} 轮`,
  rounds: (rounds) => `${rounds} 轮`,
  membersOnly: "仅限成员",
};

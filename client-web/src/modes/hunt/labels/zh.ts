import type { words as en } from "./en";

export const words: typeof en = {
  name: "夺雷",
  detail: "雷就是奖品",
  paces: { turns: "轮流", live: "同时" },
  inTeams: "两队",
  start: "开始夺雷",
};

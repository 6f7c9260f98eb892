import type { words as en } from "./en";

export const words: typeof en = {
  personalBest: "刷新了个人纪录！",
  teamBest: "刷新了队伍纪录！",
  serverRecord: "刷新了全服纪录！",
  faster: (by, before) => `比之前的 ${before}快了 ${by}`,
  firstRanked: "首次登上这个排行榜",
  place: (rank, total) => `第 ${rank}/${total} 名`,
  onLeaderboard: (place) => `排行榜${place}`,
  holdsRecord: "全服最快",
  week: (place) => `本周个人最好成绩：${place}`,
  fastestToday: "目前是当天最快",
  measures: {
    no_flag: "盲扫最快",
    bbbv_per_s: "最高 3BV/s",
    efficiency: "最高效率",
    mastery: "百局最多胜场",
    moves: "最少步数",
    rating: "最高积分",
    stages: "最多关数",
  },
  fasterRun: "比以前更快",
  figure: (name, value, change) => `${name}：${value}（${change}）`,
  streaks: { wins: (length) => `${length} 连胜`, days: (length) => `连续 ${length} 天` },
  longest: (streak) => `${streak}，是你最长的一次`,
};

import type { words as en } from "./en";

export const words: typeof en = {
  teamNames: ["红队", "蓝队", "绿队", "橙队", "紫队", "青队", "粉队", "灰队"],
  joinTeam: "加入",
  leaveTeam: "退出",
  moveToTeam: "调整队伍",
  teamOf: (name) => `${name} 的队伍`,
  undecided: "尚未选队，开始时会平均分配。",
  tooFewForTeams: (teams) => `${teams} 支队伍至少需要 ${teams} 名玩家。`,
  shuffle: "随机分队",
  balance: "均衡分队",
  balanceHint: "按本房间的得分均衡分配",
};

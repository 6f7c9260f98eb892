import type { words as en } from "./en";

export const words: typeof en = {
  create: "创建房间",
  pace: "节奏",
  rules: {
    turns: "挖到雷就夺得它，并且可以再走一步；挖到安全格则轮到下一位。落后的一方可以用一次炸弹。",
    live: "所有人同时行动：给雷插旗即可夺得。插错旗或挖到雷会扣一分，并被短暂冻结。",
  },
  teamsHint: "队友的雷数合计。",
  changeTeams: "调整队伍",
  canWin: "仍有机会获胜",
  cannotWin: "已无法获胜",
  frozen: "被冻结",
  mistake: "扣一分，并被短暂冻结。",
  claimed: (name, place) => `${name} 夺得了${place}的雷。`,
  bomb: "炸弹",
  bombHint: "炸开 5×5 的格子并夺得其中的雷。落后时可用一次。",
  bombSpent: "炸弹已经用过了。",
  aim: "请选择 5×5 方块的中心。",
  aimByTouch: "点一下瞄准，再点一下投放。",
  bombed: (name, mines) => `${name} 的炸弹夺得了 ${mines} 颗雷。`,

  chance: (chance) => `是雷的概率为 ${chance}。`,
  wasBest: "没有更好的格子。",
  best: (chance) => `最好的机会是 ${chance}，见红色菱形。`,
  gaveAway: (proved, taken) => `这一步暴露了 ${proved} 颗雷，对手夺走了 ${taken} 颗。`,
  columns: ["玩家", "送出的雷", "错过确定的雷"],
  turningPoints: "送出最多的几步",
  turningPoint: (move, name, mines) => `第 ${move} 步：${name} 送出 ${mines} 颗雷`,
};

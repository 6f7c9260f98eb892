import type { words as en } from "./en";

export const words: typeof en = {
  ghost: "影子",
  ghostOf: (name) => `${name}的影子`,
  beat: (name) => (name ? `你能赢过${name}的影子吗？` : "你能赢过这个影子吗？"),
  cleared: (time) => `它用 ${time}扫完了棋盘。`,
  failed: (time) => `它坚持了 ${time}，没能扫完。`,
  aided: "那一局可以使用提示或撤销。",
  rules: [
    "雷的位置相同，起点也相同。第一次点击时开始计时。",
    "对局中只能看到影子的进度，结束后可以看到它的每一步。",
    "成绩不计入任何排行榜。",
  ],
  play: "接受挑战",
  unavailable: "无法显示",
  causes: {
    not_found: "没有这个挑战，或者原来的对局已被删除。请检查链接。",
    not_allowed: "原来的房间正在重玩这个棋盘，请稍后再来。",
  },

  you: "你",
  challenger: "挑战者",
  begin: "第一次点击会挖开标出的格子。",
  ahead: (time) => `领先 ${time}`,
  behind: (time) => `落后 ${time}`,
  further: "你走得更远",
  ghostCleared: "影子已扫完。",
  ghostFailed: "影子已出局。",

  verdicts: {
    faster: (gap) => `比影子快 ${gap}。`,
    slower: (gap) => `影子快了 ${gap}。`,
    level: () => "和影子一样快。",
    onlyOwn: () => "影子没能扫完这个棋盘，挑战成功。",
    onlyGhost: () => "影子扫完了这个棋盘，它赢了。",
    neither: () => "影子也没能扫完这个棋盘。",
  },
  watchBoth: "对比回放",
  ghostLabel: "影子",
  time: "用时",
  opened: "已挖开",
  review: "复盘",
  boardOf: (name) => `${name}的棋盘`,
  link: "这次对比的链接",
  linkShowsMines: "它会显示雷的位置，请只发给玩过这个棋盘的人。",
};

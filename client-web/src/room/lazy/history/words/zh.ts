import type { words as en } from "./en";

export const words: typeof en = {
  title: "房间历史",
  tonight: "目前战绩",
  line: (when, what) => `${when}：${what}`,
  together: (wins, losses, streak) =>
    `${wins} 胜${streak > 1 ? `（${streak} 连胜）` : ""} ${losses} 负`,
  winner: (name, wins, streak) => `${name} ${wins} 胜${streak > 1 ? `（${streak} 连胜）` : ""}`,
  games: (games) => `${games} 局`,
  bests: "最佳用时",
  past: "对局",
  wonBy: (names) => `${names.join("、")} 获胜`,
  results: { won: "胜", lost: "负", draw: "平局", aborted: "已中止", ended: "已结束" },
  none: "这里还没有结束的对局。",
  more: "显示更多",
};

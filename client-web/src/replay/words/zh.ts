import type { words as en } from "./en";

export const words: typeof en = {
  title: "回放",
  missing: "这里没有回放",
  missingWhy: "链接可能有误，或者这局游戏还没结束。",
  secret: "这个棋盘仍需保密",
  secretWhy: "还有人可以用它争取成绩，或者正在重玩它。请稍后再来。",
  failed: "回放加载失败",

  controls: "回放控制",
  play: "播放",
  pause: "暂停",
  back: "上一步",
  forward: "下一步",
  scrub: "时间",
  speed: "速度",
  link: "这段回放的链接",
  players: "玩家",
};

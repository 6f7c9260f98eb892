import type { words as en } from "./en";

export const words: typeof en = {
  confirm: {
    title: "暂停本局？",
    text: "暂停过的对局不参与用时排名。所有人的棋盘都会被遮住。",
    verb: "暂停",
  },
  costToRun: "本次闯关仍按关数排名，但不再比较用时。两关之间休息不受影响。",
  paused: "已暂停",
  pausedBy: (name) => `${name} 暂停了游戏`,
  resume: "继续",
  resumed: "暂停结束。",
};

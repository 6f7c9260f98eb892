import type { assist as en } from "../en/assist";

export const assist: typeof en = {
  setting: "辅助模式",
  settingHint: "可以提示和撤销。这些对局不计入排名。",
  hint: "提示",
  start: "随便打开一格：第一格总是安全的。",
  guess: (place, chance) =>
    `没有一定安全的格子。最值得猜的是${place}${chance ? `，有雷的概率是 ${chance}` : ""}。`,
  undo: "撤销",
  undone: (name) => `${name}撤销了一步。`,
  giveUp: "认输",
  paused: "最后一条命用完了。可以撤销这一步继续玩，或者认输查看地雷。",
};

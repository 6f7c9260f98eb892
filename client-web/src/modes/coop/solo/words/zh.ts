import type { words as en } from "./en";

export const words: typeof en = {
  classic: "经典",
  withKey: (name, key) => `${name}（${key}）`,
  options: "数据与选项",
  inviteHint: "邀请朋友来扫这个棋盘",
};

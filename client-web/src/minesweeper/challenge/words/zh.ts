import type { words as en } from "./en";

export const words: typeof en = {
  invite: "向朋友发起挑战",
  explanation: "拿到链接的人可以在同一个棋盘上和这局的影子比赛，打完之后才能看到雷和回放。",
  link: "挑战链接",
  tryIt: "打开挑战",
  unfit: "只有一个人独自打完、挖开过安全格的对局才能用来挑战，而且这个棋盘现在不能有人在玩。",
};

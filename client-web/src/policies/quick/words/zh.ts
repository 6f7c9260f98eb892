import type { words as en } from "./en";

export const words: typeof en = {
  find: "寻找对手",
  rules: "每人一个难度相同的无猜棋盘，三条命。第二名玩家加入后很快开始。",
  next: "参加下一场",
  seeking: "正在寻找对手…",
  startsIn: (seconds) => `${seconds} 秒后开始`,
  done: "现在离开，你的成绩也照样有效。",
  tooLate: "这场竞速已经开始了。",
  botOffer: "暂时还没有人来。你可以继续等待，或者和机器人比一场。",
  rating: (rating) => `你的积分：${rating}`,
  provisional: (races) => `暂定，已赛 ${races} 场`,
  unrated: "本场不计积分：至少要有两位真人选手。",
};

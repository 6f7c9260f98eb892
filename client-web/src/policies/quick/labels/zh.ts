import type { words as en } from "./en";

export const words: typeof en = {
  preset: { title: "快速竞速", detail: "随机匹配对手", go: "寻找对手" },
  rules: "每人一个难度相同的无猜棋盘，三条命。第二名玩家加入后很快开始。",
};

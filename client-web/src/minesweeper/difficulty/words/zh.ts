import type { words as en } from "./en";

export const words: typeof en = {
  any: "不限",
  needs: {
    easy: "一次看一个数字",
    medium: "要用 1-2 等定式",
    hard: "一两步深度推理",
    evil: "至少三步深度推理",
  },
  option: (name, needs) => `${name}：${needs}`,
  deep: "深度推理要同时看三个以上的数字，或者数雷。",
  ranks: "单人一条命时，它有自己的排行榜。",
  unranked: "指定推理难度后，只有困难和地狱的高级棋盘有排行榜。",
  tooSmall: (name, side) => `“${name}”要求宽度和高度都至少是 ${side}。`,
  tooSparse: (name, mines) => `在这个尺寸下，“${name}”至少需要 ${mines} 颗雷。`,
};

import type { words as en } from "./en";

const others = (n: number): string => (n === 0 ? "没有别的格子" : `只有 ${n} 个别的格子`);

export const words: typeof en = {
  patterns: {
    needs_all: "剩下的格子全是雷",
    has_all: "雷已找齐的数字",
    one_one: "1-1 定式",
    one_two: "1-2 定式",
    one_two_one: "1-2-1 定式",
    one_two_two_one: "1-2-2-1 定式",
    pair: "比较两个数字",
    counting: "数雷",
    deep: "同时看几个数字",
  },
  reduced: (pattern) => `${pattern}（减去已知的雷）`,
  page: (page, pages) => `${page}/${pages}`,
  back: "上一步",
  next: "下一步",
  skip: "直接看答案",

  whereToLook: "该看哪里",
  look: () => "看看紫框里的数字",
  lookAtCounter: "看看还剩多少颗雷",
  suspectFlag: "有一面旗插错了",
  wrongFlag: "上面的旗插错了",
  provenMines: "数字能证明什么",
  gathered: (mines, safe) =>
    `数字能证明红色菱形处的 ${mines} 颗雷${safe ? `，以及蓝圈处的 ${safe} 个安全格` : ""}`,

  so: (_cells, isMine) => (isMine ? "红色菱形处是雷" : "蓝圈处是安全的"),
  needsAll: (digit, so) => `紫框里的“${digit}”周围只有 ${digit} 个格子可能有雷，所以${so}`,
  hasAll: (digit, so) => `紫框里的“${digit}”周围的雷已经找齐了，所以${so}`,
  pairMine: (more, fewer, shared, own, so) =>
    `虚线框里的“${fewer}”最多允许斜纹格里有 ${shared} 颗雷。实线框里的“${more}”还差 ${own} 颗，又${others(own)}，所以${so}`,
  pairSafe: (more, fewer, shared, own, so) =>
    `实线框里的“${more}”${others(own)}，必须在斜纹格里放 ${shared} 颗雷。这样虚线框里的“${fewer}”就够了，所以${so}`,
  counter: (isMine, so) =>
    `${isMine ? "剩下的雷和格子一样多" : "棋盘上所有的雷都已找到"}，所以${so}`,
  several: (so) => `试遍能满足紫框里各个数字的摆法。不管哪一种，${so}`,
  withCounter: (hasNumbers, so) =>
    `试遍剩下的雷${hasNumbers ? "在紫框数字周围" : ""}的摆法。不管哪一种，${so}`,
  givenMines: "小菱形是前面找到的雷",
  givenSafe: "蓝点是安全格",

  shapes: {
    number: "紫框",
    solid: "实线框",
    "other-number": "虚线框",
    shared: "斜纹格",
    mine: "红色菱形",
    safe: "蓝圈",
    "known-mine": "小菱形",
    "known-safe": "蓝点",
  },
  shapeAt: (shape, places, more) =>
    `${shape}：${places.join("；")}${more ? `；另有 ${more} 处` : ""}`,
};

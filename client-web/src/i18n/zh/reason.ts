import type { reason as english } from "../en/reason";

const kind = (isMine: boolean): string => (isMine ? "是雷" : "是安全的");

export const reason: typeof english = {
  verdict: (place, isMine) => `${place}的格子${kind(isMine)}`,
  number: (digit, place) => `${place}的“${digit}”`,
  list: (numbers) => numbers.join("、"),
  many: (count) => `标出的 ${count} 个数字`,
  one: (number, isMine) =>
    isMine
      ? `它挨着${number}，而这个数字剩下的格子必须全是雷`
      : `它挨着${number}，而这个数字周围的雷已经找齐了`,
  counter: (isMine) => (isMine ? "剩下的雷和未挖开的格子一样多" : "棋盘上所有的雷都已找到"),
  pair: (more, fewer, isMine) =>
    isMine
      ? `比较${more}和${fewer}：两者共有的格子放不下前者需要的雷，所以前者其余的格子都是雷`
      : `比较${more}和${fewer}：前者必须放在共有格子里的雷，已经够后者用了`,
  several: (numbers, isMine) => `假如它${kind(!isMine)}，${numbers}就无法同时成立`,
  withCounter: (numbers, isMine) =>
    `假如它${kind(!isMine)}，剩下的雷数就${numbers ? `无法满足${numbers}` : "对不上"}`,
  given: (mines, safe) => {
    const parts = [mines > 0 && ` ${mines} 颗雷`, safe > 0 && ` ${safe} 个安全格`];
    return `这里用到了由其他数字推出的${parts.filter(Boolean).join("和")}`;
  },
  chanceOfMine: (chance) => `是雷的概率为 ${chance}`,
};

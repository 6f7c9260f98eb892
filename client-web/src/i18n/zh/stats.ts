import type { stats as en } from "../en/stats";

export const stats: typeof en = {
  bbbv: {
    name: "3BV",
    meaning: "不插旗扫完棋盘所需的最少点击数。未扫完时，前一个数是已完成的部分。",
  },
  speed: { name: "3BV/s", meaning: "每秒完成的 3BV，即你的速度。" },
  clicks: { name: "点击", meaning: "所有操作的次数，包括无效操作。" },
  efficiency: { name: "效率", meaning: "每次点击完成的 3BV。善用连开可以超过 100%。" },
  openings: { name: "空", meaning: "点一下就能整片打开的空白区域。" },
  islands: { name: "岛", meaning: "不与任何空白区域相连的数字群。" },
  zini: { name: "ZiNi", meaning: "使用插旗和连开时最少点击数的估计值。" },
};

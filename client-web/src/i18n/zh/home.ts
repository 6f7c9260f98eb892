import type { home as en } from "../en/home";

export const home: typeof en = {
  headline: "扫雷，一起玩更有趣",
  pitch: "独自挑战，与朋友合作，或者比比谁快。无需注册，发个链接就能玩。",
  newGame: "新游戏",
  way: "游戏方式",
  ways: {
    solo: { title: "单人", detail: "经典玩法", go: "开始" },
    together: { title: "一起玩", detail: "共用一个棋盘", go: "创建房间" },
    race: { title: "好友竞速", detail: "每人一个棋盘", go: "创建竞速" },
    quick: { title: "快速竞速", detail: "随机匹配对手", go: "寻找对手" },
  },
  quickRules: "每人一个难度相同的无猜棋盘，三条命。第二名玩家加入后很快开始。",
  daily: { title: "今日挑战", detail: "所有人同一个棋盘，只有一次机会" },
  importBoard: "导入棋盘",
  playPairs: "休息一下：翻牌配对",
  publicRooms: "公开房间",
  noRooms: "暂时没有。来一场快速竞速，或在“更多选项”中公开你的房间。",
  moreRooms: "显示更多",
  playing: "进行中",
  waiting: "等待中",
  players: (count, most) => `${count}/${most} 名玩家`,
  join: "加入",
  watch: "观战",
};

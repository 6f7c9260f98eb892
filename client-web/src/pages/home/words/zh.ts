import type { words as en } from "./en";

export const words: typeof en = {
  headline: "扫雷，一起玩更有趣",
  pitch: "独自挑战，与朋友合作，或者比比谁快。无需注册，发个链接就能玩。",
  learn: "第一次玩？学一学",
  newGame: "新游戏",
  moreWays: "更多玩法",
  importBoard: "导入棋盘",
  analysis: "局面分析",
  roomCode: "房间码",
  publicRooms: "公开房间",
  noRooms: "暂时没有。来一场快速竞速，或在“更多选项”中公开你的房间。",
  moreRooms: "显示更多",
  playing: "进行中",
  waiting: "等待中",
  players: (count, most) => `${count}/${most} 名玩家`,
  join: "加入",
  watch: "观战",
};

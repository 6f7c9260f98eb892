import type { words as en } from "./en";

export const words: typeof en = {
  headline: "扫雷，一起玩更有趣",
  pitch: "独自挑战，与朋友合作，或者比比谁快。无需注册，发个链接就能玩。",
  welcome: "欢迎，",
  change: (settings, way) => `${settings}：修改“${way}”的设置`,
  learn: "第一次玩？学一学",
  roomCode: "房间码",
  ways: "各种玩法",
  importBoard: "导入棋盘",
  analysis: "局面分析",
  publicRooms: "正在进行",
  moreRooms: "显示更多",
};

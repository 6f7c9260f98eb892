import type { words as en } from "./en";

export const words: typeof en = {
  joinAt: "访问",
  withCode: "输入房间码",
  scan: "扫码加入",
  come: (count) => `${count} 名玩家`,
  nobody: "等待玩家加入…",
  closed: "此房间无法观战",
  closedWhy: "房主已关闭观战。重新开放后，本屏幕会自动恢复。",
  about: "适合投影，或作为直播的 1920×1080 浏览器源。它自动运行，不占座位。",
  open: "打开大屏幕",
  link: "大屏幕链接",
  keepPrivate: "此链接包含房间链接，请勿在公开直播中露出。",
  showCode: "显示加入方式",
  showCodeHint: "房间码和二维码。公开直播时请关闭。",
  showChat: "显示聊天",
  showChatHint: "竞速进行时不显示，以免帮到选手。",
};

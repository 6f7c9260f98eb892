import type { words as en } from "./en";

export const words: typeof en = {
  embed: "嵌入",
  title: "放到你的网站上",
  hint: "把这段 HTML 粘贴到你的网页里。内容会保持最新，且只显示公开的信息。",
  snippet: "用于网页的 HTML",
  open: "在新标签页打开",
  daily: (date) => (date ? `${date} 的每日挑战` : "今天的每日挑战"),
};

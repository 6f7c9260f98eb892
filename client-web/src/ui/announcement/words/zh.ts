import type { words as en } from "./en";

export const words: typeof en = {
  title: "公告",
  read: "查看",
  dismiss: "关闭公告",
};

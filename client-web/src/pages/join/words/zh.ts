import type { words as en } from "./en";

export const words: typeof en = {
  title: "加入房间",
  code: "房间码",
  hint: "房主可以在“邀请”里找到它，大屏幕上也有。",
  join: "加入",
  malformed: "房间码由六位字母和数字组成。",
  unknown: "没有房间使用这个房间码。请检查一下，或请房主重新生成。",
  limited: "输错的房间码太多了。请改用房间的链接或二维码，或稍后再试。",
};

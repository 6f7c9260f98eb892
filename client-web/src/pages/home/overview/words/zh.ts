import type { words as en } from "./en";

export const words: typeof en = {
  unfinished: "未完成的对局",
  resume: "继续",
  tournaments: "我的锦标赛",
  clubs: "我的俱乐部",
  newClub: "每周都玩？建一个俱乐部",
  rooms: "我的房间",
  all: "全部",
  room: "房间",
};

import type { words as en } from "./en";

export const words: typeof en = {
  roomCode: "房间码",
  enterAt: "在这里输入：",
  until: (time) => `${time} 前有效。`,
  noCode: "这个房间没有房间码。",
  hostMakesCode: "房主可以生成一个。",
  makeRoomCode: "生成房间码",
  withdraw: "作废房间码",

  askName: "怎么称呼你？",
  join: "加入",
  blankName: (name) => `不填就叫“${name}”。`,
  playedBefore: "在别的设备上玩过？",

  lost: "这个浏览器已在别的设备上被退出登录，或者你的身份已不在这台服务器上：它已被删除，或因长期未用而过期。你将重新开始。",
  dismiss: "知道了",
  storageBlocked:
    "这个浏览器禁止了存储。你仍然可以玩，但关闭页面后偏好设置会丢失，身份也可能丢失。在“我的”里获取恢复码，就能保住身份。",

  offer: "你的上榜成绩只靠这个浏览器保管。",
  decline: "不用了",
  getCode: "获取恢复码",
  getCodeHint: "恢复码可以把你的身份带到其他设备。之前的恢复码将会失效。",
  makeCode: "生成新恢复码",
  code: "恢复码",
  codeHint: "请妥善保管：它只显示这一次，拿到它的人都能以你的身份游玩。",
  useCode: "使用恢复码",
  useCodeHint: (name) => `这个浏览器将不再是${name}，之后只能用该身份自己的恢复码找回。`,
  recover: "切换身份",
};

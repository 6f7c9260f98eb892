import type { common as en } from "../en/common";

export const common: typeof en = {
  close: "关闭",
  cancel: "取消",
  save: "保存",
  retry: "重试",
  loading: "正在加载…",
  play: "开始游戏",
  daily: "每日挑战",
  leaderboards: "排行榜",
  profile: "我的",
  home: "开始新游戏",
  notFound: "找不到页面",
  preferences: "偏好设置",
  yourName: "你的昵称",
  changeName: (name) => `${name}：修改昵称`,
  inventName: "随机昵称",
  nameHint: "最多 24 个字符，和你一起玩的人都能看到。",
  copy: "复制",
  copied: "已复制。",
  copyByHand: "浏览器不允许复制。内容已选中，请手动复制。",
  seconds: (figure) => `${figure} 秒`,
};

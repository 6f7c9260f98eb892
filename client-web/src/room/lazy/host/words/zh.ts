import type { words as english } from "./en";

export const words: typeof english = {
  lockWatching: "关闭观战链接",
  lockWatchingHint: "通过该链接进来的人都会离开，曾在这里入座的人除外。",
  deleteMessage: "删除这条消息",
  handOver: "设为房主",
  confirmHandOver: (name) => ({
    title: `把房间交给 ${name}？`,
    text: "房间将归对方所有，只有对方才能把它交还给你。",
    verb: "设为房主",
  }),
  mute: "禁言",
  unmute: "解除禁言",
  rename: "替换对方的名字",
  nameHere: "在本房间的名字",
  renameHint: "最多 24 个字符。对方无法更改，在别处仍用自己的名字。",
  restoreName: "恢复对方自己的名字",
  kick: "移出房间",
  confirmKick: (name) => ({
    title: `移出 ${name}？`,
    text: "对方的名字和消息会一并消失，也无法再回到这个房间。",
    verb: "移出",
  }),
};

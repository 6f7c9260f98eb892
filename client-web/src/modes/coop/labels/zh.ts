import type { words as en } from "./en";

export const words: typeof en = {
  name: "合作",
  solo: { title: "单人", detail: "经典玩法", go: "开始", shortcut: "开始" },
  together: { title: "一起玩", detail: "共用一个棋盘", go: "创建房间", shortcut: "和朋友玩" },
  soloLayout: { title: "单人", detail: "一条命" },
  assistedLayout: { title: "带辅助", detail: "提示和撤销" },
  stage: (stage) => `第 ${stage} 关`,
  assisted: "辅助模式",
  assistedHint: "可以提示和撤销。这些对局不计入排名。",
};

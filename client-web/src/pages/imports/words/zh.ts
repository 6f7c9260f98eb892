import type { words as en } from "./en";

export const words: typeof en = {
  import: "导入录像",
  dropHere: "放下录像即可观看和复盘，放下棋盘即可开玩",
  invitation: "要复盘其他软件的对局：",
  watch: "观看并复盘这局",
  progress: (nth, all) => `正在导入第 ${nth} 个，共 ${all} 个…`,
  done: (imported, all) => `共 ${all} 个文件，已导入 ${imported} 个。`,
  refused: (cause) => `未导入：${cause}。`,
  tooLarge: (mebibytes) => `录像文件最大 ${mebibytes} MiB`,
  tooMany: (most) => `录像已存满：最多保留 ${most} 个，很长的录像则更少。请在个人主页删除一些。`,
  seeAll: "你导入的全部录像",

  title: "导入的录像",
  about:
    "支持 AVF、EVF、MVF、RAWVF 和 RMV 文件，也可以拖到任意页面上。此列表只有你能看到，且不计入排名。",
  game: "对局",
  actions: "删除",
  size: (cols, rows, mines) => `${cols}×${rows}，${mines} 颗雷`,
  results: { won: "胜", lost: "负", aborted: "未完成" },
};

import type { words as en } from "./en";

export const words: typeof en = {
  title: "导入的对局",
  when: (format, date) => `${format} 文件，导入于 ${date}`,
  importedBy: "导入者",
  practise: "练习错题",
  remove: "删除",
  removeOne: (time) => `删除用时 ${time} 的录像`,
  confirm: "删除这段录像？",
  confirmWhy: "它的链接将失效，由它生成的错题也会删除。你自己的文件不受影响。",
  removed: "录像已删除。",
};

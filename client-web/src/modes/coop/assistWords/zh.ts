import type { words as en } from "./en";

export const words: typeof en = {
  start: "随便挖开一格：第一格总是安全的。",
  guess: (chance) =>
    `没有一定安全的格子。最值得猜的是虚线圈处${chance ? `，有雷的概率是 ${chance}` : ""}。`,
  oldGuess: "刚才最值得猜的是虚线圈处，但之后又挖开了别的格子。再要一次提示可得到现在的概率。",
  guessAt: (place) => `虚线圈：${place}。`,
  tooManyFlags: "紫框里的数字周围旗子太多，其中有一面插错了。",
  numberAt: (place) => `紫框：${place}。`,
  confirmHint: {
    title: "要看提示吗？",
    text: "这一局将不计入排行榜；如果已经开局，连胜也会中断。下一局照常计入。",
    verb: "显示提示",
  },
  unranked: "这一局不计入排名。按灯泡可再要一次提示。",
  undo: "撤销",
  undone: {
    sentence: (name, whose, move) => `${name ?? "你"}撤销了${whose}：${move}。`,
    aMove: "一步",
    moveOf: (name) => `${name ?? "你"}的一步`,
    opening: (cells, place) => `在${place}挖开 ${cells} 格`,
    moves: {
      X: (place) => `在${place}踩雷`,
      F: (place) => `在${place}插旗`,
      "?": (place) => `在${place}标问号`,
      ".": (place) => `清除${place}的标记`,
    },
  },
  confirmUndo: { title: "再撤销一步？", verb: "再撤销一步" },
  openingStays: "第一步不能撤销：只有从那里开始，这个棋盘才保证不用猜。",
  giveUp: "认输",
  confirmGiveUp: {
    title: "这一局认输？",
    text: "所有人的这一局都算输，并显示雷的位置。",
    verb: "认输",
  },
  paused: "最后一条命用完了。可以撤销这一步继续玩，或者认输查看雷的位置。",
};

import type { words } from "../en";

export const board: typeof words.board = {
  label: (rows, cols) => `棋盘，${rows} 行 ${cols} 列`,
  help: (move, dig, flag, neighbours, frontier) =>
    `${move} 移动，${dig} 挖开，${flag} 插旗，${neighbours} 朗读周围的格子，${frontier} 跳到下一个未完成的数字。`,
  spaceKey: "空格",
  flagMode: "插旗模式",
  onRelease: { reveal: "挖开", chord: "连开", flag: "插旗", question: "?", clear: "清除" },

  states: {
    ".": "未挖开",
    "0": "空白",
    F: "旗",
    "?": "问号",
    X: "已爆炸的雷",
    "*": "雷",
    W: "插错的旗",
    C: "已夺得的雷",
    R: "红队的雷",
    B: "蓝队的雷",
  },
  directions: ["上", "右上", "右", "右下", "下", "左下", "左", "左上"],
  place: (row, col) => `第 ${row} 行第 ${col} 列`,
  cell: (state, place) => `${state}，${place}`,
  group: (name, members) => `${name}：${members.join("、")}`,
  sentences: (lines) => `${lines.join("。")}。`,
  youOpened: (cells) => `挖开了 ${cells} 格`,
  youHitMine: (place) => `你在${place}踩到了雷`,
  theyHitMine: (name, place) => `${name} 在${place}踩到了雷`,
  theyMoved: (name, opened, flagged) => {
    const deeds = [opened > 0 && `挖开了 ${opened} 格`, flagged > 0 && `插了 ${flagged} 面旗`];
    return `${name} ${deeds.filter(Boolean).join("，")}`;
  },
  pinged: (name, place) => `${name} 指向${place}`,
  someone: "一位玩家",
  players: (n) => `${n} 位玩家`,
  chordUnmatched: (needed, marked) => `周围需要 ${needed} 面旗，现有 ${marked} 面`,
  noMoves: "现在不能操作",

  actions: {
    up: "上移",
    down: "下移",
    left: "左移",
    right: "右移",
    dig: "挖开",
    flag: "插旗",
    chord: "连开",
    neighbours: "朗读周围的格子",
    frontier: "下一个未完成的数字",
    nearest: "最近的未完成边缘",
    leftEdge: "移到最左",
    rightEdge: "移到最右",
    topEdge: "移到最上",
    bottomEdge: "移到最下",
    ping: "指出一个格子",
    lastPing: "跳到被指出的格子",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "适应屏幕",
    pause: "暂停",
    restart: "重开单人游戏",
  },

  chanceOfMine: (chance) => `是雷的概率为 ${chance}`,
};

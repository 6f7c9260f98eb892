import type { words as en } from "./en";

const TOOLS: Record<string, string> = { ask: "讲解", ".": "未挖开", F: "旗子", X: "已知的雷" };

export const words: typeof en = {
  title: "局面分析",
  tools: "点击格子的作用",
  tool: (tool) => TOOLS[tool] ?? `数字 ${tool}`,
  askHint: "未挖开的格子上是有雷的概率（百分比）。点一个格子可查看理由。旗子不作为依据。",
  editHint: "点击格子来摆出局面，或指着格子输入 0 到 8。再点一次可盖上。",
  undo: "撤销",
  brokenLink: "这个链接里的局面有误或不完整。",

  findings: "分析结果",
  safe: (cells) => `有 ${cells} 格可证明安全。`,
  noneSafe: "没有可证明安全的格子。",
  cleared: "已经没有要挖开的格子了。",
  mines: (mines) => `有 ${mines} 格可证明是雷。`,
  guess: (place, risk) => `最好猜虚线圈处：${place}${risk ? `，有雷的概率是 ${risk}` : ""}。`,
  incomplete: "局面太复杂，算不出精确概率，只显示部分确定的格子。",
  uncertain: (place, risk) => `${place}无法确定，有雷的概率是 ${risk}。`,
  hideProof: "关闭讲解",
  assumed: (mines) => `没有给出雷数，暂按 ${mines} 颗计算。请在下面填入实际的雷数。`,
  impossible: "这个局面不可能出现。",
  clash: (numbers, places) =>
    `${numbers === 1 ? "紫框里的数字与周围的格子不符" : "紫框里的数字互相矛盾"}：${places.join("；")}${numbers > places.length ? " 等" : ""}。`,
  wrongCount: (mines, allowed) => {
    const [fewest, most] = allowed ?? [];
    const range = fewest === most ? `只能是 ${most} 颗` : `最少 ${fewest} 颗，最多 ${most} 颗`;
    return `雷数不可能是 ${mines}${allowed ? `：${range}` : ""}。`;
  },

  paste: "粘贴",
  pasteTitle: "粘贴局面",
  pasteHint:
    "每行文字是棋盘的一行：0 到 8 是已挖开的格子，. 或 H 是未挖开的，F 是旗子。在最上面写“宽x高x雷数”。",
  analyse: "分析",
  fresh: "新建",
  newTitle: "新建局面",
  begin: "从全部盖住的棋盘开始",
  share: "分享",
  shareTitle: "分享这个局面",
  link: "链接",
  asText: "文本",
};

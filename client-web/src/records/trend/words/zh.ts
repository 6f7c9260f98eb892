import type { words as en } from "./en";

export const words: typeof en = {
  average: (games, figure) => `近 ${games} 局平均：${figure}`,
  best: (figure) => `最佳：${figure}`,
  chartOf: (figure, wins) => `${wins} 场胜局的${figure}走势`,
};

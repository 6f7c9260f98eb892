import type { board as english } from "../en/board";

export const board: typeof english = {
  label: (rows, cols) => `棋盘，${rows} 行 ${cols} 列`,
};

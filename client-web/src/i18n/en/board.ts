export const board = {
  label: (rows: number, cols: number): string => `Board, ${rows} rows by ${cols} columns`,
};

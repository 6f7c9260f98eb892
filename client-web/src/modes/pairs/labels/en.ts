export const words = {
  name: "Pairs",
  detail: "A memory game",
  size: (rows: number, cols: number): string => `${cols}×${rows} cards`,
  deal: "Deal the cards",
};

export const words = {
  name: "Pairs",
  size: (rows: number, cols: number): string => `${cols}×${rows} cards`,
  deal: "Deal the cards",
};

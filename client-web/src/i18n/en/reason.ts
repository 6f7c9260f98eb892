const kind = (isMine: boolean): string => (isMine ? "a mine" : "safe");

export const reason = {
  verdict: (place: string, isMine: boolean): string => `The cell at ${place} is ${kind(isMine)}`,
  number: (digit: string, place: string): string => `the ${digit} at ${place}`,
  list: (numbers: readonly string[]): string => new Intl.ListFormat("en").format(numbers),
  many: (count: number): string => `the ${count} highlighted numbers`,
  one: (number: string, isMine: boolean): string =>
    isMine
      ? `It is next to ${number}, which needs a mine in every cell that it has left`
      : `It is next to ${number}, which already has all its mines`,
  counter: (isMine: boolean): string =>
    isMine
      ? "There are as many mines left as covered cells"
      : "Every mine on the board is accounted for",
  pair: (more: string, fewer: string, isMine: boolean): string =>
    isMine
      ? `Compare ${more} with ${fewer}: the cells that they share can't hold all the mines that the first needs, so its other cells are mines`
      : `Compare ${more} with ${fewer}: the first must put so many mines in the cells that they share that the second needs no more`,
  several: (numbers: string, isMine: boolean): string =>
    `If it were ${kind(!isMine)}, ${numbers} couldn't all be right`,
  withCounter: (numbers: string, isMine: boolean): string =>
    `If it were ${kind(!isMine)}, the mines that are left couldn't be made to fit${numbers && ` ${numbers}`}`,
  given: (mines: number, safe: number): string => {
    const parts = [
      mines > 0 && `${mines} ${mines === 1 ? "mine" : "mines"}`,
      safe > 0 && `${safe} safe ${safe === 1 ? "cell" : "cells"}`,
    ];
    return `This counts ${parts.filter(Boolean).join(" and ")} that other numbers prove`;
  },
  chanceOfMine: (chance: string): string => `${chance} chance of a mine`,
};

/** A probability in whole percent. Only what is certain is 0 or 100. */
export function wholePercent(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 100;
  return Math.min(Math.max(Math.round(chance * 100), 1), 99);
}

/** A probability as "33.3%", which likewise never rounds to certainty. */
export function chanceInWords(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
export const ordinal = (n: number): string => n + (SUFFIXES[ordinals.select(n)] ?? "th");

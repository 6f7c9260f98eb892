import { t } from "../../base/words";
import { resultWords } from "./words";

export type FigureKey = keyof typeof resultWords.value.meanings;

export function glossaryEntry(key: FigureKey): { name: string; meaning: string } {
  const { stats, meanings } = resultWords.value;
  return { name: { ...t.value.stats, ...stats }[key], meaning: meanings[key] };
}

export function glossary(): { name: string; meaning: string }[] {
  return (Object.keys(resultWords.value.meanings) as FigureKey[]).map(glossaryEntry);
}

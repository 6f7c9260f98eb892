import { t } from "../../base/words";
import type { ImportedGame, Level } from "../../generated/protocol";
import { importWords } from "./words";

/** The programs that write these files have a Beginner of 8×8. */
const LEVELS: Record<string, Level> = {
  "8×8/10": "beginner",
  "9×9/10": "beginner",
  "16×16/40": "intermediate",
  "30×16/99": "expert",
};

export function boardName({ rows, cols, mines }: ImportedGame): string {
  const level = LEVELS[`${cols}×${rows}/${mines}`];
  return level ? t.value.settings.levels[level] : importWords.value.size(cols, rows, mines);
}

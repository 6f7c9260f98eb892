import type { SettingsRequest } from "../../generated/protocol";
import { MINE_DEFAULTS, type MineDraft, toMineRequest } from "../../minesweeper/settings";
import type { Draft } from "../../settings/draft";

export type CoopDraft = MineDraft & { assisted: boolean };

export const COOP_DEFAULTS: CoopDraft = { ...MINE_DEFAULTS, assisted: false };

export function toCoopRequest(draft: Draft & CoopDraft): SettingsRequest {
  return { ...toMineRequest(draft), ...(draft.assisted && { assisted: true }) };
}

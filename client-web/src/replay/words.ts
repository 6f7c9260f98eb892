import { computed } from "@preact/signals";
import { replay as en } from "../i18n/en/replay";
import { replay as zh } from "../i18n/zh/replay";
import { language } from "../prefs/store";

/** Apart from `t`, so that they are loaded with the replay page. */
export const replayWords = computed(() => ({ en, zh })[language.value]);

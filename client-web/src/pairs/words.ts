import { computed } from "@preact/signals";
import { pairs as en } from "../i18n/en/pairs";
import { pairs as zh } from "../i18n/zh/pairs";
import { language } from "../prefs/store";

/** Apart from `t`, so that they are loaded with the cards. */
export const pairsWords = computed(() => ({ en, zh })[language.value]);

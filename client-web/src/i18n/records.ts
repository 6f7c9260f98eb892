// The words of the daily, the leaderboards, profiles and the API page, which load with those pages.
import { computed } from "@preact/signals";
import { language } from "../prefs/store";
import { records as en } from "./en/records";
import { records as zh } from "./zh/records";

export const records = computed(() => ({ en, zh })[language.value]);

// Starting a co-op room from the home page, which needs no form until one is asked for.
import { onDemand } from "../../base/onDemand";
import { t } from "../../base/words";
import { describeMineSize } from "../../minesweeper/settings";
import type { Draft } from "../../settings/draft";
import type { LayoutPreset } from "../../settings/mode";
import { hostedStarter, type Starter, type Way } from "../../settings/way";
import type { IconName } from "../../ui/Icon";
import { COOP_DEFAULTS, type CoopDraft, toCoopRequest } from "./draft";
import { coopLabels } from "./labels";

export const soloScreen = onDemand(async () => (await import("./solo/SoloScreen")).SoloScreen);

function describe(draft: Draft): string {
  const { level, noGuess, difficulty, assisted, ...size } = { ...COOP_DEFAULTS, ...draft };
  const words = t.value.settings;
  const parts = [
    level === "custom" ? describeMineSize(size) : words.levels[level],
    noGuess && (difficulty ? words.difficulties[difficulty] : words.noGuess),
    assisted && coopLabels.value.assisted,
  ];
  return parts.filter(Boolean).join(" · ");
}

function coopWay(id: "solo" | "together", icon: IconName, starter: Starter): Omit<Way, "picture"> {
  const text = (): typeof coopLabels.value.solo => coopLabels.value[id];
  return {
    id,
    text,
    opens: onDemand(async () => {
      const { fields } = (await import("./settings")).coopForm;
      return { ...starter, fields, go: () => text().go };
    }),
    shortcut: { ...starter, icon, describe, label: () => text().shortcut },
  };
}

const ALONE = { ...COOP_DEFAULTS, mode: "coop" } as const;
const TOGETHER = { ...ALONE, lives: 3, noGuess: true };

export const coopWays: Way[] = [
  {
    ...coopWay("solo", "play", hostedStarter<CoopDraft>(toCoopRequest, ALONE, soloScreen)),
    picture: [{ rows: "001FF... 0013F... 00012... 00001..." }],
  },
  {
    ...coopWay("together", "people", hostedStarter<CoopDraft>(toCoopRequest, TOGETHER)),
    picture: [
      {
        rows: "01F3.... 012FF3.. 00124F.. 00002F..",
        cursors: [
          [0.2, 5],
          [2.5, 6.7],
        ],
      },
    ],
  },
];

export const coopLayoutPresets: LayoutPreset[] = [
  { id: "solo", text: () => coopLabels.value.soloLayout, settings: { mode: "coop" }, isSolo: true },
  {
    id: "assisted",
    text: () => coopLabels.value.assistedLayout,
    settings: { mode: "coop", assisted: true },
    isSolo: true,
  },
  {
    id: "together",
    text: () => coopLabels.value.together,
    settings: { mode: "coop", lives: 3 },
  },
];

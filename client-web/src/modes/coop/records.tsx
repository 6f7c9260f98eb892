import { t } from "../../base/words";
import { BestTimes } from "../../records/BestTimes";
import type { RecordParts } from "../../records/mode";
import type { TimesColumn } from "../../records/rankings";
import { SoloRecord } from "./profile/SoloRecord";
import { coopWords } from "./words";

export const coopRecords: RecordParts = {
  leaderboards() {
    const { soloBoard, teamsBoard } = coopWords.value;
    const column: TimesColumn = { heading: t.value.stats.bbbv, figure: ({ bbbv }) => bbbv };
    // Each opens on the style of board that its preset on the home page plays.
    return [
      {
        id: "solo",
        ...soloBoard,
        content: <BestTimes id="solo" firstStyle="classic" isSolo column={column} />,
      },
      {
        id: "teams",
        ...teamsBoard,
        content: <BestTimes id="teams" firstStyle="no_guess" column={column} />,
      },
    ];
  },
  Section: SoloRecord,
};

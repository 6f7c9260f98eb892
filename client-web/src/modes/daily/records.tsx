import type { RecordParts } from "../../records/mode";
import { DailyTrend } from "./DailyTrend";
import { dailyWords } from "./words";

export const dailyRecords: RecordParts = {
  LeaderboardLink: () => <a href="daily">{dailyWords.value.leaderboards}</a>,
  figures: ({ streak }) =>
    streak.longest === 0
      ? []
      : [
          [dailyWords.value.currentStreak, streak.current],
          [dailyWords.value.longestStreak, streak.longest],
        ],
  Section: DailyTrend,
};

// Which of a game's achievements are worth telling, and in what words.

import { preciseTime } from "../../../base/format";
import type { Achievements, Measure, NewBest, Place } from "../../../generated/protocol";
import type { IconName } from "../../../ui/Icon";
import { celebrationWords } from "./words";

/** Until this many wins nearly every win is the most yet, which is no news. */
const LEAST_MASTERY = 10;

export interface Line {
  icon: IconName;
  text: string;
}

export interface News {
  /** Only for a best of all time. */
  headline: string | undefined;
  lines: Line[];
}

type Figure = Exclude<Measure, "time" | "streak">;

const FORMATS: Record<Figure, (value: number) => string> = {
  no_flag: preciseTime,
  bbbv_per_s: (value) => value.toFixed(3),
  efficiency: (value) => `${(value * 100).toFixed(1)}%`,
  mastery: String,
  moves: String,
  rating: String,
  stages: String,
};

function placeInWords({ rank, total }: Place): string {
  return celebrationWords.value.place(rank, total);
}

function withPlace(text: string, place: Place | null | undefined): string {
  return place && place.total > 1 ? `${text} · ${placeInWords(place)}` : text;
}

function timeLines({ value, previous, place }: NewBest): Line[] {
  const words = celebrationWords.value;
  const gain =
    previous === null
      ? words.firstRanked
      : words.faster(preciseTime(previous - value), preciseTime(previous));
  const lines: Line[] = [{ icon: "clock", text: gain }];
  if (place?.rank === 1) lines.push({ icon: "crown", text: withPlace(words.holdsRecord, place) });
  else if (place) lines.push({ icon: "steps", text: words.onLeaderboard(placeInWords(place)) });
  return lines;
}

/** A first result is the best by every measure, so only those that beat another are told. */
function figureLines({ by, span, value, previous, place }: NewBest): Line[] {
  if (by === "time" || by === "streak" || span !== "all_time" || previous === null) return [];
  if (by === "mastery" && value < LEAST_MASTERY) return [];
  const words = celebrationWords.value;
  const change =
    value === previous
      ? words.fasterRun
      : `${value < previous ? "−" : "+"}${FORMATS[by](Math.abs(value - previous))}`;
  const text = words.figure(words.measures[by], FORMATS[by](value), change);
  return [{ icon: place?.rank === 1 ? "crown" : "bolt", text: withPlace(text, place) }];
}

function streakLines({ streak, bests }: Achievements): Line[] {
  // A daily's result shows its streak already.
  if (!streak || (streak.of === "days" && !streak.is_longest)) return [];
  const words = celebrationWords.value;
  const text = words.streaks[streak.of](streak.length);
  const place = bests.find(({ by, span }) => by === "streak" && span === "all_time")?.place;
  return [
    { icon: "flame", text: withPlace(streak.is_longest ? words.longest(text) : text, place) },
  ];
}

export function describe(achievements: Achievements): News {
  const words = celebrationWords.value;
  const [ever, week, day] = ["all_time", "week", "day"].map((wanted) =>
    achievements.bests.find(({ by, span }) => by === "time" && span === wanted),
  );
  // A first daily or race has beaten nothing, and has no leaderboard to have entered.
  const time = ever && (ever.previous !== null || ever.place) ? ever : undefined;
  const figures = achievements.bests.flatMap(figureLines);
  const lines = time ? timeLines(time) : [];
  if (!time && week?.place) {
    lines.push({ icon: "clock", text: words.week(placeInWords(week.place)) });
  }
  if (day?.place?.rank === 1 && day.place.total > 1) {
    lines.push({ icon: "crown", text: words.fastestToday });
  }
  lines.push(...figures, ...streakLines(achievements));

  const isRecord = time?.place?.rank === 1 && time.place.total > 1;
  const own = achievements.as_team ? words.teamBest : words.personalBest;
  const isBest = time !== undefined || figures.length > 0;
  return { headline: isRecord ? words.serverRecord : isBest ? own : undefined, lines };
}

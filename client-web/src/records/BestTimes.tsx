import type { JSX } from "preact";
import { t } from "../base/words";
import type { RankBy } from "../generated/protocol";
import { Menu } from "./Menu";
import { type TimesColumn, TimesTable } from "./rankings";
import { LevelTabs, Tabs } from "./tabs";
import { useFilter, useLevelFilter } from "./useFilter";
import { recordWords } from "./words";

type Style = keyof typeof recordWords.value.styles | "hard" | "evil";
type Period = keyof typeof recordWords.value.periods;

interface BestTimesProps {
  /** Its name in the API, as in `leaderboards/solo`. */
  id: string;
  /** The style to show first. Absent if the leaderboard doesn't tell no-guess boards apart. */
  firstStyle?: Style;
  /** Whether hard and evil Expert boards have tables of their own, and other figures rank too. */
  isSolo?: boolean;
  column: TimesColumn;
}

/** A leaderboard of times, with its filters. */
export function BestTimes({ id, firstStyle, isSolo, column }: BestTimesProps): JSX.Element {
  const words = recordWords.value;
  const [level, setLevel] = useLevelFilter("board-level");
  const [period, setPeriod] = useFilter<Period>({
    name: "period",
    storedAs: "board-period",
    titles: words.periods,
    first: "all_time",
  });
  const { hard, evil } = t.value.settings.difficulties;
  const graded = isSolo && level === "expert" && { hard, evil };
  const styles = { ...words.styles, ...graded } as Record<Style, string>;
  const [style, setStyle] = useFilter<Style>({
    name: "style",
    storedAs: `${id}-style`,
    titles: styles,
    first: firstStyle ?? "classic",
  });
  const [by, setBy] = useFilter<RankBy>({
    name: "by",
    storedAs: `${id}-by`,
    titles: isSolo ? words.rankings : ({ time: words.time } as typeof words.rankings),
    first: "time",
  });
  const filter = style in words.styles ? `no_guess=${style === "no_guess"}` : `difficulty=${style}`;
  const boards = firstStyle ? `&${filter}` : "";
  return (
    <>
      <div class="row wrap">
        <LevelTabs value={level} onChange={setLevel} />
        {firstStyle && (
          <Tabs label={words.style} titles={styles} value={style} onChange={setStyle} />
        )}
        <Tabs label={words.period} titles={words.periods} value={period} onChange={setPeriod} />
      </div>
      {isSolo && (
        <div class="row wrap">
          <Menu label={words.rankBy} titles={words.rankings} value={by} onChange={setBy} />
          <p class="hint">{words.aboutRankings[by]}</p>
        </div>
      )}
      <TimesTable
        path={`leaderboards/${id}?level=${level}${boards}&period=${period}${by === "time" ? "" : `&by=${by}`}`}
        by={by}
        column={column}
      />
    </>
  );
}

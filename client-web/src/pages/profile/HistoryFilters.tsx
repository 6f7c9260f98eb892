import type { JSX } from "preact";
import { t } from "../../base/words";
import type { GameSort, Mode } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { Menu } from "../../records/Menu";
import { recordWords } from "../../records/words";
import { profileWords } from "./words";

/** Each filter is its part of the API's query, or empty for all games. */
export interface HistoryChoice {
  mode: string;
  level: string;
  boards: string;
  result: string;
  sort: GameSort;
}

export const ALL_GAMES: HistoryChoice = {
  mode: "",
  level: "",
  boards: "",
  result: "",
  sort: "newest",
};

/** Only wins have a figure to be sorted by. */
const listsWins = (sort: GameSort): boolean => sort !== "newest" && sort !== "oldest";

export function queryOf({ mode, level, boards, result, sort }: HistoryChoice): string {
  return [mode, level, boards, listsWins(sort) ? "" : result, `sort=${sort}`]
    .filter(Boolean)
    .join("&");
}

interface FiltersProps {
  modes: Modes;
  /** Those that the player has played. */
  played: Mode[];
  value: HistoryChoice;
  onChange(value: HistoryChoice): void;
}

export function HistoryFilters({ modes, played, value, onChange }: FiltersProps): JSX.Element {
  const words = profileWords.value;
  const { styles, style } = recordWords.value;
  const named = (name: string, titles: Record<string, string>): string[][] =>
    Object.entries(titles).map(([key, title]) => [`${name}=${key}`, title]);
  const ofMode = (mode: Mode): string[][] => {
    const { name, soloName } = modes[mode];
    if (!soloName) return [[`mode=${mode}`, name()]];
    return [
      [`mode=${mode}&alone=true`, soloName()],
      [`mode=${mode}&alone=false`, name()],
    ];
  };
  const filter = (
    key: Exclude<keyof HistoryChoice, "sort">,
    label: string,
    options: string[][],
  ) => {
    const isFixed = key === "result" && listsWins(value.sort);
    return (
      <Menu<string>
        label={label}
        titles={Object.fromEntries([["", words.all], ...options])}
        value={isFixed ? "result=won" : value[key]}
        disabled={isFixed}
        onChange={(chosen) => onChange({ ...value, [key]: chosen })}
      />
    );
  };
  const { won, lost } = words.results;
  return (
    <div class="history-filters">
      {filter("mode", words.game, played.flatMap(ofMode))}
      {filter("level", t.value.settings.level, named("level", t.value.settings.levels))}
      {filter("boards", style, named("no_guess", { false: styles.classic, true: styles.no_guess }))}
      {filter("result", words.outcome, [
        ...named("result", { won, lost }),
        ...named("loss", words.causes),
      ])}
      <Menu
        label={words.sort}
        titles={words.sorts}
        value={value.sort}
        onChange={(sort) => onChange({ ...value, sort })}
      />
    </div>
  );
}

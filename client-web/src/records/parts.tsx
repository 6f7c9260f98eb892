// Small pieces that the daily, the leaderboards and profiles share.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { load, save } from "../app/storage";
import type { GameId, Level, Player } from "../generated/protocol";
import { t } from "../i18n";
import { records } from "../i18n/records";
import { language } from "../prefs/store";
import { explain, preciseTime } from "../ui/format";
import { Choices } from "../ui/forms";
import type { Pages, Reading } from "./reading";

/** Says why there is nothing to show yet, or why what is shown may be stale. */
export function Pending({ reading }: { reading: Reading<unknown> }): JSX.Element | null {
  const words = t.value.common;
  if (!reading.failure) return reading.value ? null : <p class="empty">{words.loading}</p>;
  return (
    <p class="empty" role="alert">
      {explain(reading.failure)}{" "}
      <button type="button" class="button small" onClick={reading.again}>
        {words.retry}
      </button>
    </p>
  );
}

interface TableProps {
  headings: string[];
  class?: string;
  /** The rows. */
  children: ComponentChildren;
}

export function Table({ headings, class: kind = "", children }: TableProps): JSX.Element {
  return (
    <table class={`card table record ${kind}`}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function MoreButton({ pages }: { pages: Pages<unknown> }): JSX.Element | null {
  if (!pages.more) return null;
  return (
    <button type="button" class="button" onClick={pages.more}>
      {records.value.boards.more}
    </button>
  );
}

interface TabsProps<T extends string> {
  label: string;
  titles: Record<T, string>;
  value: T;
  onChange(value: T): void;
}

export function Tabs<T extends string>({ titles, ...control }: TabsProps<T>): JSX.Element {
  const options = (Object.keys(titles) as T[]).map((value) => ({ value, title: titles[value] }));
  return <Choices class="segmented strip" options={options} {...control} />;
}

export function LevelTabs(props: Omit<TabsProps<Level>, "label" | "titles">): JSX.Element {
  return <Tabs label={t.value.settings.level} titles={t.value.settings.levels} {...props} />;
}

/** A choice that this tab keeps across pages and reloads. */
export function useChoice<T extends string>(name: string, first: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => load<T>(name, "sessionStorage") ?? first);
  const choose = (chosen: T): void => {
    setValue(chosen);
    save(name, chosen, "sessionStorage");
  };
  return [value, choose];
}

export function PlayerLink({ id, name }: Player): JSX.Element {
  if (!name) return <span class="muted">{t.value.room.nameless}</span>;
  return (
    <a href={`p/${id}`}>
      <bdi>{name}</bdi>
    </a>
  );
}

export function ReplayLink({ game, ms }: { game: GameId; ms: number }): JSX.Element {
  const time = preciseTime(ms);
  return (
    <a href={`g/${game}`} aria-label={records.value.boards.replay(time)}>
      {time}
    </a>
  );
}

/** A moment in the device's zone, or one of the server's dates as it stands. */
export function formatDate(when: number | string, options: Intl.DateTimeFormatOptions): string {
  const timeZone = typeof when === "string" ? "UTC" : undefined;
  const locale = navigator.language.startsWith(language.value)
    ? navigator.language
    : language.value;
  return new Date(when).toLocaleString(locale, { ...options, timeZone });
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readStored, writeStored } from "../base/storage";
import { t } from "../base/words";
import type { Level } from "../generated/protocol";
import { Choices } from "../ui/forms";
import "./records.css";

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

/** A choice that this browser tab keeps across pages and reloads. */
export function useStoredChoice<T extends string>(name: string, first: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => readStored<T>(name, "sessionStorage") ?? first);
  const choose = (chosen: T): void => {
    setValue(chosen);
    writeStored(name, chosen, "sessionStorage");
  };
  return [value, choose];
}

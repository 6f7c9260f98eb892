import type { JSX } from "preact";
import "./records.css";

interface MenuProps<T extends string> {
  label: string;
  titles: Record<T, string>;
  value: T;
  disabled?: boolean;
  onChange(value: T): void;
}

/** As `Tabs`, for more choices than a phone has room for. */
export function Menu<T extends string>(props: MenuProps<T>): JSX.Element {
  const { label, titles, value, disabled, onChange } = props;
  const values = Object.keys(titles) as T[];
  return (
    <label class="record-menu">
      <small>{label}</small>
      <select
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(values[event.currentTarget.selectedIndex] ?? value)}
      >
        {values.map((one) => (
          <option key={one} value={one}>
            {titles[one]}
          </option>
        ))}
      </select>
    </label>
  );
}

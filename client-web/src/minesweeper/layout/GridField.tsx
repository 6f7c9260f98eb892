import type { JSX } from "preact";

import "./layout.css";

interface GridFieldProps {
  label: string;
  hint: string;
  example: string;
  value: string;
  autofocus?: boolean;
  onChange(value: string): void;
}

/** A box for rows of symbols, which are neither wrapped nor corrected. */
export function GridField(props: GridFieldProps): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <textarea
        class="grid-text"
        rows={4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autofocus={props.autofocus}
        placeholder={props.example}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      <small>{props.hint}</small>
    </label>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Failure } from "../net/api";
import { asFailure, explain } from "./format";

interface ActionFormProps {
  /** The words on the submit button. */
  label: string;
  action(): Promise<unknown>;
  children: ComponentChildren;
}

/** A form that runs `action` once at a time, and says in place why it failed. */
export function ActionForm({ label, action, children }: ActionFormProps): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(null);
    action()
      .catch((error) => setFailure(asFailure(error)))
      .finally(() => setBusy(false));
  };
  return (
    <form class="stack" onSubmit={submit} onInput={() => setFailure(null)}>
      {children}
      {failure && (
        <p class="error" role="alert">
          {explain(failure)}
        </p>
      )}
      <button type="submit" class="button primary submit" aria-busy={busy}>
        {label}
      </button>
    </form>
  );
}

interface Control<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export interface Option<T> {
  value: T;
  title: string;
  detail?: string;
  art?: JSX.Element;
  disabled?: boolean;
}

/** Radio buttons drawn as tiles. */
export function Choices<T extends string>(
  props: Control<T> & { options: Option<T>[]; class?: string },
): JSX.Element {
  const name = useId();
  return (
    <div class={`choices ${props.class ?? ""}`} role="radiogroup" aria-label={props.label}>
      {props.options.map(({ value, title, detail, art, disabled }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={disabled}
            onChange={() => props.onChange(value)}
          />
          {art}
          <b>{title}</b> {detail && <small>{detail}</small>}
        </label>
      ))}
    </div>
  );
}

export function Check(props: Control<boolean> & { hint: string }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label} <small>{props.hint}</small>
      </span>
    </label>
  );
}

/** An empty field has the value NaN, and keeps its form from being sent. */
export function NumberField(
  props: Control<number> & { min: number; max: number; step?: number },
): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <input
        type="number"
        inputMode="numeric"
        required
        min={props.min}
        max={props.max}
        step={props.step}
        value={Number.isFinite(props.value) ? props.value : ""}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

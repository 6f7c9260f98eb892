import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { asFailure, explain } from "../base/format";
import type { Failure } from "../base/http";
import { showFirstMistake } from "./mistakes";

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
  const submit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (busy) return;
    const mistake = showFirstMistake(event.currentTarget);
    setFailure(mistake ? { code: "", message: mistake } : null);
    if (mistake) return;
    setBusy(true);
    action()
      .catch((error) => setFailure(asFailure(error)))
      .finally(() => setBusy(false));
  };
  return (
    <form class="stack" noValidate onSubmit={submit} onInput={() => setFailure(null)}>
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

interface NumberFieldProps extends Control<number> {
  min: number;
  max: number;
  step?: number;
  /** Why the present value is refused, where its range alone wouldn't say. */
  mistake?: string;
}

/** An empty field has the value NaN, and keeps its form from being sent. */
export function NumberField(props: NumberFieldProps): JSX.Element {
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
        data-mistake={props.mistake}
        value={Number.isFinite(props.value) ? props.value : ""}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

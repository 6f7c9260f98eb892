import type { JSX } from "preact";

export type Figure = [label: string, value: string | number];

export function Figures(props: { class: string; figures: Figure[] }): JSX.Element {
  return (
    <dl class={`stats ${props.class}`}>
      {props.figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

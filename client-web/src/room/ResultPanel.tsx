import type { ComponentChildren, JSX } from "preact";
import type { Summary } from "../generated/protocol";
import { preciseTime } from "../ui/format";
import { NextGame } from "./NextGame";
import { ReplayLink } from "./ReplayLink";
import type { VisitProps } from "./visit";

interface ResultProps extends VisitProps {
  summary: Summary;
  title: string;
  /** The mode's own figures. */
  children: ComponentChildren;
}

/** How a game on a shared board ended, and what can come next. */
export function ResultPanel({ visit, summary, title, children }: ResultProps): JSX.Element {
  return (
    <section class="result" data-result={summary.result}>
      <div class="row spread">
        <h2>{title}</h2>
        <b class="time">{preciseTime(summary.ms)}</b>
      </div>
      {children}
      <div class="result-actions">
        <NextGame visit={visit} />
        <ReplayLink visit={visit} />
      </div>
    </section>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { preciseTime } from "../base/format";
import type { Summary } from "../generated/protocol";
import { Celebration } from "./Celebration";
import { NextGame, PolicyResult } from "./NextGame";
import { RankedResultOffer } from "./RankedResultOffer";
import { ReplayButton } from "./ReplayButton";
import type { RoomProps } from "./store";

interface ResultProps extends RoomProps {
  summary: Summary;
  title: string;
  /** The mode's own figures. */
  children: ComponentChildren;
  /** For figures so many that they may scroll. */
  buttonsFirst?: boolean;
}

/** How a game on a shared board ended, and what can come next. */
export function ResultPanel(props: ResultProps): JSX.Element {
  const { store, summary, title, children, buttonsFirst } = props;
  const ofPolicy = useContext(PolicyResult);
  return (
    <section class="result" data-result={summary.result}>
      <div class="row spread">
        <h2>{title}</h2>
        <b class="time">{preciseTime(summary.ms)}</b>
      </div>
      {!buttonsFirst && children}
      <div class="result-actions">
        <NextGame />
        <ReplayButton store={store} />
      </div>
      <Celebration store={store} />
      {ofPolicy}
      {buttonsFirst && children}
      <RankedResultOffer store={store} />
    </section>
  );
}

import type { JSX } from "preact";
import { t } from "../i18n";
import type { Game } from "../session/game";
import { Icon } from "../ui/Icon";
import { explainHint } from "./hints";
import type { VisitProps } from "./visit";

/** Under an assisted board: hint and undo, and the choice that the last life leaves. */
export function AssistBar({ visit, game }: VisitProps & { game: Game }): JSX.Element {
  const words = t.value.assist;
  const paused = game.lives === 0;
  const hint = visit.hint.value;
  return (
    <div class="assist" data-paused={paused}>
      <div class="row">
        {!paused && (
          <button
            type="button"
            class="button"
            onClick={() => visit.send({ op: "hint", near: visit.lastCell })}
          >
            <Icon name="bulb" />
            {words.hint}
          </button>
        )}
        <button
          type="button"
          class={paused ? "button primary" : "button"}
          onClick={() => visit.send({ op: "undo" })}
        >
          <Icon name="undo" />
          {words.undo}
        </button>
        {paused && (
          <button type="button" class="button" onClick={() => visit.send({ op: "give_up" })}>
            {words.giveUp}
          </button>
        )}
      </div>
      <p role="status">{paused ? words.paused : hint && explainHint(hint, game.board ?? [])}</p>
    </div>
  );
}

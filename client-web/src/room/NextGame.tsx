import type { JSX } from "preact";
import { enterQuickRace } from "../app/rooms";
import { t } from "../i18n";
import { isHost } from "../session/state";
import { Icon } from "../ui/Icon";
import { showFailure } from "../ui/Toast";
import { AddBotButton } from "./BotDialog";
import type { VisitProps } from "./visit";

/** Between games: the host's start button, or a player's ready mark. */
export function NextGame({ visit }: VisitProps): JSX.Element | null {
  const { room, seat, game, superseded } = visit.state;
  if (!room || superseded) return null;
  if (room.kind === "quick") return game && <NextQuickRace visit={visit} />;
  const words = t.value.room;
  const present = room.seats.filter((one) => one.seated && one.online);
  const race = room.settings.mode === "race";

  if (isHost(visit.state)) {
    const guests = present.filter((one) => one.seat !== seat);
    const tooFew = race && guests.length === 0;
    const again = game?.mode === room.settings.mode;
    const { start, rematch } = t.value.race;
    const begin = race ? start : room.settings.mode === "pairs" ? words.deal : words.newBoard;
    const repeat = race ? rematch : words.playAgain;
    const ready = words.readyCount(
      guests.filter((one) => one.ready || one.bot).length,
      guests.length,
    );
    return (
      <div class="next-game">
        <button
          type="button"
          class="button primary"
          disabled={tooFew}
          onClick={() => visit.send({ op: "start" })}
        >
          {again ? repeat : begin}
        </button>
        {tooFew && <AddBotButton visit={visit} />}
        {(tooFew || guests.length > 0) && (
          <p class="hint">{tooFew ? t.value.errors.too_few_players : ready}</p>
        )}
      </div>
    );
  }

  const own = present.find((one) => one.seat === seat);
  return (
    <div class="next-game">
      {own && (
        <button
          type="button"
          class={own.ready ? "button" : "button primary"}
          aria-pressed={own.ready}
          onClick={() => visit.send({ op: "ready", ready: !own.ready })}
        >
          {own.ready && <Icon name="check" />}
          {words.ready}
        </button>
      )}
      <p class="hint">{words.hostStarts}</p>
    </div>
  );
}

export function NextQuickRace({ visit }: VisitProps): JSX.Element {
  const level = visit.state.room?.settings.level ?? "beginner";
  return (
    <button
      type="button"
      class="button primary"
      onClick={() => enterQuickRace(level).catch(showFailure)}
    >
      {t.value.race.nextQuick}
    </button>
  );
}

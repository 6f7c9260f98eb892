import type { JSX } from "preact";
import { explain } from "../../base/format";
import { t } from "../../base/words";
import { AddBotButton } from "../../room/AddBotButton";
import { Offers } from "../../room/Offers";
import type { NextGameProps } from "../../room/policy";
import { ReadyButton } from "../../room/ReadyButton";
import { isHost } from "../../session/state";

/** Between games: the host's start button, or a player's ready mark. */
export function StartOrReady({ store, mode }: NextGameProps): JSX.Element | null {
  const { room, seat, game, superseded } = store.state;
  if (!room || superseded) return null;
  const words = t.value.room;
  const present = room.seats.filter((one) => one.seated && one.online);

  if (isHost(store.state)) {
    const guests = present.filter((one) => one.seat !== seat);
    const tooFew = mode.needsRival && guests.length === 0;
    const again = game?.mode === room.settings.mode;
    const labels = mode.startLabels?.() ?? { first: words.newBoard, again: words.playAgain };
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
          onClick={() => store.send({ op: "start" })}
        >
          {again ? labels.again : labels.first}
        </button>
        {tooFew && <AddBotButton store={store} />}
        <Offers store={store} place="next-game" />
        {(tooFew || guests.length > 0) && (
          <p class="hint">{tooFew ? explain({ code: "too_few_players", message: "" }) : ready}</p>
        )}
      </div>
    );
  }

  return (
    <div class="next-game">
      <ReadyButton store={store} />
      <p class="hint">{words.hostStarts}</p>
    </div>
  );
}

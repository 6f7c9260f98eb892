import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../../base/announce";
import { isRefusal } from "../../../base/http";
import { keyLabel } from "../../../base/keyLabel";
import { keysFor } from "../../../base/keys";
import { prefs } from "../../../base/prefs";
import type { GameProps } from "../../../room/mode";
import type { RoomStore } from "../../../room/store";
import { Icon } from "../../../ui/Icon";
import { showFailure } from "../../../ui/Toast";
import { pauseWords } from "./words";
import "./pause.css";

/** Only the server knows whether the game could still rank, so its refusal prompts the question. */
export async function togglePause(store: RoomStore): Promise<void> {
  const { game, room } = store.state;
  if (game?.paused_by !== undefined) return store.send({ op: "pause", paused: false });
  try {
    await store.ask({ op: "pause", paused: true }, ({ ev }) => ev === "game" || ev === "over");
  } catch (error) {
    if (!isRefusal(error, "not_allowed")) return showFailure(error);
    const { confirm, costToRun } = pauseWords.value;
    store.dialog.value = {
      ...confirm,
      text: room?.settings.run ? costToRun : confirm.text,
      onConfirm: () =>
        store.state.game?.id === game?.id &&
        store.send({ op: "pause", paused: true, unranked: true }),
    };
  }
}

/** Stands in the board's place. Its button takes no focus, or a teammate's next dig would press it. */
export function PauseCover({ store, game }: GameProps): JSX.Element {
  const words = pauseWords.value;
  const { seat, superseded } = store.state;
  const by = game.paused_by ?? seat;
  const title = by === seat || by === null ? words.paused : words.pausedBy(store.nameOf(by));
  useEffect(() => {
    announce(title);
    return () => announce(words.resumed);
  }, []);
  return (
    <>
      <h2>
        <bdi>{title}</bdi>
      </h2>
      {seat !== null && !superseded && (
        <button
          type="button"
          class="button primary"
          title={keyLabel(keysFor(prefs.keys.value, "pause")[0] ?? "")}
          onClick={() => togglePause(store)}
        >
          <Icon name="play" />
          {words.resume}
        </button>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { announce, announceNow } from "../../base/announce";
import { playSound } from "../../base/sound";
import { t } from "../../base/words";
import { placeOf } from "../../board/turned";
import type { ServerEvent } from "../../generated/protocol";
import { TeamPicker } from "../../room/lazy/teams/TeamPicker";
import { turnWords } from "../../room/lazy/turns/words";
import type { RoomParts } from "../../room/mode";
import { ResultPanel } from "../../room/ResultPanel";
import type { RoomProps, RoomStore } from "../../room/store";
import type { RoomState } from "../../session/state";
import { scoreInWords, verdict } from "./describe";
import { HuntStage } from "./HuntStage";
import { huntWords } from "./words";

export const huntRoom: RoomParts = {
  Stage: ({ store, game }) => game.hunt && <HuntStage store={store} game={game} hunt={game.hunt} />,
  lineup: (store) => (store.state.room?.settings.hunt?.teams ? <Teams store={store} /> : null),
  showsCountdown: () => true,
  Result: ({ store, game: { hunt }, summary }) =>
    hunt && (
      <ResultPanel
        store={store}
        summary={summary}
        title={verdict(summary.result, hunt, store)}
        buttonsFirst
      >
        {store.state.room?.settings.hunt?.teams && (
          <details>
            <summary>{huntWords.value.changeTeams}</summary>
            <Teams store={store} />
          </details>
        )}
      </ResultPanel>
    ),
  narrate,
};

function Teams({ store }: RoomProps): JSX.Element {
  return <TeamPicker store={store} count={2} />;
}

/** The board itself tells of the safe cells that open. */
function narrate(store: RoomStore, event: ServerEvent, before: RoomState): void {
  // Events that are replayed after a reconnection are old, so they aren't announced.
  if (before.connection.status !== "live" || !("hunt" in event) || !event.hunt) return;
  const [words, hunt] = [huntWords.value, event.hunt];
  if (event.ev === "over") {
    announce(`${verdict(event.result, hunt, store)} ${scoreInWords(hunt, store)}`);
    return;
  }
  const { by, cells, frozen_until_ms } = event;
  const [isOwn, name] = [by === before.seat, store.nameOf(by)];
  const mines = cells.filter(([, , symbol]) => symbol === "X");
  const [was, is] = [before.game?.hunt, hunt].map((one) =>
    one?.hunters.find(({ seat }) => seat === by),
  );
  const tell = isOwn ? announceNow : announce;
  const score = scoreInWords(hunt, store);
  if (cells.length === 0) announce(turnWords.value[is?.left ? "left" : "timedOut"](name));
  else if (was?.has_bomb && !is?.has_bomb) {
    tell(`${words.bombed(name, mines.length)} ${score}`);
    playSound("blast");
  } else if (frozen_until_ms !== undefined) {
    if (isOwn) announce(words.mistake);
    if (isOwn && mines.length === 0) playSound("lose", 0.5);
  } else if (mines[0]) {
    const place = placeOf(t.value.board, { r: mines[0][0], c: mines[0][1] });
    // In a live game, rivals' claims come too fast to be read out.
    if (isOwn || hunt.pace === "turns") tell(`${words.claimed(name, place)} ${score}`);
    playSound("flag", isOwn ? 1 : 0.5);
  }
  const isNowOwnTurn = hunt.turn !== before.game?.hunt?.turn && hunt.turn === before.seat;
  if (isNowOwnTurn) playSound("ping");
}

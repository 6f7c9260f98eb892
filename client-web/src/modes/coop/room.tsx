import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { onDemand } from "../../base/onDemand";
import { t } from "../../base/words";
import type { Summary } from "../../generated/protocol";
import { narrateSharedBoard } from "../../minesweeper/narrate";
import { SeatProgress } from "../../minesweeper/SeatProgress";
import { isAlone } from "../../room/actions";
import type { GameProps, RoomParts, RosterLine } from "../../room/mode";
import { ResultPanel } from "../../room/ResultPanel";
import type { RoomStore } from "../../room/store";
import type { Game } from "../../session/game";
import { useLoad } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { PlainStage } from "./PlainStage";
import { SoloResult } from "./soloResult";
import { tallies } from "./tallies";
import { coopWords } from "./words";

export const coopRoom: RoomParts = {
  Stage,
  Result: CoopResult,
  rosterLines,
  narrate: (_store, event) => narrateSharedBoard(event),
};

const assistedStage = onDemand(async () => (await import("./AssistedStage")).AssistedStage);

const figures = onDemand(() => import("../../minesweeper/result/ResultFigures"));

const challenge = onDemand(() => import("../../minesweeper/challenge/ChallengeButton"));

/** An assisted board waits for its buttons, which would otherwise move it as they came. */
function Stage(props: GameProps): JSX.Element | null {
  const assisted = props.store.state.room?.settings.assisted;
  useLoad(assisted ? assistedStage : undefined);
  // Fetched during play, as figures that came late would move the result's buttons.
  useLoad(props.game.clock.running || props.game.summary ? figures : undefined);
  useLoad(props.game.clock.running || props.game.summary ? challenge : undefined);
  const Shown = assisted && !assistedStage.failed ? assistedStage.value : PlainStage;
  return Shown ? <Shown {...props} /> : null;
}

function CoopResult({ store, game, summary }: GameProps & { summary: Summary }): JSX.Element {
  const Figures = figures.value?.ResultFigures;
  const Challenge = challenge.value?.ChallengeButton;
  const isSolo = store.state.seat !== null && isAlone(store) && summary.result !== "aborted";
  const blewUp = game.lives === 0 && store.state.seat !== null;
  const solo = useContext(SoloResult);
  const title = t.value.room.results[summary.result];
  return (
    <ResultPanel store={store} summary={summary} title={title} buttonsFirst={!!solo}>
      {summary.stats && Figures && (
        <Figures
          stats={summary.stats}
          blewUp={blewUp}
          hasCompany={!isAlone(store)}
          isBrief={!solo}
        />
      )}
      {summary.hinted && <p class="hint">{coopWords.value.hinted}</p>}
      {summary.paused && summary.result === "won" && <p class="hint">{coopWords.value.paused}</p>}
      {solo?.totals}
      {isSolo && !game.run && Challenge && <Challenge game={game.id} />}
    </ResultPanel>
  );
}

/** Each player's share of the work. A player who is alone has none shown. */
function rosterLines(store: RoomStore, game: Game): RosterLine[] {
  const seats = store.state.room?.seats ?? [];
  if (seats.length < 2) return [];
  const words = coopWords.value;
  const bySeat = tallies(game);
  return seats.map(({ seat }) => {
    const { opened = 0, flagged = 0, exploded = 0 } = bySeat.get(seat) ?? {};
    const progress = (
      <SeatProgress game={game} seat={seat} opened={opened}>
        <span class="facts">
          <Icon name="flag" label={words.flagged} />
          {flagged}
          {exploded > 0 && <Icon name="blast" label={words.exploded} />}
          {exploded || null}
        </span>
      </SeatProgress>
    );
    return { seat, progress };
  });
}

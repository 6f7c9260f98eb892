// A room's past games, its best times, and its "evening": the games since the last long break.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { formatDate, preciseTime } from "../../../base/format";
import { t } from "../../../base/words";
import type { Evening, PastGame, Player, RoomRecord } from "../../../generated/protocol";
import { gameTitle } from "../../../settings/describe";
import { Dialog } from "../../../ui/Dialog";
import { FetchStatus } from "../../../ui/FetchStatus";
import { useFetch, usePages } from "../../../ui/useFetch";
import { isAlone } from "../../actions";
import type { RoomModes } from "../../mode";
import type { DialogProps, RoomProps } from "../../store";
import { historyWords } from "./words";
import "./history.css";

/** A break as long as this ends an evening, as on the server. */
const BREAK_MS = 6 * 3_600_000;
const WINNERS_IN_LINE = 3;

const nameOf = ({ name }: Player): string => name || t.value.room.nameless;

function inWords({ wins, losses, streak, winners }: Evening, mostWinners: number): string {
  const words = historyWords.value;
  const contests = winners
    .slice(0, mostWinners)
    .map((one) => words.winner(nameOf(one.player), one.wins, one.streak));
  const together = wins + losses > 0 ? [words.together(wins, losses, streak)] : [];
  return [...together, ...contests].join(" · ");
}

function eveningTitle({ until_ms }: Evening): string {
  const isNow = Date.now() - until_ms < BREAK_MS;
  return isNow ? historyWords.value.tonight : formatDate(until_ms, { dateStyle: "medium" });
}

/** One line, once there is more to tell than the game on show. */
export function EveningLine({ store }: RoomProps): JSX.Element | null {
  const { game } = store.state;
  const lastEnded = useRef<string>(undefined);
  if (game?.summary && game.summary.result !== "aborted") lastEnded.current = game.id;
  const evening = useFetch<RoomRecord>(`rooms/${store.id}?limit=1`, lastEnded.current).value
    ?.evening;
  if (!evening || evening.games < 2) return null;
  const text = historyWords.value.line(eveningTitle(evening), inWords(evening, WINNERS_IN_LINE));
  return (
    <p class="hint evening">
      <bdi>{text}</bdi>
    </p>
  );
}

export function HistoryDialog(props: DialogProps & { modes: RoomModes }): JSX.Element {
  const { store, modes, onClose } = props;
  const words = historyWords.value;
  const pages = usePages<RoomRecord>(`rooms/${store.id}?limit=20`);
  const { evening, bests = [] } = pages.value?.[0] ?? {};
  const games = pages.value?.flatMap((page) => page.history) ?? [];
  const line = (past: PastGame, outcome: string): JSX.Element => (
    <li key={past.game}>
      <a href={`g/${past.game}`} target={isAlone(store) ? undefined : "_blank"}>
        {past.settings ? gameTitle(modes[past.mode], past.settings) : modes[past.mode].name()}
      </a>
      <b>{preciseTime(past.time_ms)}</b>
      <small>
        <bdi>{outcome}</bdi>
      </small>
      <small>{formatDate(past.ended_at_ms, { dateStyle: "short", timeStyle: "short" })}</small>
    </li>
  );
  const traits = ({ mode, settings }: PastGame): string =>
    settings ? modes[mode].traits(settings).join(" · ") : "";
  const outcome = ({ result, winners }: PastGame): string =>
    result === "ended" && winners.length > 0
      ? words.wonBy(winners.map(nameOf))
      : words.results[result];
  return (
    <Dialog title={words.title} onClose={onClose}>
      {evening && (
        <section>
          <h3>{eveningTitle(evening)}</h3>
          <p>
            <bdi>{inWords(evening, Number.POSITIVE_INFINITY) || words.games(evening.games)}</bdi>
          </p>
        </section>
      )}
      {bests.length > 0 && (
        <section>
          <h3>{words.bests}</h3>
          <ul class="past-games">{bests.map((best) => line(best, traits(best)))}</ul>
        </section>
      )}
      {games.length > 0 && (
        <section>
          <h3>{words.past}</h3>
          <ul class="past-games">{games.map((game) => line(game, outcome(game)))}</ul>
        </section>
      )}
      {pages.value && games.length === 0 && <p class="empty">{words.none}</p>}
      <FetchStatus fetched={pages} />
      {pages.more && (
        <button type="button" class="button" onClick={pages.more}>
          {words.more}
        </button>
      )}
    </Dialog>
  );
}

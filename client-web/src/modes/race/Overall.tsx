import type { JSX } from "preact";
import type { SeatView } from "../../generated/protocol";
import { openDialog } from "../../room/actions";
import { isTeam, type Side, sidesOf } from "../../room/lazy/teams/sides";
import type { GameProps } from "../../room/mode";
import type { RoomStore } from "../../room/store";
import { isHost } from "../../session/state";
import { SideLabel } from "./results";
import { raceWords } from "./words";

/** Whether anyone has points from before the last race, so that the two tables differ. */
export function hasEarlierScores({ store, game }: GameProps): boolean {
  const gained = new Map(game.summary?.standings?.map(({ seat, points }) => [seat, points]));
  return (
    store.state.room?.seats.some(({ seat, score }) => score > (gained.get(seat) ?? 0)) ?? false
  );
}

type Line = Side<SeatView> & { place: number };

/**
 * The room's players, best first, or its teams while all teammates have the same points. Those on
 * equal points share a place.
 */
export function overallOf({ state }: RoomStore): Line[] {
  const seats = [...(state.room?.seats ?? [])].sort((a, b) => b.score - a.score);
  const isLevel = (one: SeatView): boolean =>
    seats.every(
      ({ team, score }) => team === undefined || team !== one.team || score === one.score,
    );
  const sides = sidesOf(seats.every(isLevel) ? seats : seats.map(({ team, ...alone }) => alone));
  return sides.map((side) => ({
    ...side,
    place: sides.findIndex(({ score }) => score === side.score) + 1,
  }));
}

/** The points of all the room's races since its scores were last reset. */
export function Overall({ store }: GameProps): JSX.Element {
  const { seat } = store.state;
  const words = raceWords.value;
  const lines = overallOf(store);
  const onConfirm = (): void => store.send({ op: "reset_scores" });
  return (
    <section class="card overall">
      <div class="row spread">
        <h3>{words.overall}</h3>
        {isHost(store.state) && (
          <button
            type="button"
            class="button small"
            onClick={openDialog(store, { ...words.confirmReset, onConfirm })}
          >
            {words.confirmReset.verb}
          </button>
        )}
      </div>
      <table class="table ranked">
        <thead>
          <tr>
            <th>#</th>
            <th>{lines.every(isTeam) ? words.team : words.racer}</th>
            <th>{words.points}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((one) => (
            <tr key={one.seat} data-own={seat !== null && one.seats.includes(seat)}>
              <td>{one.place}</td>
              <th scope="row">
                <SideLabel side={one} names={store} />
              </th>
              <td>{one.score}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

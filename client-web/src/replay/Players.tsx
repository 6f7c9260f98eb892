import type { JSX } from "preact";
import type { Standing } from "../generated/protocol";
import { t } from "../i18n";
import { preciseTime } from "../ui/format";
import { IconButton } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { showFailure } from "../ui/Toast";
import type { ViewingProps } from "./viewing";
import { replayWords } from "./words";

/** A race's standings, or who has done what on a shared board. One player needs no list. */
export function Players({ viewing }: ViewingProps): JSX.Element | null {
  const { players, standings } = viewing.record;
  if (players.length < 2) return null;
  return (
    <section>
      <h2>{replayWords.value.players}</h2>
      <ol class="replay-players">
        {standings ? (
          standings.map((one) => <Racer key={one.seat} viewing={viewing} standing={one} />)
        ) : (
          <Tallies viewing={viewing} />
        )}
      </ol>
    </section>
  );
}

function Tallies({ viewing }: ViewingProps): JSX.Element {
  const { tallies } = viewing.playback.frame.value;
  const lines = viewing.record.players.map(({ seat }) => {
    const { opened = 0, flags = 0, mines = 0 } = tallies.get(seat) ?? {};
    return (
      <li key={seat} class="row">
        <SeatBadge seat={seat} />
        <bdi class="grow">{viewing.nameOf(seat)}</bdi>
        <small>{replayWords.value.tally(opened, flags, mines)}</small>
      </li>
    );
  });
  return <>{lines}</>;
}

function Racer({ viewing, standing }: ViewingProps & { standing: Standing }): JSX.Element {
  const { seat, place, outcome, ms } = standing;
  const name = viewing.nameOf(seat);
  return (
    <li class="row jumps">
      <button
        type="button"
        title={replayWords.value.reviewOf(name)}
        aria-current={seat === viewing.record.seat}
        onClick={() => viewing.focusOn(seat).catch(showFailure)}
      >
        {place}
        <SeatBadge seat={seat} />
        <bdi class="grow">{name}</bdi>
        <small>{outcome === "cleared" ? preciseTime(ms) : t.value.race.outcomes[outcome]}</small>
      </button>
      <IconButton
        icon="eye"
        label={t.value.race.follow(name)}
        pressed={viewing.wall.value.includes(seat)}
        onClick={() => viewing.toggleOnWall(seat).catch(showFailure)}
      />
    </li>
  );
}

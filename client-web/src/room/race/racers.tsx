// Small views of racers, shared by the roster, the wall and the strip above the board.
import type { JSX } from "preact";
import type { Progress, Seat } from "../../generated/protocol";
import { t } from "../../i18n";
import { type Game, safeCells } from "../../session/game";
import { percent, preciseTime } from "../../ui/format";
import { useSecondsUntil } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import type { VisitProps } from "../visit";

const MOST_FOLLOWED = 8;
const LEADERS_ON_TRACK = 6;

/** A racer's lives and freeze, or how their race ended. */
export function RacerFacts({ game, racer }: { game: Game; racer: Progress }): JSX.Element {
  const frozen = useSecondsUntil(game.clock, racer.frozen_until_ms ?? 0) > 0;
  const words = t.value.race;
  if (racer.outcome) {
    const cleared = racer.outcome === "cleared";
    return (
      <span class="facts">
        {cleared ? preciseTime(racer.ms ?? 0) : words.outcomes[racer.outcome]}
      </span>
    );
  }
  return (
    <span class="facts">
      {frozen && game.phase === "playing" && <Icon name="snow" label={words.frozen} />}
      <Icon name="heart" label={t.value.settings.lives} />
      {racer.lives}
    </span>
  );
}

/** Puts a racer's board on the wall, or takes it off. On a full wall another makes room. */
export function FollowButton({ visit, seat }: VisitProps & { seat: Seat }): JSX.Element | null {
  const { game } = visit.state;
  if (!game?.boards || !game.race?.boards_visible) return null;
  const followed = Object.keys(game.boards).map(Number);
  const shown = followed.includes(seat);
  const others = followed.filter((one) => one !== seat);
  const seats = shown ? others : [...others, seat].slice(-MOST_FOLLOWED);
  return (
    <IconButton
      icon="eye"
      label={t.value.race.follow(visit.nameOf(seat))}
      pressed={shown}
      onClick={() => visit.send({ op: "follow", seats })}
    />
  );
}

/** The leaders and the viewer on their way to the finish. The roster has the same in words. */
export function Track({ game, seat }: { game: Game; seat: Seat | null }): JSX.Element {
  const racers = game.race?.racers ?? [];
  const shown = racers.filter((racer, rank) => rank < LEADERS_ON_TRACK || racer.seat === seat);
  return (
    <div class="track" aria-hidden="true">
      {shown
        .sort((a, b) => a.seat - b.seat)
        .map((racer) => (
          <span
            key={racer.seat}
            data-own={racer.seat === seat}
            style={{ left: percent(racer.opened, safeCells(game)) }}
          >
            <SeatBadge seat={racer.seat} />
          </span>
        ))}
    </div>
  );
}

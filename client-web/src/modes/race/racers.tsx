// Small views of racers, shared by the roster, the wall and the strip above the board.
import type { JSX } from "preact";
import { percent, preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { Progress, Seat } from "../../generated/protocol";
import { safeCells } from "../../minesweeper/counts";
import { SideBadge, sideName } from "../../room/lazy/teams/SideBadge";
import { type Side, sideAt, sidesOf } from "../../room/lazy/teams/sides";
import type { RoomProps } from "../../room/store";
import type { Game } from "../../session/game";
import { useSecondsUntil } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { raceWords } from "./words";

const MOST_FOLLOWED = 8;
const LEADERS_ON_TRACK = 6;

/** A racer's lives and freeze, or how their race ended. */
export function RacerFacts({ game, racer }: { game: Game; racer: Progress }): JSX.Element {
  const frozen = useSecondsUntil(game.clock, racer.frozen_until_ms ?? 0) > 0;
  const words = raceWords.value;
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

/** Puts a racer's board on the wall, or takes it off. On a full wall it replaces another. */
export function FollowButton({ store, seat }: RoomProps & { seat: Seat }): JSX.Element | null {
  const { game } = store.state;
  const side = sideAt(game?.race?.racers ?? [], seat);
  if (!game?.boards || !game.race?.boards_visible || !side) return null;
  const [key] = side.seats;
  const followed = Object.keys(game.boards).map(Number);
  const shown = followed.includes(key);
  const others = followed.filter((one) => one !== key);
  const seats = shown ? others : [...others, key].slice(-MOST_FOLLOWED);
  return (
    <IconButton
      icon="eye"
      label={raceWords.value.follow(sideName(side, store))}
      pressed={shown}
      onClick={() => store.send({ op: "follow", seats })}
    />
  );
}

/**
 * A strip with the progress of the leaders and the viewer. Screen readers use the roster instead.
 */
export function Track({ game, seat }: { game: Game; seat: Seat | null }): JSX.Element {
  const isOwn = ({ seats }: Side): boolean => seat !== null && seats.includes(seat);
  const sides = sidesOf(game.race?.racers ?? []);
  const shown = sides.filter((side, rank) => rank < LEADERS_ON_TRACK || isOwn(side));
  return (
    <div class="track" aria-hidden="true">
      {shown
        .sort((a, b) => a.seats[0] - b.seats[0])
        .map((side) => (
          <span
            key={side.seats[0]}
            data-own={isOwn(side)}
            style={{ left: percent(side.opened, safeCells(game)) }}
          >
            <SideBadge side={side} />
          </span>
        ))}
    </div>
  );
}

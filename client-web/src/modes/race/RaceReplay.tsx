import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { percent, preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { GameRecord, Seat, Standing } from "../../generated/protocol";
import { BoardReplay } from "../../minesweeper/replay/BoardReplay";
import { Tallies } from "../../minesweeper/replay/Tallies";
import { frameAt } from "../../replay/frames";
import type { ReplayProps } from "../../replay/mode";
import { ReplayHeading } from "../../replay/ReplayHeading";
import { SideBadge, sideColour, sideName, teamName } from "../../room/lazy/teams/SideBadge";
import { isTeam, type Side, sideAt, sidesOf } from "../../room/lazy/teams/sides";
import type { ModeInfo } from "../../settings/mode";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { Icon, IconButton } from "../../ui/Icon";
import { showFailure } from "../../ui/Toast";
import { RaceReplayStore } from "./replayStore";
import { raceWords } from "./words";
import "./replay.css";

interface StoreProps {
  store: RaceReplayStore;
}

export function RaceReplay({ record, modes }: ReplayProps): JSX.Element {
  const store = useMemo(() => new RaceReplayStore(record), []);
  return (
    <>
      <RacerHeading store={store} mode={modes.race} />
      <BoardReplay
        store={store}
        modes={modes}
        allBoards={<ReplayWall store={store} />}
        choices={<SideBySideButton store={store} />}
        players={sidesOf(record.standings ?? []).map((side) => (
          <Racer key={side.seat} store={store} side={side} />
        ))}
      />
    </>
  );
}

/** Names the racer under review, with their own place and time. */
function RacerHeading({ store: { record }, mode }: StoreProps & { mode: ModeInfo }): JSX.Element {
  const standings = record.standings ?? [];
  const own = sideAt(standings, record.seat);
  const outcome =
    own &&
    `${t.value.room.place(own.place, sidesOf(standings).length)} · ${raceWords.value.outcomes[own.outcome]}`;
  return (
    <ReplayHeading
      record={record}
      mode={mode}
      outcome={outcome}
      ms={own?.ms}
      note={own && isTeam(own) ? teamName(own.team) : undefined}
    />
  );
}

function SideBySideButton({ store: { sideBySide } }: StoreProps): JSX.Element {
  const toggle = (): void => {
    sideBySide.value = !sideBySide.value;
  };
  return (
    <button type="button" class="button small" aria-pressed={sideBySide.value} onClick={toggle}>
      {raceWords.value.sideBySide}
    </button>
  );
}

/** A side's line. Under the team that is being reviewed stands what each of its racers has done. */
function Racer({ store, side }: StoreProps & { side: Side<Standing> }): JSX.Element {
  const { place, outcome, ms, seats } = side;
  const name = sideName(side, store);
  const reviewed = seats.find((seat) => seat === store.record.seat);
  const onWall = seats.find((seat) => store.wall.value.includes(seat));
  const seat = onWall ?? reviewed ?? side.seat;
  return (
    <>
      <li class="row jumps">
        <button
          type="button"
          title={raceWords.value.reviewOf(name)}
          aria-current={reviewed !== undefined}
          onClick={() => store.focusOn(seat).catch(showFailure)}
        >
          {place}
          <SideBadge side={side} />
          <bdi class="grow">{name}</bdi>
          <small>
            {outcome === "cleared" ? preciseTime(ms) : raceWords.value.outcomes[outcome]}
          </small>
        </button>
        <IconButton
          icon="eye"
          label={raceWords.value.follow(name)}
          pressed={onWall !== undefined}
          onClick={() => store.toggleOnWall(seat).catch(showFailure)}
        />
      </li>
      {isTeam(side) && reviewed !== undefined && <Tallies store={store} seats={seats} />}
    </>
  );
}

function ReplayWall({ store }: StoreProps): JSX.Element {
  const seats = [...store.wall.value].sort((a, b) => a - b);
  const { rows, cols } = store.record;
  const fitting = Math.ceil(Math.sqrt((seats.length * 1.6 * rows) / cols));
  // Rows of equal length: four boards are two and two, not three and one.
  const across = Math.ceil(seats.length / Math.ceil(seats.length / fitting));
  return (
    <div class="replay-wall" style={{ "--across": across || 1 }}>
      {seats.map((seat) => {
        const record = store.records.value.get(seat);
        return record && <Tile key={seat} store={store} seat={seat} record={record} />;
      })}
    </div>
  );
}

function Tile(props: StoreProps & { seat: Seat; record: GameRecord }): JSX.Element {
  const { store, seat, record } = props;
  const { playback } = store;
  const step = useComputed(() =>
    record === store.record ? playback.step.value : playback.stepFor(playback.ms.value, record),
  ).value;
  const over = playback.over.value;
  const { cells, opened, lives } = useMemo(() => frameAt(record, step, over), [step, over]);
  const share = percent(opened, record.rows * record.cols - record.mines);
  const side = sideAt(record.standings ?? [], seat) ?? { seat };
  const name = sideName(side, store);
  return (
    <button
      type="button"
      class="replay-tile"
      title={raceWords.value.reviewOf(name)}
      onClick={() => store.focusOn(seat).catch(showFailure)}
    >
      <span class="row">
        <SideBadge side={side} />
        <bdi class="grow">{name}</bdi>
        <Icon name="heart" label={t.value.settings.lives} />
        {lives}
        <b>{share}</b>
      </span>
      <span class="progress" style={{ ...sideColour(side), "--share": share }} />
      <MiniBoard cells={cells} label={raceWords.value.boardOf(name)} />
    </button>
  );
}

// The room of one attempt: no roster, chat or host, and a board only for those who may see it.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Header } from "../app/Header";
import type { RoomView } from "../generated/protocol";
import { records } from "../i18n/records";
import { formatDate } from "../records/parts";
import { BoardBox } from "../room/BoardBox";
import { Countdown } from "../room/Countdown";
import { Hud } from "../room/Hud";
import { LinkBanner, LinkQuality, RoleBanner } from "../room/status";
import type { VisitProps } from "../room/visit";
import { type Game, withPendingMarks } from "../session/game";
import { isPlaying } from "../session/state";
import { gameTitle } from "../settings/describe";
import { Face } from "../ui/art";
import { Confirm } from "../ui/Dialog";
import { useTitle } from "../ui/hooks";
import { DailyResult } from "./DailyResult";

type RoomProps = VisitProps & { room: RoomView };

export function DailyRoom({ visit, room }: RoomProps): JSX.Element {
  const { game, player } = visit.state;
  const [isAsking, setAsking] = useState(false);
  const words = records.value.daily;
  const title = gameTitle(room.kind, room.settings);
  useTitle(title);
  const { date = "today", level } = room.settings;
  return (
    <div class="room daily-room">
      <Header>
        <h1>{title}</h1>
        <LinkQuality visit={visit} />
        {isPlaying(visit.state) && (
          <button type="button" class="button" onClick={() => setAsking(true)}>
            {words.giveUp}
          </button>
        )}
      </Header>
      <main tabIndex={-1}>
        <div class="stage">
          <RoleBanner visit={visit} />
          {game ? <Attempt visit={visit} game={game} /> : <Briefing visit={visit} room={room} />}
        </div>
        <LinkBanner visit={visit} />
        {game?.summary && level && (
          <DailyResult
            game={game}
            summary={game.summary}
            date={date}
            level={level}
            isOwn={room.seats.some((seat) => seat.player === player)}
          />
        )}
      </main>
      {isAsking && (
        <Confirm
          {...words.confirmGiveUp}
          onConfirm={() => visit.send({ op: "resign" })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function Briefing({ visit, room }: RoomProps): JSX.Element {
  const words = records.value.daily;
  const { seat, superseded } = visit.state;
  const { date } = room.settings;
  return (
    <div class="scroller">
      <section class="card lobby">
        <h2>{gameTitle(room.kind, room.settings)}</h2>
        <p class="muted">{date && formatDate(date, { dateStyle: "full" })}</p>
        <ul class="stack daily-rules">
          {words.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <div class="next-game">
          {seat === null && <p class="hint">{words.waiting}</p>}
          {seat !== null && !superseded && (
            <button
              type="button"
              class="button primary"
              onClick={() => visit.send({ op: "start" })}
            >
              {words.start}
            </button>
          )}
          <a href="daily">{words.today}</a>
        </div>
      </section>
    </div>
  );
}

function Attempt({ visit, game }: VisitProps & { game: Game }): JSX.Element {
  const { state } = visit;
  const [pressing, setPressing] = useState(false);
  const cells = useMemo(
    () => game.board && withPendingMarks(game.board, state.pending),
    [game.board, state.pending],
  );
  const words = records.value.daily;
  if (!cells) {
    return (
      <section class="card lobby">
        <h2>{words.hidden}</h2>
        <p class="muted">{words.hiddenHint}</p>
        <a href="daily">{words.today}</a>
      </section>
    );
  }
  const outcome = game.summary ? (game.summary.result === "won" ? "won" : "lost") : null;
  return (
    <>
      <Hud game={game} board={cells} lives={game.lives} clock={game.clock}>
        <Face mood={outcome ?? (pressing ? "tense" : "calm")} />
      </Hud>
      <BoardBox
        gameId={game.id}
        cells={cells}
        pending={state.pending}
        interactive={isPlaying(state)}
        outcome={outcome}
        seat={state.seat}
        onMove={(move) => visit.move(move)}
        onPressing={setPressing}
      />
      {game.phase === "countdown" && <Countdown clock={game.clock} />}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player, Progress, SeatView } from "../generated/protocol";
import { t } from "../i18n";
import { type Game, safeCells, type Tally, tallies } from "../session/game";
import { isHost } from "../session/state";
import { Dialog } from "../ui/Dialog";
import { percent } from "../ui/format";
import { Icon, IconButton } from "../ui/Icon";
import { SeatBadge, seatColour } from "../ui/SeatBadge";
import { isRunning, openDialog } from "./actions";
import { seatName } from "./names";
import { FollowButton, RacerFacts } from "./race/racers";
import type { VisitProps } from "./visit";

type Target = Player & { canHost: boolean; isBot?: boolean };

/** The roster: by standing in a race, by seat otherwise. */
export function People({ visit }: VisitProps): JSX.Element | null {
  const { room, game, player } = visit.state;
  const [target, setTarget] = useState<Target | null>(null);
  if (!room) return null;
  const words = t.value.room;
  const racers = game?.race?.racers ?? [];
  const ranks = new Map(racers.map(({ seat }, rank) => [seat, rank]));
  const rankOf = ({ seat }: SeatView): number => ranks.get(seat) ?? racers.length;
  const seats = [...room.seats].sort((a, b) => rankOf(a) - rankOf(b));
  const shares = game?.mode === "coop" && seats.length > 1 ? tallies(game) : undefined;
  // Someone who waits for the next race has a seat, and watches too.
  const spectators = room.named_watchers.filter(
    ({ id }) => !seats.some((one) => one.player === id && one.seated),
  );
  const manage = (one: Target): JSX.Element | false =>
    isHost(visit.state) &&
    one.id !== player &&
    (one.isBot ? (
      <IconButton
        icon="close"
        label={t.value.bots.remove(one.name)}
        onClick={() => visit.send({ op: "kick", player: one.id })}
      />
    ) : (
      <IconButton icon="more" label={words.manage(one.name)} onClick={() => setTarget(one)} />
    ));

  return (
    <section class="people">
      <div class="row spread">
        <h2>{words.players}</h2>
        {room.watchers > 0 && (
          <p class="hint watchers">
            <Icon name="eye" /> {words.watching(room.watchers)}
          </p>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
      <ul tabIndex={0} aria-label={words.players}>
        {seats.map((one) => (
          <li
            key={one.seat}
            class="player"
            data-own={one.player === player}
            data-away={!one.online || !one.seated}
          >
            <SeatBadge seat={one.seat} />
            <div class="grow">
              <NameLine visit={visit} one={one} />
              {game && (
                <Work
                  game={game}
                  one={one}
                  racer={racers[rankOf(one)]}
                  tally={shares && (shares.get(one.seat) ?? { opened: 0, flagged: 0, exploded: 0 })}
                />
              )}
            </div>
            {ranks.has(one.seat) && <FollowButton visit={visit} seat={one.seat} />}
            {one.seated &&
              manage({
                id: one.player,
                name: seatName(one),
                canHost: one.online,
                isBot: !!one.bot,
              })}
          </li>
        ))}
        {spectators.map((one) => (
          <li key={one.id} class="watcher">
            <Icon name="eye" label={words.spectator} />
            <bdi class="grow">{one.name}</bdi>
            {manage({ ...one, canHost: false })}
          </li>
        ))}
      </ul>
      {target && <ManageDialog visit={visit} target={target} onClose={() => setTarget(null)} />}
    </section>
  );
}

function NameLine({ visit, one }: VisitProps & { one: SeatView }): JSX.Element {
  const { room, player } = visit.state;
  const words = t.value.room;
  const note = !one.seated ? words.left : !one.online ? words.offline : "";
  return (
    <p class="name-line">
      <bdi>{seatName(one)}</bdi>
      {one.bot && <Icon name="bot" label={t.value.bots.label} />}
      {one.player === player && <small>{words.you}</small>}
      {one.seat === room?.host && <Icon name="crown" label={words.host} />}
      {one.ready && !isRunning(visit) && <Icon name="check" label={words.ready} />}
      {note && <small>{note}</small>}
      {one.score > 0 && <b class="score">{t.value.race.points(one.score)}</b>}
    </p>
  );
}

interface WorkProps {
  game: Game;
  one: SeatView;
  racer?: Progress;
  tally?: Tally;
}

/** How much of the board a player has opened. */
function Work({ game, one, racer, tally }: WorkProps): JSX.Element | null {
  const opened = (racer ?? tally)?.opened;
  if (opened === undefined) return null;
  const words = t.value.room;
  const share = percent(opened, safeCells(game));
  return (
    <div class="work">
      <span class="progress" style={{ ...seatColour(one.seat), "--share": share }} />
      <span class="share">{share}</span>
      {racer && <RacerFacts game={game} racer={racer} />}
      {tally && (
        <span class="facts">
          <Icon name="flag" label={words.flagged} />
          {tally.flagged}
          {tally.exploded > 0 && <Icon name="blast" label={words.exploded} />}
          {tally.exploded || null}
        </span>
      )}
    </div>
  );
}

function ManageDialog(props: VisitProps & { target: Target; onClose(): void }): JSX.Element {
  const { visit, target, onClose } = props;
  const words = t.value.room;
  const handOver = (): void => {
    visit.send({ op: "hand_over", player: target.id });
    onClose();
  };
  const kick = (): void => {
    onClose();
    const onConfirm = (): void => visit.send({ op: "kick", player: target.id });
    openDialog(visit, { ...words.confirmKick(target.name), onConfirm })();
  };
  return (
    <Dialog title={target.name} onClose={onClose}>
      {target.canHost && (
        <button type="button" class="button" onClick={handOver}>
          <Icon name="crown" />
          {words.handOver}
        </button>
      )}
      <button type="button" class="button danger" onClick={kick}>
        {words.kick}
      </button>
    </Dialog>
  );
}

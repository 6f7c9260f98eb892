import type { JSX } from "preact";
import { t } from "../i18n";
import { gameTitle, gameTraits } from "../settings/describe";
import { useSecondsUntil } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { BotOffer } from "./BotDialog";
import { InviteField } from "./InviteDialog";
import { NextGame } from "./NextGame";
import type { VisitProps } from "./visit";

/** Where people gather before a room's first game of a mode. */
export function Lobby({ visit }: VisitProps): JSX.Element | null {
  const { room, roomAt } = visit.state;
  if (!room) return null;
  const words = t.value.room;
  const present = room.seats.filter(({ seated, online }) => seated && online);
  return (
    <div class="scroller">
      <section class="card lobby">
        <h2>{gameTitle(room.kind, room.settings)}</h2>
        <p class="muted">{gameTraits(room.settings).join(" · ")}</p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
        <ul class="gathering" tabIndex={0} aria-label={words.players}>
          {present.map(({ seat, ready }) => (
            <li key={seat}>
              <SeatBadge seat={seat} />
              <bdi>{visit.nameOf(seat)}</bdi>
              {seat === room.host && <Icon name="crown" label={words.host} />}
              {ready && <Icon name="check" label={words.ready} />}
            </li>
          ))}
          {present.length < 2 && <li class="vacant">{words.vacant}</li>}
        </ul>
        {room.kind === "quick" ? (
          <>
            <QuickStart inMs={room.starts_in_ms} from={roomAt} />
            {present.length === 1 && visit.state.seat !== null && <BotOffer visit={visit} />}
          </>
        ) : (
          <NextGame visit={visit} />
        )}
        {!visit.watchOnly && (
          <div class="lobby-invite">
            <h3>{words.inviteTitle}</h3>
            <InviteField id={visit.id} />
          </div>
        )}
      </section>
    </div>
  );
}

function QuickStart({ inMs, from }: { inMs: number | null; from: number }): JSX.Element {
  const seconds = useSecondsUntil({ ms: 0, running: true, at: from }, inMs ?? 0);
  const words = t.value.race;
  return <p class="quick-start">{inMs === null ? words.seeking : words.startsIn(seconds)}</p>;
}

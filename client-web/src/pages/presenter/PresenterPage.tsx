import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { JOIN_PATH, readCode } from "../../base/codes";
import { explain } from "../../base/format";
import { roomPath } from "../../base/router";
import { t } from "../../base/words";
import type { RoomId, RoomView } from "../../generated/protocol";
import { isRunning } from "../../room/actions";
import type { RoomModes } from "../../room/mode";
import type { RoomPolicies } from "../../room/policy";
import { useSharing } from "../../room/ShareAddress";
import { ConnectionBanner } from "../../room/status";
import type { RoomProps } from "../../room/store";
import { gameTitle } from "../../settings/describe";
import { useLoad, usePoll, useTitle } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { LoadFailed } from "../../ui/LoadFailed";
import { Notice } from "../../ui/Notice";
import { QrCode } from "../../ui/QrCode";
import { SeatBadge } from "../../ui/SeatBadge";
import { usePresenterStore } from "./usePresenterStore";
import { presenterWords } from "./words";
import "../../room/styles/index.css";
import "./presenter.css";

const CODE_CHECK_MS = 5_000;
const CHAT_LINES = 3;

interface PageProps {
  watchId: RoomId;
  modes: RoomModes;
  policies: RoomPolicies;
}

/** How to join, where the host lets the screen say so. */
interface WayIn {
  link: string;
  /** Where the code is typed. */
  page: string;
  code: string | null;
}

/** `present/WATCH_ID#PLAY_ID`: a room for a hall or a stream. Without the play id it shows no way in. */
export function PresenterPage({ watchId, modes, policies }: PageProps): JSX.Element {
  const playId = /^#(\w+)/.exec(location.hash)?.[1];
  const store = usePresenterStore(playId ? [watchId, playId] : [watchId], modes);
  const { connection, room, seq } = store.state;
  const words = presenterWords.value;
  const wayIn = useWayIn(room?.presenter.code && !room.locked ? playId : undefined);
  useTitle(t.value.room.bigScreen);
  useAwakeScreen();

  const mode = room ? modes[room.settings.mode] : undefined;
  const policy = room ? policies[room.kind] : undefined;
  const code = [mode?.roomParts, mode?.presenter, policy?.presenter];
  useLoad(mode?.roomParts);
  useLoad(mode?.presenter);
  useLoad(policy?.presenter);
  if (code.some((one) => one?.failed)) return <LoadFailed />;

  const isRefused = connection.status === "refused";
  if (isRefused || !room || !mode || seq === undefined || code.some((one) => one && !one.value)) {
    const why = isRefused && explain({ code: connection.cause, message: connection.cause });
    const isLocked = isRefused && connection.cause === "room_locked";
    return (
      <main class="presenter">
        <Notice
          title={isLocked ? words.closed : why || t.value.room.joining}
          text={isLocked ? words.closedWhy : undefined}
          mood="calm"
        />
      </main>
    );
  }

  const game = store.state.game?.mode === room.settings.mode ? store.state.game : null;
  const parts = policy?.presenter?.value;
  const Stage = mode.presenter?.value ?? mode.roomParts.value?.Stage;
  const between = isRunning(store) ? null : (parts?.between(store) ?? null);
  const isLobby = between === null && (!game || (!isRunning(store) && parts?.isGathering(store)));
  const isContest = game !== null && isRunning(store) && mode.reducer.isContest(game);
  const title = gameTitle(mode, room.settings, policy?.name?.());
  return (
    <main class="presenter">
      <header>
        <div>
          <h1>
            <bdi>{parts?.title(store) ?? room.name ?? title}</bdi>
          </h1>
          <p>{parts ? <parts.Status store={store} /> : room.name && title}</p>
        </div>
        {!isLobby && wayIn && <SmallWayIn {...wayIn} />}
      </header>
      {isLobby ? (
        <div class="gather">
          {wayIn && <LargeWayIn {...wayIn} />}
          <Guests store={store} room={room} lineup={mode.roomParts.value?.lineup?.(store)} />
        </div>
      ) : (
        <div class="stage">
          {between ?? (game && Stage && <Stage key={game.id} store={store} game={game} />)}
        </div>
      )}
      {room.presenter.chat && !isContest && <LatestChat store={store} />}
      <ConnectionBanner store={store} />
    </main>
  );
}

function useWayIn(playId: RoomId | undefined): WayIn | undefined {
  const [root] = useSharing().roots;
  const [code, setCode] = useState<string | null>(null);
  // While the server is away, the code that it last gave is still the best to show.
  const check = (): unknown =>
    playId &&
    readCode(playId).then(
      (it) => setCode(it.code),
      () => {},
    );
  usePoll(CODE_CHECK_MS, check, playId);
  if (!playId || !root) return undefined;
  return { link: root + roomPath(playId), page: root.replace(/^\w+:\/\//, "") + JOIN_PATH, code };
}

/** Nobody touches this screen, so it would go dark. Only a secure page can prevent that. */
function useAwakeScreen(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}

function LargeWayIn({ link, page, code }: WayIn): JSX.Element {
  const words = presenterWords.value;
  return (
    <section class="card way-in">
      {code ? (
        <p>
          {words.joinAt} <b translate={false}>{page}</b> {words.withCode}
          <strong translate={false}>{code}</strong>
        </p>
      ) : (
        <p>{words.scan}</p>
      )}
      <QrCode text={link} label={t.value.room.qr} />
    </section>
  );
}

function SmallWayIn({ link, page, code }: WayIn): JSX.Element {
  return (
    <div class="small-way-in">
      {code && (
        <p translate={false}>
          {page}
          <strong>{code}</strong>
        </p>
      )}
      <QrCode text={link} label={t.value.room.qr} />
    </div>
  );
}

type GuestsProps = RoomProps & { room: RoomView; lineup?: JSX.Element | null };

function Guests({ store, room, lineup }: GuestsProps): JSX.Element {
  const words = presenterWords.value;
  const present = room.seats.filter(({ seated, online }) => seated && online);
  // Each step down fits about twice as many.
  const scale = [12, 30, 60].filter((count) => present.length > count).length;
  return (
    <section class="guests" data-crowd={scale}>
      <h2>{present.length > 0 ? words.come(present.length) : words.nobody}</h2>
      {lineup ?? (
        <ul>
          {present.map(({ seat, ready }) => (
            <li key={seat}>
              <SeatBadge seat={seat} />
              <bdi>{store.nameOf(seat)}</bdi>
              {ready && <Icon name="check" label={t.value.room.ready} />}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function LatestChat({ store }: RoomProps): JSX.Element | null {
  const lines = store.state.chat.slice(-CHAT_LINES);
  if (lines.length === 0) return null;
  return (
    <ul class="latest-chat" aria-label={t.value.room.chat}>
      {lines.map(({ n, name, text }) => (
        <li key={n}>
          <b>
            <bdi>{name || t.value.room.nameless}</bdi>
          </b>{" "}
          <bdi>{text}</bdi>
        </li>
      ))}
    </ul>
  );
}

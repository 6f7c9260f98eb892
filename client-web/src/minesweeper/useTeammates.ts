import { useMemo } from "preact/hooks";
import { t } from "../base/words";
import type { RoomStore } from "../room/store";
import { useCursorSender } from "../room/useCursorSender";
import type { BoardProps } from "../ui/board/Board";
import { seatName } from "../ui/seatName";

type Props = Pick<BoardProps, "names" | "cursors" | "pings" | "onPointer" | "onPing">;

/** What a board that several play on shows of the others. With `hasAudience`, they see this player too. */
export function useTeammates(store: RoomStore, hasAudience: boolean): Props {
  const { room, seat, cursors } = store.state;
  const seats = room?.seats ?? [];
  const names = useMemo(
    () => new Map(seats.map((one) => [one.seat, seatName(one)])),
    [seats, t.value],
  );
  const pointers = useMemo(
    () =>
      seats.flatMap((one) => {
        const at = one.online && one.seated && one.seat !== seat && cursors.get(one.seat);
        return at ? [{ seat: one.seat, r: at[0], c: at[1] }] : [];
      }),
    [seats, cursors, seat],
  );
  const sendCursor = useCursorSender(store.session);
  return {
    names,
    cursors: pointers,
    pings: store.pings.value,
    onPointer: hasAudience ? sendCursor : undefined,
    onPing: hasAudience ? ({ r, c }) => store.send({ op: "ping", r, c }) : undefined,
  };
}

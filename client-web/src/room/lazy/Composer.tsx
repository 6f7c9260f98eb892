import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { asFailure } from "../../base/format";
import { t } from "../../base/words";
import { Icon } from "../../ui/Icon";
import { showFailure } from "../../ui/Toast";
import type { RoomProps } from "../store";

const MOST_CHARACTERS = 280;

/** A message that has left the page, and hasn't been seen in the chat yet. */
interface Unconfirmed {
  text: string;
  /** The number of the newest message when it was sent. */
  after: number;
  /** Whether the connection was lost before the answer. */
  wasCut: boolean;
}

/** The chat's field. The text stays in it until the message shows in the chat, however late. */
export function Composer({ store }: RoomProps): JSX.Element {
  const { chat, player, silence, connection } = store.state;
  const [text, setText] = useState("");
  const [sent, setSent] = useState<Unconfirmed>();
  const words = t.value.room;

  const hasArrived = sent && chat.some((one) => one.player === player && one.n > sent.after);
  // A round trip is first timed after the history that follows a join.
  const isCurrent = connection.status === "live" && connection.roundTripMs !== undefined;
  const isLost = sent?.wasCut && isCurrent && !hasArrived;
  const isBusy = !!sent && !isLost;
  useLayoutEffect(() => {
    if (!hasArrived) return;
    setText((typed) => (typed.startsWith(sent.text) ? typed.slice(sent.text.length) : typed));
    setSent(undefined);
  }, [hasArrived]);

  const send = (event: Event): void => {
    event.preventDefault();
    if (isBusy || !text.trim()) return;
    const wasLive = connection.status === "live";
    const message = { text, after: chat.at(-1)?.n ?? 0, wasCut: false };
    setSent(message);
    store
      .ask(
        { op: "chat", text },
        (answer) => answer.ev === "chat" && answer.message.player === player,
      )
      // Its number may be lower than `after`, if the room's chat has expired meanwhile.
      .then(() => setSent((now) => now && { ...now, after: 0 }))
      .catch((error) => {
        const wasCut = wasLive && asFailure(error).code === "offline";
        setSent(wasCut ? { ...message, wasCut } : undefined);
        if (!wasCut) showFailure(error);
      });
  };
  return (
    <div>
      <p class="hint" role="status">
        {silence ? words.silences[silence] : isLost && words.notSent}
      </p>
      {!silence && (
        <form class="row" onSubmit={send}>
          <input
            class="grow"
            aria-label={words.message}
            placeholder={words.message}
            maxLength={MOST_CHARACTERS}
            enterKeyHint="send"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="button square" aria-label={words.send} aria-busy={isBusy}>
            <Icon name="send" />
          </button>
        </form>
      )}
    </div>
  );
}

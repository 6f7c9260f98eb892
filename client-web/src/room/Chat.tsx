import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ensureToken, identity } from "../app/identity";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { showFailure } from "../ui/Toast";
import type { VisitProps } from "./visit";

const MOST_CHARACTERS = 280;

export function Chat({ visit }: VisitProps): JSX.Element {
  const { chat, player } = visit.state;
  const words = t.value.room;
  const joinIn = (): unknown => ensureToken().then(() => visit.session.rejoin(), showFailure);
  return (
    <section class="chat">
      <h2>{words.chat}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
      <section class="chat-log" tabIndex={0} aria-label={words.chat}>
        <div>
          {chat.length === 0 && <p class="hint">{words.noChat}</p>}
          {chat.map(({ n, seat, name, text }) => (
            <p key={n} class="message">
              {seat === null ? (
                <Icon name="eye" label={words.spectator} />
              ) : (
                <SeatBadge seat={seat} />
              )}
              <span>
                <bdi class="author">{name || words.nameless}</bdi> <bdi class="text">{text}</bdi>
              </span>
            </p>
          ))}
        </div>
      </section>
      {player ? (
        <Composer visit={visit} />
      ) : (
        <button type="button" class="button" onClick={joinIn}>
          {words.chatAs(identity.value.name)}
        </button>
      )}
    </section>
  );
}

/** The text stays in the field until the server has taken it. */
function Composer({ visit }: VisitProps): JSX.Element {
  const [text, setText] = useState("");
  const sending = useRef(false);
  const words = t.value.room;
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (sending.current || !text.trim()) return;
    sending.current = true;
    try {
      await visit.ask(
        { op: "chat", text },
        (answer) => answer.ev === "chat" && answer.message.player === visit.state.player,
      );
      setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
    } catch (error) {
      showFailure(error);
    }
    sending.current = false;
  };
  return (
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
      <button type="submit" class="button square" aria-label={words.send}>
        <Icon name="send" />
      </button>
    </form>
  );
}

import type { JSX, TargetedKeyboardEvent } from "preact";
import { ensureToken, identity } from "../base/identity";
import { onDemand } from "../base/onDemand";
import { t } from "../base/words";
import type { ChatMessage } from "../generated/protocol";
import { canManage } from "../session/state";
import { useLoad } from "../ui/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { showFailure } from "../ui/Toast";
import { canReport, openDialog } from "./actions";
import type { RoomProps } from "./store";

/** Someone who plays alone never needs it. */
const composer = onDemand(async () => (await import("./lazy/Composer")).Composer);

export function Chat({ store, note }: RoomProps & { note?: string }): JSX.Element {
  const { chat, player } = store.state;
  const words = t.value.room;
  const signUp = (): unknown => ensureToken().then(() => store.session.rejoin(), showFailure);
  useLoad(composer);
  const Composer = composer.value;
  const isManaged = (message: ChatMessage): boolean => canManage(store.state, message.player);
  const hasButton = (message: ChatMessage): boolean =>
    isManaged(message) || canReport(store, message.player);
  const tabStop = chat.filter(hasButton).at(-1);
  return (
    <section class="chat">
      <h2>{words.chat}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
      <section class="chat-log" tabIndex={0} aria-label={words.chat} onKeyDown={moveFocus}>
        <div>
          {chat.length === 0 && <p class="hint">{words.noChat}</p>}
          {chat.map((message) => (
            <Message
              key={message.n}
              message={message}
              isTabStop={message === tabStop}
              label={isManaged(message) ? words.manageMessage : words.reportMessage}
              onManage={
                hasButton(message)
                  ? openDialog(store, { player: message.player, message })
                  : undefined
              }
            />
          ))}
        </div>
      </section>
      {note && <p class="hint">{note}</p>}
      {composer.failed ? (
        <button type="button" class="button" onClick={() => location.reload()}>
          {words.reloadToChat}
        </button>
      ) : player ? (
        Composer && <Composer store={store} />
      ) : (
        <button type="button" class="button" onClick={signUp}>
          {words.chatAs(identity.value.name)}
        </button>
      )}
    </section>
  );
}

/** Tab stops at only one of the messages' buttons, and arrows lead to the rest. */
function Message(props: {
  message: ChatMessage;
  isTabStop: boolean;
  label(name: string): string;
  onManage?(): void;
}): JSX.Element {
  const { seat, name, text } = props.message;
  const words = t.value.room;
  return (
    <p class="message">
      {seat === null ? <Icon name="eye" label={words.spectator} /> : <SeatBadge seat={seat} />}
      <span class="grow">
        <bdi class="author">{name || words.nameless}</bdi> <bdi class="text">{text}</bdi>
      </span>
      {props.onManage && (
        <IconButton
          icon="more"
          label={props.label(name)}
          tabIndex={props.isTabStop ? 0 : -1}
          onClick={props.onManage}
        />
      )}
    </p>
  );
}

function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const index = buttons.indexOf(event.target as HTMLButtonElement);
  if (!step || index < 0) return;
  event.preventDefault();
  buttons[index + step]?.focus();
}

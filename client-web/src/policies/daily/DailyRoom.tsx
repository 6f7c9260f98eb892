import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatDate } from "../../base/format";
import { dailyWords } from "../../modes/daily/words";
import { GameArea } from "../../room/GameArea";
import type { ScreenProps } from "../../room/policy";
import { ConnectionQuality, WaitingBanner } from "../../room/status";
import { isPlaying } from "../../session/state";
import { Confirm } from "../../ui/Dialog";
import { Header } from "../../ui/Header";
import { useTitle } from "../../ui/hooks";

import "../../room/lazy/no-panel.css";
import "./room.css";

export function DailyRoom({ store, room, modes, title }: ScreenProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const words = dailyWords.value;
  useTitle(title);
  return (
    <div class="room no-panel">
      <Header>
        <h1>{title}</h1>
        <ConnectionQuality store={store} />
        {isPlaying(store.state) && (
          <button type="button" class="button" onClick={() => setAsking(true)}>
            {words.giveUp}
          </button>
        )}
      </Header>
      <main tabIndex={-1}>
        <GameArea
          store={store}
          mode={modes[room.settings.mode]}
          banner={<WaitingBanner store={store} />}
          lobby={<Briefing store={store} room={room} title={title} />}
        />
      </main>
      {isAsking && (
        <Confirm
          {...words.confirmGiveUp}
          onConfirm={() => store.send({ op: "resign" })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

/** The rules, and the button that starts the attempt. */
function Briefing({ store, room, title }: Omit<ScreenProps, "modes">): JSX.Element {
  const words = dailyWords.value;
  const { seat, superseded } = store.state;
  const { date } = room.settings;
  // The button that led here has gone. The rules come first, so the focus goes to them.
  const briefing = useRef<HTMLElement>(null);
  useEffect(() => briefing.current?.focus({ preventScroll: true }), []);
  return (
    <div class="scroller">
      <section ref={briefing} class="card lobby daily-briefing" tabIndex={-1} aria-label={title}>
        <h2>{title}</h2>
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
              onClick={() => store.send({ op: "start" })}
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

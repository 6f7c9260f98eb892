import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../../base/announce";
import { requestAsPlayer } from "../../../base/identity";
import { motion } from "../../../base/prefs";
import { playSound } from "../../../base/sound";
import type { Achievements, GameId } from "../../../generated/protocol";
import { Icon } from "../../../ui/Icon";
import { showNotice } from "../../../ui/Toast";
import { describe } from "./describe";

import "./celebration.css";

const CONFETTI = Array.from({ length: 14 }, (_, nth) => nth);

/** A result is whole without these, and the profile has the same records, so it may fail. */
function fetchAchievements(game: GameId): Promise<Achievements | undefined> {
  return requestAsPlayer<Achievements>(`players/me/achievements/${game}`).catch(() => undefined);
}

function showBriefly(achievements: Achievements | undefined): void {
  const { headline, lines = [] } = achievements ? describe(achievements) : {};
  if (headline) showNotice(`${headline} ${lines[0]?.text}`);
}

/** For a player who has begun the next game already: a best is told in passing. */
export async function tellInPassing(game: GameId): Promise<void> {
  showBriefly(await fetchAchievements(game));
}

/** The bests and the streak that a game has brought. It shows nothing if there are none. */
export function NewRecords({ game }: { game: GameId }): JSX.Element | null {
  const [achievements, setAchievements] = useState<Achievements>();
  useLayoutEffect(() => {
    let isShown = true;
    void fetchAchievements(game).then((found) => {
      if (!isShown || !found) return showBriefly(found);
      setAchievements(found);
      const { headline, lines } = describe(found);
      if (headline) {
        announce(headline);
        playSound("record");
      }
      for (const { text } of lines) announce(text);
    });
    return () => {
      isShown = false;
    };
  }, []);
  const { headline, lines = [] } = achievements ? describe(achievements) : {};
  if (lines.length === 0) return null;
  return (
    <div class="celebration" data-best={!!headline}>
      {headline && (
        <h3>
          <Icon name="trophy" />
          {headline}
        </h3>
      )}
      {lines.map(({ icon, text }) => (
        <p key={text}>
          <Icon name={icon} />
          {text}
        </p>
      ))}
      {headline && motion.value && (
        <span class="confetti" aria-hidden="true">
          {CONFETTI.map((nth) => (
            <i key={nth} style={{ "--nth": nth }} />
          ))}
        </span>
      )}
    </div>
  );
}

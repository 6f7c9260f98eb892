import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Clock } from "../base/clock";
import { playSound } from "../base/sound";
import { useSecondsUntil } from "../ui/hooks";

export function Countdown({ clock }: { clock: Clock }): JSX.Element {
  // It stays at 1 until the server starts the game, however late that is.
  const seconds = Math.max(1, useSecondsUntil(clock, 0));
  useEffect(() => playSound("tick"), [seconds]);
  return (
    <p key={seconds} class="countdown" translate={false}>
      {seconds}
    </p>
  );
}

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Clock } from "../session/clock";
import { playSound } from "../sound";
import { useSecondsUntil } from "../ui/hooks";

export function Countdown({ clock }: { clock: Clock }): JSX.Element {
  // It holds at 1 until the opening arrives: only the server says go.
  const seconds = Math.max(1, useSecondsUntil(clock, 0));
  useEffect(() => playSound("tick"), [seconds]);
  return (
    <p key={seconds} class="countdown">
      {seconds}
    </p>
  );
}

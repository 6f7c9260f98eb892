import type { JSX } from "preact";

export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" />
      <path d="M12 24V8l11 4.5L12 17M9 24h9" />
    </svg>
  );
}

/** What each mood adds to the face's outline: eyes, then a mouth. */
const MOODS = {
  calm: "M11.5 12.5v2M20.5 12.5v2M11 19.5q5 5 10 0",
  tense: "M11.5 11.5v3M20.5 11.5v3M16 18.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  won: "M9 14q2.5-4 5 0M18 14q2.5-4 5 0M10.5 18.5h11a5.5 5.5 0 01-11 0",
  lost: "M10 11.5l3 3m0-3l-3 3M19 11.5l3 3m0-3l-3 3M11.5 22q4.5-4 9 0",
};

export type Mood = keyof typeof MOODS;

export function Face({ mood }: { mood: Mood }): JSX.Element {
  return (
    <svg class="face" data-mood={mood} viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="14" />
      <path d={MOODS[mood]} />
    </svg>
  );
}

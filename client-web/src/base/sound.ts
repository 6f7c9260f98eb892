import { prefs } from "./prefs";

/** Pitch in hertz, start and length in seconds, loudness from 0 to 1, and a pitch to glide to. */
type Note = readonly [hz: number, start: number, length: number, gain: number, glideHz?: number];

const SOUNDS = {
  open: [[620, 0, 0.05, 0.1, 480]],
  flood: [
    [520, 0, 0.07, 0.09],
    [660, 0.04, 0.07, 0.08],
    [880, 0.08, 0.12, 0.07],
  ],
  flag: [[700, 0, 0.07, 0.1, 1050]],
  unflag: [[760, 0, 0.07, 0.07, 500]],
  blast: [
    [150, 0, 0.45, 0.4, 38],
    [233, 0, 0.2, 0.15, 55],
  ],
  win: [
    [523, 0, 0.18, 0.13],
    [659, 0.09, 0.18, 0.13],
    [784, 0.18, 0.18, 0.13],
    [1047, 0.27, 0.55, 0.15],
  ],
  // It follows the win's chord, as it is played when the server has counted the game.
  record: [
    [1319, 0.5, 0.14, 0.08],
    [1568, 0.6, 0.14, 0.08],
    [2093, 0.7, 0.6, 0.08],
  ],
  fanfare: [
    [392, 0.7, 0.14, 0.12],
    [523, 0.85, 0.14, 0.12],
    [659, 1, 0.14, 0.12],
    [523, 1.2, 0.9, 0.08],
    [659, 1.2, 0.9, 0.08],
    [784, 1.2, 0.9, 0.11],
  ],
  lose: [
    [294, 0.3, 0.22, 0.1],
    [220, 0.48, 0.5, 0.1],
  ],
  ping: [
    [1175, 0, 0.12, 0.1],
    [1568, 0.09, 0.25, 0.08],
  ],
  tick: [[587, 0, 0.12, 0.14]],
  go: [[1175, 0, 0.35, 0.14]],
  message: [[880, 0, 0.14, 0.07, 990]],
} satisfies Record<string, Note[]>;

/** The board plays its own sounds. `tick`, `go` and `message` are for countdowns and chat. */
export type Sound = keyof typeof SOUNDS;

/** The least time between two plays of one sound, as when sixteen players move at once. */
const MIN_GAP_MS = 35;

/** These are heard hundreds of times a game, and one exact pitch would grate. */
const VARIED: Sound[] = ["open", "flood", "flag", "unflag"];
const VARIATION_CENTS = 120;

let context: AudioContext | undefined;
const lastPlayedMs = new Map<Sound, number>();

/**
 * Opens the audio device, if sound is on. Browsers allow that only once the player has acted,
 * and Safari only while they act, so call this from input handlers.
 */
export function wakeSound(): void {
  if (!prefs.sound.peek() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= globalThis.AudioContext && new AudioContext();
  // After another app or a call, iOS says "interrupted" where others say "suspended".
  if (context?.state !== "running") context?.resume().catch(() => {});
}

// iOS may refuse to resume as the page comes back, and then needs a gesture, anywhere on it.
for (const type of ["visibilitychange", "pointerup", "keydown"]) {
  globalThis.addEventListener?.(type, () => context && !document.hidden && wakeSound(), true);
}

/** Plays a sound unless the player has muted them. `volume` is from 0 to 1. */
export function playSound(sound: Sound, volume = 1): void {
  wakeSound();
  // Notes given to a suspended device would all sound together when it wakes.
  if (!prefs.sound.peek() || context?.state !== "running") return;
  const nowMs = performance.now();
  if (nowMs - (lastPlayedMs.get(sound) ?? -MIN_GAP_MS) < MIN_GAP_MS) return;
  lastPlayedMs.set(sound, nowMs);
  const detune = VARIED.includes(sound) ? (Math.random() - 0.5) * VARIATION_CENTS : 0;
  for (const note of SOUNDS[sound] as Note[]) playNote(context, note, volume, detune);
}

function playNote(audio: AudioContext, note: Note, volume: number, detune: number): void {
  const [hz, delay, length, gain, glideHz = hz] = note;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", detune });
  tone.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(glideHz, start + length);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * volume, start + 0.004)
    .exponentialRampToValueAtTime(0.0001, start + length);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

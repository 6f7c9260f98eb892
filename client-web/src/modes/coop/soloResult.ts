import { type ComponentChildren, createContext } from "preact";

/** What the solo screen adds to a game's result. Null on any other screen. */
export const SoloResult = createContext<{ totals: ComponentChildren } | null>(null);

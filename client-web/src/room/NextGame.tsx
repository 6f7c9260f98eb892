import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

/**
 * The room provides its policy's control here, so that a mode can place it without knowing the
 * policy.
 */
export const NextGameControl = createContext<ComponentChildren>(null);

/** Whatever leads to the next game in this room, such as the host's start button. */
export function NextGame(): JSX.Element {
  return <>{useContext(NextGameControl)}</>;
}

/** What the room's policy adds to a game's result. */
export const PolicyResult = createContext<ComponentChildren>(null);

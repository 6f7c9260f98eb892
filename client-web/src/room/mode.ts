// What a room needs from a mode.

import type { FunctionComponent, JSX } from "preact";
import type { OnDemand } from "../base/onDemand";
import type { Mode, RoomView, Seat, ServerEvent, Settings, Summary } from "../generated/protocol";
import type { Game, GameReducer } from "../session/game";
import type { RoomState } from "../session/state";
import type { ModeInfo } from "../settings/mode";
import type { RoomProps, RoomStore } from "./store";

/** The part that is always loaded, so that a room can follow its events and show its lobby. */
export interface RoomMode extends ModeInfo {
  reducer: GameReducer;
  /** Whether a game needs a second player. */
  needsRival: boolean;
  allowsBots: boolean;
  /**
   * When the host's page starts a game without a click. `always` is on entering a room with no
   * game and after a change of settings. `after_own_game` is after a change that keeps the mode.
   */
  startsItself: "always" | "after_own_game" | "never";
  /** The host's button, before the mode's first game and after one. */
  startLabels?(): { first: string; again: string };
  roomParts: OnDemand<RoomParts>;
  /** The page of a room that one player has to themselves, if the mode has one of its own. */
  soloScreen?: OnDemand<FunctionComponent<SoloProps>>;
  /** Whether these are the settings of someone who came to play alone. */
  isSolo?(settings: Settings): boolean;
  /** The game on the presenter screen, where that isn't what a spectator's stage shows. */
  presenter?: OnDemand<FunctionComponent<GameProps>>;
}

export type RoomModes = Record<Mode, RoomMode>;

export interface SoloProps extends RoomProps {
  room: RoomView;
  modes: RoomModes;
  title: string;
  /** Turns the page into the usual room's, with its invitation open. */
  onInvite(): void;
}

export interface GameProps extends RoomProps {
  game: Game;
}

/** The part that loads when a room first uses the mode. */
export interface RoomParts {
  /** The game itself, in the main area of the room. */
  Stage: FunctionComponent<GameProps>;
  /** Shown in the lobby in place of the list of those who have come, unless it gives null. */
  lineup?(store: RoomStore): JSX.Element | null;
  /** Whether this viewer sees the seconds before the start, for a mode that counts them down. */
  showsCountdown?(game: Game): boolean;
  /** Shown beside the stage once the game is over. */
  Result?: FunctionComponent<GameProps & { summary: Summary }>;
  /** What the roster adds to players' lines. These seats are listed first, in this order. */
  rosterLines?(store: RoomStore, game: Game): RosterLine[];
  /** Says who reads the viewer's messages, if not everyone does. */
  chatNote?(store: RoomStore): string | undefined;
  /** Plays an event's sounds, and announces it to screen readers. */
  narrate(store: RoomStore, event: ServerEvent, before: RoomState): void;
}

export interface RosterLine {
  seat: Seat;
  /** Under the name. */
  progress: JSX.Element;
  /** At the end of the line. */
  action?: JSX.Element;
}

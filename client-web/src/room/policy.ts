// What a room needs from its policy, which decides who starts a game and what comes after it.

import type { FunctionComponent, JSX } from "preact";
import type { OnDemand } from "../base/onDemand";
import type { Route } from "../base/router";
import type { RoomKind, RoomView, Settings } from "../generated/protocol";
import type { RecordParts } from "../records/mode";
import type { RoomState } from "../session/state";
import type { Way } from "../settings/way";
import type { RoomMode, RoomModes } from "./mode";
import type { DialogProps, RoomProps, RoomStore } from "./store";

export interface ScreenProps extends RoomProps {
  room: RoomView;
  modes: RoomModes;
  title: string;
}

/** The part that is always loaded. */
export interface RoomPolicy {
  /** The name to show in titles in place of the mode's. */
  name?(): string;
  /** How far the room's series of games has come, if there is one to go on with. */
  progress?(settings: Settings): string | null;
  /** Whether such a room can show its mode's `soloScreen`. */
  allowsSolo?: boolean;
  ways?: Way[];
  records?: OnDemand<RecordParts>;
  routes?: Route[];
  /** How the host of another kind of room turns it into one of this kind. */
  offer?: Offer;
  /** Whether it is one player's alone, so that a visitor can only watch and needs no name. */
  seatsNoGuests?: boolean;
  presenter?: OnDemand<PresenterParts>;
  /** The whole page of such a room. Most policies render a `StandardRoom`. */
  screen: OnDemand<FunctionComponent<ScreenProps>>;
}

/** What a policy adds to the presenter screen. */
export interface PresenterParts {
  title(store: RoomStore): string | undefined;
  /** The line under the title. */
  Status: FunctionComponent<RoomProps>;
  /** Whether to show the lobby although the room has had a game. */
  isGathering(store: RoomStore): boolean;
  /** Shown between games in place of the last one's results, unless it gives null. */
  between(store: RoomStore): JSX.Element | null;
}

/** A button of the host's, and the dialog that it opens. */
export interface Offer {
  /** Beside the start button, or among the room's controls. */
  place: "next-game" | "controls";
  label(): string;
  suits(room: RoomView): boolean;
  dialog: OnDemand<FunctionComponent<DialogProps>>;
}

export type RoomPolicies = Record<RoomKind, RoomPolicy>;

export interface NextGameProps extends RoomProps {
  /** The mode of the next game. */
  mode: RoomMode;
}

/** The places where one policy's `StandardRoom` differs from another's. */
export interface PolicyParts {
  /** In the lobby: what leads to the first game. */
  FirstGame: FunctionComponent<NextGameProps>;
  /** After a game: what leads to the next. */
  NextGame: FunctionComponent<NextGameProps>;
  /** Tells a viewer who isn't in the game what they can expect. */
  Waiting: FunctionComponent<RoomProps>;
  /** What it adds to a game's result. */
  Result?: FunctionComponent<RoomProps>;
  /** Replaces the usual dialog for changing the game. */
  Settings?: FunctionComponent<DialogProps>;
  /** Whether people can take and leave seats now. */
  seatsAreOpen(state: RoomState): boolean;
  /** Whether to draw attention to the Invite button. */
  suggestsInviting(store: RoomStore): boolean;
}

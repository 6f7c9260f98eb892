// The ways to play that the home page offers.
import type { JSX } from "preact";
import type { OnDemand } from "../base/onDemand";
import { enterNewRoom } from "../base/rooms";
import { readStored, writeStored } from "../base/storage";
import type { SettingsRequest } from "../generated/protocol";
import type { BoardPictureProps } from "../ui/board/BoardPicture";
import type { IconName } from "../ui/Icon";
import { type Draft, NEW_DRAFT, type SettingsForm } from "./draft";

/** A tile on the home page. */
export interface Way {
  /** The browser keeps the way's last settings under it, so it must not change. */
  id: string;
  text(): { title: string; detail: string };
  /** Boards side by side, or a drawing for a game that has none. */
  picture: BoardPictureProps[] | (() => JSX.Element);
  /** The path of its page, or the form of its dialog. */
  opens: string | OnDemand<WayForm>;
  shortcut?: Shortcut;
}

export interface Starter {
  /** The settings of someone who has never changed them. */
  defaults: Pick<Draft, "mode">;
  start(draft: Draft): Promise<void>;
}

export interface WayForm extends Starter {
  /** The label of the submit button. */
  go(): string;
  fields: SettingsForm["fields"];
}

/** A button at the top of the page, which starts the way with its last settings. */
export interface Shortcut extends Starter {
  icon: IconName;
  label(): string;
  /** Those settings in a few words. */
  describe(draft: Draft): string;
}

/** Release 0.1.0 kept one draft for all ways, with the id of the one that it was for. */
const SHARED_DRAFT = "new-game";

export function lastDraft(way: string, { defaults }: Starter): Draft {
  const shared = readStored<{ way?: string }>(SHARED_DRAFT);
  const own = readStored<object>(`draft-${way}`);
  // A room is public, or has a name, only if the player asks for that each time.
  const unasked = { public: false, name: "", mode: defaults.mode };
  return { ...NEW_DRAFT, ...defaults, ...(shared?.way === way && shared), ...own, ...unasked };
}

export function keepDraft(way: string, changes: object): void {
  writeStored(`draft-${way}`, { ...readStored<object>(`draft-${way}`), ...changes });
}

/**
 * Creates a hosted room. With a `soloScreen` it opens on that, unless the player has made it ready
 * for company.
 */
export function hostedStarter<Own>(
  toRequest: (draft: Draft & Own) => SettingsRequest,
  defaults: Starter["defaults"] & Own,
  soloScreen?: OnDemand<unknown>,
): Starter {
  const start = (draft: Draft): Promise<void> => {
    const name = draft.name?.trim() || undefined;
    const solo = !!soloScreen && !name && !draft.public;
    // It arrives while the room is being made. The room's page deals with a failure.
    if (solo) soloScreen.load().catch(() => {});
    return enterNewRoom({ ...toRequest({ ...defaults, ...draft }), name }, { solo });
  };
  return { defaults, start };
}

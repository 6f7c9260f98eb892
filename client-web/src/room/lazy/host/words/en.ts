import type { Confirmation } from "../../../../ui/Dialog";

type Wording = Omit<Confirmation, "onConfirm">;

export const words = {
  lockWatching: "Close the link to watch",
  lockWatchingHint: "Everyone who came by it has to leave, unless they have had a seat here.",
  deleteMessage: "Delete this message",
  handOver: "Make host",
  confirmHandOver: (name: string): Wording => ({
    title: `Hand the room to ${name}?`,
    text: "They will own it, and only they can hand it back.",
    verb: "Make host",
  }),
  mute: "Mute",
  unmute: "Unmute",
  rename: "Replace their name",
  nameHere: "Name in this room",
  renameHint: "Up to 24 characters. They can't change it, and they keep their own name elsewhere.",
  restoreName: "Restore their own name",
  kick: "Remove from the room",
  confirmKick: (name: string): Wording => ({
    title: `Remove ${name}?`,
    text: "Their name and messages go too, and they won't be able to come back.",
    verb: "Remove",
  }),
};

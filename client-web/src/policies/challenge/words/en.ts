import type { Verdict } from "../pace";

export const words = {
  ghost: "The ghost",
  ghostOf: (name: string): string => `${name}'s ghost`,
  beat: (name: string): string =>
    name ? `Can you beat ${name}'s ghost?` : "Can you beat the ghost?",
  cleared: (time: string): string => `It cleared the board in ${time}.`,
  failed: (time: string): string => `It lasted ${time}, and didn't clear the board.`,
  aided: "It was played with hints or undo allowed.",
  rules: [
    "You get the same mines, and begin on the same cell. The clock starts with your first click.",
    "While you play you see how far the ghost is. Afterwards you see its every move.",
    "It doesn't count for any ranking.",
  ],
  play: "Take the challenge",
  unavailable: "This can't be shown",
  causes: {
    not_found: "There is no such challenge, or its game is gone. Check the link.",
    not_allowed: "Its board is being played again in the room that it came from. Come back later.",
  },

  you: "You",
  challenger: "Challenger",
  begin: "Your first click opens the marked cell.",
  ahead: (time: string): string => `${time} ahead`,
  behind: (time: string): string => `${time} behind`,
  further: "You are further",
  ghostCleared: "The ghost has finished.",
  ghostFailed: "The ghost is out.",

  verdicts: {
    faster: (gap) => `${gap} faster than the ghost.`,
    slower: (gap) => `The ghost was ${gap} faster.`,
    level: (): string => "Exactly as fast as the ghost.",
    onlyOwn: (): string => "The ghost didn't clear this board, so it is beaten.",
    onlyGhost: (): string => "The ghost cleared this board, so it wins.",
    neither: (): string => "The ghost didn't clear this board either.",
  } satisfies Record<Verdict, (gap: string) => string>,
  watchBoth: "Watch both",
  ghostLabel: "Ghost",
  time: "Time",
  opened: "Opened",
  review: "Review",
  boardOf: (name: string): string => `The board of ${name}`,
  link: "Link to this comparison",
  linkShowsMines: "It shows the mines, so send it to those who have played the board.",
};

export const words = {
  joinAt: "Join at",
  withCode: "with the code",
  scan: "Scan to join",
  come: (count: number): string => `${count} ${count === 1 ? "player" : "players"}`,
  nobody: "Waiting for players…",
  closed: "Nobody can watch this room",
  closedWhy: "The host has closed it to watchers. This screen comes back when they open it again.",
  about:
    "For a projector, or a stream's browser source at 1920×1080. It runs by itself, and takes no seat.",
  open: "Open the big screen",
  link: "Link to the big screen",
  keepPrivate: "This link holds the room's own, so keep it off a public stream.",
  showCode: "Show how to join",
  showCodeHint: "The code and the QR code. Turn it off for a public stream.",
  showChat: "Show the chat",
  showChatHint: "Never during a race, when it could help a racer.",
};

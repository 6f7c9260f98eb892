export const words = {
  confirm: {
    title: "Pause this game?",
    text: "A paused game doesn't rank on time. The board is covered for everyone.",
    verb: "Pause",
  },
  costToRun:
    "The run still ranks by its stages, but no longer on time. Breaks between stages are free.",
  paused: "Paused",
  pausedBy: (name: string): string => `Paused by ${name}`,
  resume: "Resume",
  resumed: "The pause is over.",
};

export const words = {
  run: "Play a run",
  runHint: "Ever harder boards, with the lives carried over.",
};

export const words = {
  name: "Co-op",
  solo: { title: "Solo", detail: "The classic game", go: "Play", shortcut: "Play" },
  together: {
    title: "Play together",
    detail: "One board for all",
    go: "Create a room",
    shortcut: "Play with friends",
  },
  soloLayout: { title: "Solo", detail: "One life" },
  assistedLayout: { title: "With help", detail: "Hints and undo" },
  stage: (stage: number): string => `Stage ${stage}`,
  assisted: "Assisted",
  assistedHint: "Hints and undo, but no ranking.",
};

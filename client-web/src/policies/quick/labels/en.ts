export const words = {
  preset: { title: "Quick race", detail: "Against anyone", go: "Find a race" },
  rules:
    "Everyone gets an equally hard board that needs no guess, and three lives. The race starts soon after a second player arrives.",
};

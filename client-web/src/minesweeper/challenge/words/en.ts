export const words = {
  invite: "Challenge a friend",
  explanation:
    "Anyone with this link can play the same board against this game's ghost. They see the mines and the replay only afterwards.",
  link: "The challenge's link",
  tryIt: "Open the challenge",
  unfit:
    "A challenge needs a game that one person played alone, with a safe cell opened, on a board that nobody is playing now.",
};

export const words = {
  soloBoard: { title: "Solo", about: "Each player's best, alone and with one life." },
  teamsBoard: { title: "Teams", about: "Each team's best time, with three lives." },
  hint: "Hint",
  hinted: "Played with hints, so not ranked.",
  paused: "It was paused, so its time is no record.",
  flagged: "Flags",
  exploded: "Mines hit",
};

export const words = {
  title: "Replay",
  missing: "There is no replay here",
  missingWhy: "The link may be mistyped, or the game may not be over yet.",
  secret: "This board is still a secret",
  secretWhy: "It can still be played for a result, or is being played again. Come back later.",
  failed: "The replay couldn't be loaded",

  controls: "Playback",
  play: "Play",
  pause: "Pause",
  back: "Previous move",
  forward: "Next move",
  scrub: "Time",
  speed: "Speed",
  link: "Link to this replay",
  players: "Players",
};

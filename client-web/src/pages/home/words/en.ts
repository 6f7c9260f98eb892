export const words = {
  headline: "Minesweeper, better together",
  pitch: "Clear a board alone or with friends, or race them. No sign-up: just send a link.",
  welcome: "Welcome, ",
  change: (settings: string, way: string): string => `${settings}: change the settings of “${way}”`,
  learn: "New to it? Learn to play",
  roomCode: "Room code",
  ways: "Ways to play",
  importBoard: "Import a board",
  analysis: "Analysis board",
  publicRooms: "Live now",
  moreRooms: "Show more",
};

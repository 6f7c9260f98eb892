export const home = {
  headline: "Minesweeper, better together",
  pitch: "Clear a board alone or with friends, or race them. No sign-up: just send a link.",
  newGame: "New game",
  way: "How to play it",
  ways: {
    solo: { title: "Solo", detail: "The classic game", go: "Play" },
    together: { title: "Play together", detail: "One board for all", go: "Create a room" },
    race: { title: "Race friends", detail: "A board each", go: "Create a race" },
    quick: { title: "Quick race", detail: "Against anyone", go: "Find a race" },
  },
  quickRules:
    "Everyone gets an equally hard board that needs no guess, and three lives. The race starts soon after a second player arrives.",
  daily: { title: "Today's daily board", detail: "One try, the same for all" },
  importBoard: "Import a board",
  publicRooms: "Public rooms",
  noRooms: "None right now. Start a quick race, or make your room public under “More options”.",
  moreRooms: "Show more",
  playing: "Playing",
  waiting: "Waiting",
  players: (count: number, most: number): string => `${count} of ${most} players`,
  join: "Join",
  watch: "Watch",
};

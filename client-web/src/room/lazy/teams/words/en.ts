export const words = {
  teamNames: ["Red", "Blue", "Green", "Orange", "Violet", "Teal", "Pink", "Grey"].map(
    (colour) => `${colour} team`,
  ),
  joinTeam: "Join",
  leaveTeam: "Leave",
  moveToTeam: "Move to a team",
  teamOf: (name: string): string => `The team of ${name}`,
  undecided: "No team yet. They are spread evenly at the start.",
  tooFewForTeams: (teams: number): string => `${teams} teams need at least ${teams} players.`,
  shuffle: "Shuffle",
  balance: "Balance",
  balanceHint: "Spread the players by their points in this room",
};

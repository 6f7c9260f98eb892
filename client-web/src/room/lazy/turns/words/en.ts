export const words = {
  yourTurn: "Your turn",
  turnOf: (name: string): string => `${name}'s turn`,
  timedOut: (name: string): string => `${name} ran out of time.`,
  left: (name: string): string => `${name} left the game.`,
  secondsLeft: "Seconds left in this turn",
  hurry: (seconds: number): string => `${seconds} seconds left`,
  score: "Score",
  won: "You won!",
  winner: (name: string): string => `${name} won`,
};

export const words = { name: "Tournament", offer: "Play a tournament" };

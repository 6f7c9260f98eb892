export const words = { name: "Challenge" };

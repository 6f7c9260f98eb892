export const words = { name: "Run" };

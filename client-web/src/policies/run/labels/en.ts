export const words = { name: "Run", detail: "How far can you get?" };

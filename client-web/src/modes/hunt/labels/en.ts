export const words = {
  name: "Hunt",
  paces: { turns: "In turns", live: "Live" },
  inTeams: "Two teams",
  start: "Start the hunt",
};

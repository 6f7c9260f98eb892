export const words = {
  name: "Hunt",
  detail: "Mines are the prize",
  paces: { turns: "In turns", live: "Live" },
  inTeams: "Two teams",
  start: "Start the hunt",
};

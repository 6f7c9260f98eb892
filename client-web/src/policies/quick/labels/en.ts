export const words = {
  title: "Quick race",
  detail: "Against anyone",
};

export const words = {
  name: "Daily",
  way: { title: "Daily board", detail: "One try, the same for all" },
};

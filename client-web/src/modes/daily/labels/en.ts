export const words = {
  name: "Daily",
  card: { title: "Today's daily board", detail: "One try, the same for all" },
};

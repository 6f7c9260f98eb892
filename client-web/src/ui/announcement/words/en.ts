export const words = {
  title: "Notice",
  read: "Read",
  dismiss: "Dismiss the notice",
};

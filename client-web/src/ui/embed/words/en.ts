export const words = {
  embed: "Embed",
  title: "Show this on your site",
  hint: "Paste this HTML into your page. It stays up to date, and shows only what anyone may see.",
  snippet: "HTML for your page",
  open: "Open in a new tab",
  daily: (date?: string): string => (date ? `The daily of ${date}` : "Today's daily"),
};

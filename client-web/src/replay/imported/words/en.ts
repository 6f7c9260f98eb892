export const words = {
  title: "Imported game",
  when: (format: string, date: string): string => `${format} file, imported ${date}`,
  importedBy: "Imported by",
  practise: "Practise your mistakes",
  remove: "Delete",
  removeOne: (time: string): string => `Delete the replay of ${time}`,
  confirm: "Delete this replay?",
  confirmWhy: "Its link stops working, and its puzzles go with it. Your own file isn't touched.",
  removed: "The replay is deleted.",
};

export const names = {
  /** Separated by spaces. */
  adjectives:
    "Brave Calm Clever Daring Eager Gentle Happy Jolly Keen Lucky Merry Nimble Plucky Quick Quiet Sharp Steady Sunny Swift Witty",
  animals:
    "Badger Crane Dolphin Falcon Ferret Fox Gecko Hare Heron Koala Lynx Marten Mole Newt Otter Owl Panda Puffin Robin Seal",
  join: (adjective: string, animal: string): string => `${adjective} ${animal}`,
};

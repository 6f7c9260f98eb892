import { count } from "../../../base/words/en/count";

export const words = {
  create: "Start a run",
  rules:
    "Ever harder boards that need no guess, alone or with friends. Three lives last the whole run, and a flawless board wins one back.",
  cleared: (cleared: number, stages: number): string => `${cleared} of ${stages} stages cleared`,
  lastLife: "Last life",
  playStage: (stage: number): string => `Play stage ${stage}`,
  newRun: "New run",
  costOfRestart: "Giving up this board costs the run a life.",
  flawless: "Flawless: a life won back.",
  canLeave: "The clock waits between stages. Come back by this link, or from your profile.",
  confirmStartOver: {
    title: "Give up this run?",
    text: "The next begins at stage 1. What this one has cleared stays on the leaderboard.",
    verb: "Start over",
  },
  over: "The run is over",
  complete: "You cleared the whole ladder!",
  total: (stages: number, time: string): string => `${count(stages, "stage")} cleared in ${time}.`,
  unranked: "It had a hint or a bot, so it doesn't rank from then on.",
  untimed: "It was paused, so it ranks by its stages alone.",
  partColumns: ["Player", "Opened", "Flags", "Mines hit"],
  stageColumns: ["Stage", "Lives lost", "Time"],

  leaderboard: { title: "Runs", about: "The most stages in one run, and of equals the fastest." },
  team: "Team",
  teamOf: (players: number): string => (players === 1 ? "Alone" : `${players} players`),
  stages: "Stages",
  paused: "Paused",
};

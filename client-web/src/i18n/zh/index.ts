import type { en } from "../en";
import { assist } from "./assist";
import { board } from "./board";
import { bots } from "./bots";
import { common } from "./common";
import { errors } from "./errors";
import { help } from "./help";
import { home } from "./home";
import { names } from "./names";
import { race } from "./race";
import { reason } from "./reason";
import { room } from "./room";
import { settings } from "./settings";
import { stats } from "./stats";

export const zh: typeof en = {
  assist,
  board,
  bots,
  common,
  errors,
  help,
  home,
  names,
  race,
  reason,
  room,
  settings,
  stats,
};

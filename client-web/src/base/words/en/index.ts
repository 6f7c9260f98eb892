import { board } from "./board";
import { bots } from "./bots";
import { common } from "./common";
import { errors } from "./errors";
import { names } from "./names";
import { room } from "./room";
import { settings } from "./settings";
import { stats } from "./stats";

export const words = { board, bots, common, errors, names, room, settings, stats };

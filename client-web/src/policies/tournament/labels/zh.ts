import type { words as en } from "./en";

export const words: typeof en = { name: "锦标赛", offer: "举办锦标赛" };

import { preciseTime } from "../base/format";
import type { RankBy } from "../generated/protocol";

/** A figure that solo games rank by, as people read it. Times are in milliseconds. */
export function rankedFigure(by: RankBy, value: number): string {
  switch (by) {
    case "time":
    case "no_flag":
      return preciseTime(value);
    case "bbbv_per_s":
      return value.toFixed(3);
    case "efficiency":
      return `${(value * 100).toFixed(1)}%`;
    case "streak":
    case "mastery":
      return String(value);
  }
}

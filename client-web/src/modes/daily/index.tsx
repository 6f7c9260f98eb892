import { onDemand } from "../../base/onDemand";
import { describeMineSize, mineTraits } from "../../minesweeper/settings";
import { advanceSharedBoard } from "../../session/game";
import { Icon } from "../../ui/Icon";
import type { ModeDefinition } from "../definition";
import { dailyLabels } from "./labels";

/** One attempt at a board that is the same for everyone that day. */
export const daily: ModeDefinition = {
  name: () => dailyLabels.value.name,
  describeSize: describeMineSize,
  traits: mineTraits,
  reducer: {
    advance(game, event, _seat, now) {
      const next = advanceSharedBoard(game, event, now);
      if (event.ev !== "cells" || event.lives === undefined) return next;
      // A mine adds a penalty, which the event's time already includes.
      return { ...next, clock: { ms: event.ms, running: true, at: now } };
    },
    participationOf: () => "in",
    isContest: () => false,
  },
  needsRival: false,
  allowsBots: false,
  startsItself: "never",
  roomParts: onDemand(async () => (await import("./room")).dailyRoom),
  replay: onDemand(async () => (await import("./DailyReplay")).DailyReplay),
  records: onDemand(async () => (await import("./records")).dailyRecords),
  routes: [
    {
      pattern: /^daily(?:\/([\d-]+))?$/,
      page: onDemand(async () => {
        const { DailyPage } = await import("./DailyPage");
        return (date) => <DailyPage key={date} date={date} />;
      }),
      link: { path: "daily", icon: <Icon name="flame" />, label: () => dailyLabels.value.name },
    },
  ],
  ways: [
    {
      id: "daily",
      text: () => dailyLabels.value.way,
      picture: [{ rows: "........ 22223... 00001... 00001..." }],
      opens: "daily",
    },
  ],
  homeCard: onDemand(async () => (await import("./HomeCard")).HomeCard),
};

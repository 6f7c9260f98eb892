import { onDemand } from "../../base/onDemand";
import type { RoomPolicy } from "../../room/policy";
import { tournamentLabels } from "./labels";

/** A hosted room whose races are rounds, with one table over them all. */
export const tournamentPolicy: RoomPolicy = {
  name: () => tournamentLabels.value.name,
  offer: {
    place: "next-game",
    label: () => tournamentLabels.value.offer,
    suits: ({ settings }) => settings.mode === "race",
    dialog: onDemand(async () => (await import("./PlanDialog")).PlanDialog),
  },
  routes: [
    {
      pattern: /^t\/([\w-]+)$/,
      page: onDemand(async () => {
        const { ResultsPage } = await import("./ResultsPage");
        return (id) => <ResultsPage key={id} id={id} />;
      }),
    },
  ],
  presenter: onDemand(async () => (await import("./presenter")).tournamentPresenter),
  screen: onDemand(async () => (await import("./TournamentRoom")).TournamentRoom),
};

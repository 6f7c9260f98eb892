import type { JSX } from "preact";
import { Page } from "../app/Page";
import type { Level } from "../generated/protocol";
import { records } from "../i18n/records";
import { LevelTabs, Tabs, useChoice } from "./parts";
import { RatingsTable, TimesTable } from "./tables";

export function LeaderboardsPage(): JSX.Element {
  const words = records.value.boards;
  const [kind, setKind] = useChoice<keyof typeof words.kinds>("board-kind", "solo");
  return (
    <Page title={words.title} class="records">
      <section class="stack">
        <div class="row spread wrap">
          <h1>{words.title}</h1>
          <Tabs label={words.kind} titles={words.kinds} value={kind} onChange={setKind} />
        </div>
        <p class="muted">
          {words.about[kind]} <a href="daily">{words.daily}</a>
        </p>
        {kind === "ratings" ? <RatingsTable /> : <BestTimes key={kind} kind={kind} />}
      </section>
    </Page>
  );
}

function BestTimes({ kind }: { kind: "solo" | "teams" | "pairs" }): JSX.Element {
  const words = records.value.boards;
  const [level, setLevel] = useChoice<Level>("board-level", "beginner");
  const [period, setPeriod] = useChoice<keyof typeof words.periods>("board-period", "all_time");
  // Each begins with the boards that the home page deals for that way to play.
  const [style, setStyle] = useChoice<keyof typeof words.styles>(
    `${kind}-style`,
    kind === "solo" ? "classic" : "no_guess",
  );
  const isPairs = kind === "pairs";
  const boards = isPairs ? "" : `&no_guess=${style === "no_guess"}`;
  const query = `level=${level}${boards}&period=${period}`;
  return (
    <>
      <div class="row wrap">
        <LevelTabs value={level} onChange={setLevel} />
        {!isPairs && (
          <Tabs label={words.style} titles={words.styles} value={style} onChange={setStyle} />
        )}
        <Tabs label={words.period} titles={words.periods} value={period} onChange={setPeriod} />
      </div>
      <TimesTable path={`leaderboards/${kind}?${query}`} figure={isPairs ? "moves" : "bbbv"} />
    </>
  );
}

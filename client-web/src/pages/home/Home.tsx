import type { JSX } from "preact";
import { identity } from "../../base/identity";
import { onDemand } from "../../base/onDemand";
import type { Modes } from "../../modes/definition";
import type { RoomPolicies } from "../../room/policy";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { Page } from "../../ui/Page";
import { CodeBox } from "./CodeBox";
import { DialogButton } from "./DialogButton";
import { NewGame } from "./NewGame";
import { PublicRooms } from "./PublicRooms";
import { homeWords } from "./words";

import "./home.css";

const moreWays = onDemand(async () => (await import("./MoreWays")).MoreWays);
const importDialog = onDemand(async () => (await import("./import/ImportDialog")).ImportDialog);

const EMBLEM = ["01F2F1..."];

export function Home({ modes, policies }: { modes: Modes; policies: RoomPolicies }): JSX.Element {
  const definitions = Object.entries(modes);
  const sources = [...Object.values(modes), ...Object.values(policies)];
  const presets = sources.flatMap((one) => one.presets ?? []);
  const words = homeWords.value;
  return (
    <Page class="home">
      <div class="hero">
        <div class="emblem" aria-hidden="true">
          <MiniBoard cells={EMBLEM} label="" />
        </div>
        <h1>{words.headline}</h1>
        <p class="muted">{words.pitch}</p>
        {!identity.value.token && <a href="learn">{words.learn}</a>}
      </div>
      <NewGame presets={presets} />
      <div class="home-cards">
        {definitions.map(([mode, { HomeCard }]) => HomeCard && <HomeCard key={mode} />)}
        <CodeBox />
      </div>
      <div class="shortcuts">
        <DialogButton label={words.moreWays} code={moreWays} props={{ sources }} />
        <DialogButton label={words.importBoard} code={importDialog} props={{ modes }} />
        <a class="button quiet small" href="analysis">
          {words.analysis}
        </a>
      </div>
      <PublicRooms modes={modes} policies={policies} />
    </Page>
  );
}

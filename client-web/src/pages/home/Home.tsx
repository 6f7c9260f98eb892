import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity } from "../../base/identity";
import { onDemand } from "../../base/onDemand";
import type { Modes } from "../../modes/definition";
import type { RoomPolicies } from "../../room/policy";
import type { Way } from "../../settings/way";
import { BoardPicture } from "../../ui/board/BoardPicture";
import { useDelay, useLoad } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { showFailure } from "../../ui/Toast";
import { CodeBox } from "./CodeBox";
import { PublicRooms } from "./PublicRooms";
import { StartButton, Tile } from "./ways";
import { homeWords } from "./words";

import "./home.css";

const wayDialog = onDemand(() => import("./WayDialog"));
const importDialog = onDemand(() => import("./import/ImportDialog"));
const overview = onDemand(() => import("./overview/Overview"));

/** How long the tiles wait for the overview, which would push them down under a finger. */
const OVERVIEW_WAIT_MS = 1_500;

const HERO = "0001F212. 000112F3. 00000112. 00111012. 123F211F. .....122. .........";

export function Home({ modes, policies }: { modes: Modes; policies: RoomPolicies }): JSX.Element {
  // A newcomer's first click makes them a player, and the page mustn't change as they leave it.
  const [wasKnown] = useState(!!identity.peek().token);
  const isKnown = wasKnown && !!identity.value.token;
  const [dialog, setDialog] = useState<JSX.Element>();
  const [hasOverview, setHasOverview] = useState(false);
  const hasWaited = useDelay(OVERVIEW_WAIT_MS);
  useLoad(isKnown ? overview : undefined);
  const Overview = isKnown && overview.value?.Overview;

  const onClose = (): void => setDialog(undefined);
  const opener = (way: Way) => (): void => {
    if (typeof way.opens === "string") return;
    Promise.all([wayDialog.load(), way.opens.load()]).then(
      ([{ WayDialog }, form]) => setDialog(<WayDialog key={way.id} {...{ way, form, onClose }} />),
      showFailure,
    );
  };
  const openImport = (): unknown =>
    importDialog
      .load()
      .then(({ ImportDialog }) => setDialog(<ImportDialog {...{ modes, onClose }} />), showFailure);

  const ways = [...Object.values(modes), ...Object.values(policies)].flatMap((it) => it.ways ?? []);
  const words = homeWords.value;
  return (
    <Page class="home">
      <section class="welcome" data-known={isKnown}>
        <h1>
          {isKnown ? words.welcome : words.headline}
          {isKnown && <bdi>{identity.value.name}</bdi>}
        </h1>
        {!isKnown && <p class="muted">{words.pitch}</p>}
        <div class="starts">
          {ways.map(
            (way, nth) =>
              way.shortcut && (
                <StartButton
                  key={way.id}
                  way={way}
                  shortcut={way.shortcut}
                  isMain={nth === 0}
                  onOpen={opener(way)}
                />
              ),
          )}
        </div>
        <div class="row wrap other-starts">
          <CodeBox />
          {!isKnown && (
            <a class="row" href="learn">
              <Icon name="bulb" />
              {words.learn}
            </a>
          )}
        </div>
        {!isKnown && (
          <BoardPicture
            rows={HERO}
            cursors={[
              [5.3, 1.6],
              [1.4, 7.9],
            ]}
          />
        )}
      </section>
      {Overview && (
        <Overview modes={modes} policies={policies} onReady={() => setHasOverview(true)} />
      )}
      {(!isKnown || hasOverview || hasWaited) && (
        <>
          <section class="stack">
            <h2>{words.ways}</h2>
            <div class="ways">
              {ways.map((way) => (
                <Tile key={way.id} way={way} onOpen={opener(way)} />
              ))}
            </div>
            <div class="row wrap tools">
              <button type="button" class="button quiet small" onClick={openImport}>
                {words.importBoard}
              </button>
              <a class="button quiet small" href="analysis">
                {words.analysis}
              </a>
            </div>
          </section>
          <PublicRooms modes={modes} policies={policies} />
        </>
      )}
      {dialog}
    </Page>
  );
}

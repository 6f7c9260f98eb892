import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { keyLabel } from "../../../base/keyLabel";
import { keysFor } from "../../../base/keys";
import { onDemand } from "../../../base/onDemand";
import { prefs } from "../../../base/prefs";
import { t } from "../../../base/words";
import { openDialog } from "../../../room/actions";
import { newRecords } from "../../../room/Celebration";
import { GameArea } from "../../../room/GameArea";
import { ShowsTenths } from "../../../room/Meter";
import type { SoloProps } from "../../../room/mode";
import { NextGameControl } from "../../../room/NextGame";
import { RoomDialog } from "../../../room/RoomDialog";
import { ConnectionQuality } from "../../../room/status";
import type { RoomProps, RoomStore } from "../../../room/store";
import { gameTitle, modeName } from "../../../settings/describe";
import { Header } from "../../../ui/Header";
import { useLoad, useTitle } from "../../../ui/hooks";
import { Icon, IconButton } from "../../../ui/Icon";
import { showFailure } from "../../../ui/Toast";
import { SoloResult } from "../soloResult";
import { BoardPicker } from "./BoardPicker";
import { useClicks } from "./clicks";
import { soloOptions } from "./options";
import { followSitting } from "./sitting";
import { soloWords } from "./words";

import "./solo.css";

const figures = onDemand(() => import("./figures"));

/** The page of a co-op room that one player has to themselves: the board, and little else. */
export function SoloScreen(props: SoloProps): JSX.Element {
  const { store, room, modes, onInvite } = props;
  const { settings } = room;
  const { game } = store.state;
  const mode = modes[settings.mode];
  const name = modeName(mode, 1);
  const title = gameTitle(mode, settings, name);
  useTitle(title);
  useLayoutEffect(() => followSitting(store), []);
  useLayoutEffect(() => tellOfUnseenWins(store), []);
  const clicks = useClicks(store);

  const options = soloOptions.value;
  const showsFigures = options.clicks || options.share || options.pace;
  useLoad(showsFigures || game?.clock.running || game?.summary ? figures : undefined);
  const { LiveFigures, Sitting } = figures.value ?? {};
  const openOptions = (): unknown =>
    figures.load().then((code) => openDialog(store, { Dialog: code.OptionsDialog })(), showFailure);

  const size = prefs.cellSize.value;
  const shape = {
    "--rows": settings.rows,
    "--cols": settings.cols,
    "--chosen-cell": size === "auto" ? "" : `${size}px`,
  };
  return (
    <div class="room solo">
      <Header>
        <h1>{settings.level ? name : mode.describeSize(settings)}</h1>
        <BoardPicker store={store} settings={settings} />
        <ConnectionQuality store={store} />
        <button
          type="button"
          class="button quiet solo-invite"
          title={soloWords.value.inviteHint}
          onClick={onInvite}
        >
          <Icon name="people" />
          {t.value.room.invite}
        </button>
        <IconButton icon="more" label={soloWords.value.options} onClick={openOptions} />
      </Header>
      <main tabIndex={-1} style={shape}>
        <ShowsTenths.Provider value={options.tenths}>
          <NextGameControl.Provider value={<PlayAgain store={store} />}>
            <SoloResult.Provider value={{ totals: Sitting && <Sitting settings={settings} /> }}>
              <GameArea
                store={store}
                mode={mode}
                banner={
                  <div class="live-figures" hidden={!showsFigures}>
                    {showsFigures && game && LiveFigures && (
                      <LiveFigures store={store} game={game} settings={settings} clicks={clicks} />
                    )}
                  </div>
                }
                lobby={<PlayAgain store={store} />}
              />
            </SoloResult.Provider>
          </NextGameControl.Provider>
        </ShowsTenths.Provider>
      </main>
      <RoomDialog {...props} />
    </div>
  );
}

/** A restart that is made before the last move is answered leaves that game's result unseen. */
function tellOfUnseenWins(store: RoomStore): () => void {
  return store.listen((event) => {
    if (event.ev !== "over" || event.result !== "won" || store.state.game?.summary) return;
    newRecords.load().then((code) => code.tellInPassing(event.game), showFailure);
  });
}

function PlayAgain({ store }: RoomProps): JSX.Element | null {
  if (store.state.superseded) return null;
  const label = store.state.game ? t.value.room.playAgain : t.value.room.newBoard;
  const key = keyLabel(keysFor(prefs.keys.value, "restart")[0] ?? "");
  return (
    <div class="next-game">
      <button
        type="button"
        class="button primary"
        title={soloWords.value.withKey(label, key)}
        onClick={() => store.send({ op: "start" })}
      >
        {label}
      </button>
    </div>
  );
}

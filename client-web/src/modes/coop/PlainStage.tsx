import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { onDemand } from "../../base/onDemand";
import type { Highlight } from "../../board/model";
import { isAlone } from "../../room/actions";
import type { GameProps } from "../../room/mode";
import { isPlaying } from "../../session/state";
import { IconButton } from "../../ui/Icon";
import { showFailure } from "../../ui/Toast";
import { CoopStage } from "./CoopStage";
import { coopWords } from "./words";

const soloHint = onDemand(async () => (await import("./SoloHint")).SoloHint);

/** A co-op board without assistance. A player who is alone on it has a bulb, for hints. */
export function PlainStage({ store, game }: GameProps): JSX.Element {
  const [asked, setAsked] = useState({ game: "", presses: 0 });
  const [highlights, setHighlights] = useState<readonly Highlight[]>();
  const lastCell = useRef<[number, number]>(undefined);
  const presses = asked.game === game.id ? asked.presses : 0;
  const Hint = soloHint.value;
  const press = (): void => {
    soloHint.load().catch(showFailure);
    setAsked({ game: game.id, presses: presses + 1 });
  };
  return (
    <>
      <CoopStage
        store={store}
        game={game}
        highlights={highlights}
        onMoved={({ r, c }) => {
          lastCell.current = [r, c];
        }}
        action={
          isAlone(store) &&
          isPlaying(store.state) && (
            <IconButton icon="bulb" label={coopWords.value.hint} onClick={press} />
          )
        }
      />
      {Hint && presses > 0 && (
        <Hint
          store={store}
          game={game}
          presses={presses}
          near={lastCell.current}
          onHighlights={setHighlights}
        />
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { siteUrl } from "../../base/http";
import type { PairsView } from "../../generated/protocol";
import type { ReplayProps } from "../../replay/mode";
import { PlaybackControls } from "../../replay/PlaybackControls";
import { ReplayHeading } from "../../replay/ReplayHeading";
import { ReplayStore } from "../../replay/store";
import { replayWords } from "../../replay/words";
import { CopyField } from "../../ui/CopyField";
import { EmbedButton } from "../../ui/embed/EmbedButton";
import { Cards } from "./Cards";
import { cardInWords, FACE_DOWN, verdict } from "./describe";
import { Scores } from "./Scores";
import { pairsWords } from "./words";

/** The score before any card was turned. */
function atStart({ hands }: PairsView): PairsView {
  const empty = hands.map((hand) => ({ ...hand, found: "", left: false }));
  return { turn: hands[0]?.seat ?? null, turn_ends_ms: null, moves: 0, hands: empty };
}

export function PairsReplay({ record, modes }: ReplayProps): JSX.Element {
  const store = useMemo(() => new ReplayStore(record), []);
  return (
    <>
      <ReplayHeading record={record} mode={modes.pairs} />
      {record.pairs && <CardsReplay store={store} end={record.pairs} />}
    </>
  );
}

/** `end` is the final score. */
function CardsReplay({ store, end }: { store: ReplayStore; end: PairsView }): JSX.Element {
  useEffect(() => store.start(), []);
  const [showsAll, setShowsAll] = useState(false);
  const { record, playback } = store;
  const words = pairsWords.value;
  const nameOf = store.nameOf.bind(store);
  const made = record.moves.slice(0, playback.step.value).filter((move) => move.pairs);
  const last = made.at(-1);
  const pairs = playback.over.value ? end : (last?.pairs ?? atStart(end));
  const turned = last?.cells.find(([, , symbol]) => symbol !== FACE_DOWN);
  const { link } = replayWords.value;
  return (
    <>
      <div class="replay-stage">
        <Cards
          cells={(showsAll && record.deck) || playback.frame.value.cells}
          hands={pairs.hands}
          interactive={false}
        />
        <PlaybackControls store={store}>
          <button
            type="button"
            class="button small"
            aria-pressed={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {words.showFaces}
          </button>
        </PlaybackControls>
        <p class="hint card-note" aria-live={playback.playing.value ? "off" : "polite"}>
          {words.movesCount(pairs.moves)}
          {last && turned && ` · ${words.turned(nameOf(last.by), cardInWords(turned[2], last))}`}
        </p>
      </div>
      <div class="replay-panel">
        <section class="stack">
          <h2>
            {verdict(record.result, end, nameOf)} · {words.movesCount(end.moves)}
          </h2>
          <Scores pairs={pairs} nameOf={nameOf} />
          <div>
            <h3>{link}</h3>
            <CopyField label={link} text={siteUrl(`g/${record.id}`).href} />
            <EmbedButton />
          </div>
        </section>
      </div>
    </>
  );
}

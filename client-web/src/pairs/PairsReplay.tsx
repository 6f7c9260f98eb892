import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PairsView } from "../generated/protocol";
import { siteUrl } from "../net/api";
import { Transport } from "../replay/Transport";
import type { ViewingProps } from "../replay/viewing";
import { replayWords } from "../replay/words";
import { CopyField } from "../ui/CopyField";
import { Cards } from "./Cards";
import { cardInWords, FACE_DOWN, verdict } from "./play";
import { Scores } from "./Scores";
import { pairsWords } from "./words";

/** The score before any card was turned. */
function atStart({ hands }: PairsView): PairsView {
  const empty = hands.map((hand) => ({ ...hand, found: "", left: false }));
  return { turn: hands[0]?.seat ?? null, turn_ends_ms: null, moves: 0, hands: empty };
}

/** The stage and the panel of a replay page. `end` is the final score. */
export function PairsReplay({ viewing, end }: ViewingProps & { end: PairsView }): JSX.Element {
  useEffect(() => viewing.start(), []);
  const [showsAll, setShowsAll] = useState(false);
  const { record, playback } = viewing;
  const words = pairsWords.value;
  const nameOf = viewing.nameOf.bind(viewing);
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
        <Transport viewing={viewing}>
          <button
            type="button"
            class="button small"
            aria-pressed={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {words.showFaces}
          </button>
        </Transport>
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
          </div>
        </section>
      </div>
    </>
  );
}

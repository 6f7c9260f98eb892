import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { siteUrl } from "../../base/http";
import { symbolAt } from "../../board/cells";
import type { Highlight } from "../../board/model";
import type { HuntView } from "../../generated/protocol";
import { OddsButton } from "../../minesweeper/replay/OddsButton";
import { type ReviewProps, ReviewStore } from "../../minesweeper/replay/store";
import type { ReplayProps } from "../../replay/mode";
import { PlaybackControls } from "../../replay/PlaybackControls";
import { ReplayHeading } from "../../replay/ReplayHeading";
import { replayWords } from "../../replay/words";
import { Board } from "../../ui/board/Board";
import { CopyField } from "../../ui/CopyField";
import { EmbedButton } from "../../ui/embed/EmbedButton";
import { verdict, withClaims } from "./describe";
import { HuntReview, MoveNote } from "./HuntReview";
import { huntLabels } from "./labels";
import { Standings } from "./Standings";
import "../../minesweeper/replay/review.css";

export function HuntReplay({ record, modes }: ReplayProps): JSX.Element | null {
  const store = useMemo(() => new ReviewStore(record), []);
  useEffect(() => {
    store.fetchReview();
    return store.start();
  }, []);
  const end = record.hunt;
  if (!end) return null;
  const { link } = replayWords.value;
  return (
    <>
      <ReplayHeading
        record={record}
        mode={modes.hunt}
        outcome={verdict(record.result, end, store)}
        note={huntLabels.value.paces[end.pace]}
      />
      <Stage store={store} end={end} />
      <div class="replay-panel">
        <HuntReview store={store} />
        <section>
          <h3>{link}</h3>
          <CopyField label={link} text={siteUrl(`g/${record.id}`).href} />
          <EmbedButton />
        </section>
      </div>
    </>
  );
}

/** `end` is the final score. */
function Stage({ store, end }: ReviewProps & { end: HuntView }): JSX.Element {
  const { record, playback } = store;
  const [step, frame] = [playback.step.value, playback.frame.value];
  const made = record.moves.slice(0, step).filter((move) => move.hunt);
  const hunters = end.hunters.map((one) => ({ ...one, score: 0, left: false, can_win: true }));
  const hunt = made.at(-1)?.hunt ?? { ...end, hunters, mines_left: record.mines };

  const owners = new Map(frame.owners);
  for (const { r, c, op, frozen_until_ms } of made) {
    if (op === "reveal" && frozen_until_ms !== undefined) owners.delete(r * record.cols + c);
  }
  const cells = useMemo(() => withClaims(frame.cells, owners, end), [frame]);
  const best = store.review.value?.hunt?.find((one) => one.step === step)?.best;
  const highlights = useMemo((): Highlight[] => {
    const move = record.moves[step];
    const played: Highlight[] = move?.cells.length ? [{ r: move.r, c: move.c, kind: "guess" }] : [];
    return best ? [...played, { r: best[0], c: best[1], kind: "mine" }] : played;
  }, [step, best]);
  const odds = (store.showsOdds.value ? store.outlook.value : null)?.p.map((row, r) =>
    row.map((chance, c) => (symbolAt(cells, { r, c }) === "." ? chance : null)),
  );
  return (
    <div class="replay-stage">
      <Standings hunt={hunt} mines={record.mines} names={store} />
      <div class="replay-board" style={{ "--rows": record.rows, "--cols": record.cols }}>
        <Board
          gameId={`${record.id} ${playback.jumps.value}`}
          cells={cells}
          interactive={false}
          seat={null}
          owners={owners}
          names={new Map(record.players.map(({ seat }) => [seat, store.nameOf(seat)]))}
          highlights={highlights}
          odds={odds}
        />
      </div>
      <PlaybackControls store={store}>
        <OddsButton store={store} />
      </PlaybackControls>
      <MoveNote store={store} />
    </div>
  );
}

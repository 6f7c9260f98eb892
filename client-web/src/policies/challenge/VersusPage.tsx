import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { percent } from "../../base/format";
import { siteUrl } from "../../base/http";
import type { GameId, GameRecord } from "../../generated/protocol";
import { PointerTrail } from "../../minesweeper/pointer/PointerTrail";
import { frameAt } from "../../replay/frames";
import { PlaybackControls } from "../../replay/PlaybackControls";
import type { Playback } from "../../replay/playback";
import { ReplayStore } from "../../replay/store";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { CopyField } from "../../ui/CopyField";
import { Page } from "../../ui/Page";
import { seatName } from "../../ui/seatName";
import { Comparison, type Rivals, useRivals } from "./Comparison";
import { challengeTitle, describeVerdict, ghostName } from "./describe";
import { Unavailable } from "./Unavailable";
import { challengeWords } from "./words";
import "../../replay/replay.css";
import "./challenge.css";

/** A challenger's game and the ghost's, replayed side by side on one clock. */
export function VersusPage({ id }: { id: GameId }): JSX.Element {
  const rivals = useRivals(id);
  return rivals.value ? <Versus rivals={rivals.value} /> : <Unavailable fetched={rivals} />;
}

/** Others may have sat in its room without a move. */
function playerOf({ players, moves }: GameRecord): GameRecord["players"][number] | undefined {
  return players.find(({ seat }) => seat === moves[0]?.by) ?? players[0];
}

function Versus({ rivals }: { rivals: Rivals }): JSX.Element {
  const [own, ghost] = rivals;
  // The clock runs for as long as the longer game.
  const store = useMemo(() => new ReplayStore(own.ms >= ghost.ms ? own : ghost), []);
  useEffect(() => store.start(), []);
  const words = challengeWords.value;
  const title = challengeTitle(ghost.settings);
  const [ownName, ghosts] = [seatName(playerOf(own)), ghostName(playerOf(ghost)?.name)];
  return (
    <Page class="replay" title={title}>
      <div class="replay-heading">
        <h1>{title}</h1>
        <p>{describeVerdict(own, ghost)}</p>
      </div>
      <div class="replay-stage">
        <div class="versus">
          <Side playback={store.playback} record={own} name={ownName} />
          <Side playback={store.playback} record={ghost} name={ghosts} isGhost />
        </div>
        <PlaybackControls store={store}>{null}</PlaybackControls>
      </div>
      <div class="replay-panel">
        <Comparison rivals={rivals} ownName={ownName} />
        <div>
          <h2>{words.link}</h2>
          <p class="hint">{words.linkShowsMines}</p>
          <CopyField label={words.link} text={siteUrl(`versus/${own.id}`).href} />
        </div>
      </div>
    </Page>
  );
}

interface SideProps {
  playback: Playback;
  record: GameRecord;
  name: string;
  isGhost?: boolean;
}

function Side({ playback, record, name, isGhost = false }: SideProps): JSX.Element {
  const step = useComputed(() => {
    if (playback.over.value) return record.moves.length;
    const leads = record.id === playback.record.value.id;
    return leads ? playback.step.value : playback.stepFor(playback.ms.value, record);
  }).value;
  const isOver = step === record.moves.length;
  const { cells, opened } = useMemo(() => frameAt(record, step, isOver), [step]);
  const share = percent(opened, record.rows * record.cols - record.mines);
  const words = challengeWords.value;
  return (
    <div>
      <p class="row">
        <bdi class="grow">{name}</bdi>
        <a href={`g/${record.id}`} aria-label={`${words.review}: ${name}`}>
          {words.review}
        </a>
        <b translate={false}>{share}</b>
      </p>
      <span class="progress" data-ghost={isGhost} style={{ "--share": share }} />
      <MiniBoard cells={cells} label={words.boardOf(name)}>
        <Pointer playback={playback} record={record} />
      </MiniBoard>
    </div>
  );
}

/** A component of its own, so that nothing else is drawn again on every frame. */
function Pointer({ playback, record }: Pick<SideProps, "playback" | "record">): JSX.Element {
  return <PointerTrail record={record} ms={playback.ms.value} />;
}

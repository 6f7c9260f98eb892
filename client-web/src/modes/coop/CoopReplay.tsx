import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../base/words";
import { BoardReplay } from "../../minesweeper/replay/BoardReplay";
import { ReviewStore } from "../../minesweeper/replay/store";
import { Tallies } from "../../minesweeper/replay/Tallies";
import { ImportedHeading } from "../../replay/imported/ImportedHeading";
import type { ReplayProps } from "../../replay/mode";
import { ReplayHeading } from "../../replay/ReplayHeading";
import { coopLabels } from "./labels";

export function CoopReplay({ record, modes }: ReplayProps): JSX.Element {
  const store = useMemo(() => new ReviewStore(record), []);
  const [{ assisted, stage }, words] = [record.settings, coopLabels.value];
  const note = assisted ? words.assistedLayout.title : stage ? words.stage(stage) : undefined;
  const heading = { record, mode: modes.coop, outcome: t.value.room.results[record.result] };
  return (
    <>
      {record.imported ? (
        <ImportedHeading {...heading} source={record.imported} />
      ) : (
        <ReplayHeading {...heading} note={note} />
      )}
      <BoardReplay
        store={store}
        modes={modes}
        players={<Tallies store={store} seats={record.players.map(({ seat }) => seat)} />}
      />
    </>
  );
}

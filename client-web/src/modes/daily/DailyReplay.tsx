import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../base/words";
import { BoardReplay } from "../../minesweeper/replay/BoardReplay";
import { ReviewStore } from "../../minesweeper/replay/store";
import type { ReplayProps } from "../../replay/mode";
import { ReplayHeading } from "../../replay/ReplayHeading";

export function DailyReplay({ record, modes }: ReplayProps): JSX.Element {
  const store = useMemo(() => new ReviewStore(record), []);
  return (
    <>
      <ReplayHeading
        record={record}
        mode={modes.daily}
        outcome={t.value.room.results[record.result]}
      />
      <BoardReplay store={store} modes={modes} />
    </>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../base/words";
import { NumberField } from "../../ui/forms";

const MOST_MINES = 10_000;

/** While it is being typed in, it may hold what is no count. */
export function MinesField(props: { mines?: number; onChange(mines: number): void }): JSX.Element {
  const [typed, setTyped] = useState(props.mines);
  useLayoutEffect(() => setTyped(props.mines), [props.mines]);
  return (
    <div onFocusOut={() => setTyped(props.mines)}>
      <NumberField
        label={t.value.settings.mines}
        value={typed ?? Number.NaN}
        min={0}
        max={MOST_MINES}
        onChange={(mines) => {
          setTyped(mines);
          if (Number.isInteger(mines) && mines >= 0 && mines <= MOST_MINES) props.onChange(mines);
        }}
      />
    </div>
  );
}

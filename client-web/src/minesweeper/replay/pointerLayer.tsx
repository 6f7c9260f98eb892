import { type JSX, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { turned } from "../../board/turned";
import { PointerTrail } from "../pointer/PointerTrail";
import type { ReviewProps, ReviewStore } from "./store";

/** The pointer, for a board's `drawing`. It has a root of its own, as it moves on every frame. */
export function usePointerLayer(store: ReviewStore): Element {
  const layer = useMemo(() => document.createElement("div"), []);
  useLayoutEffect(() => {
    layer.className = "pointer-layer";
    render(<Pointer store={store} />, layer);
    return () => render(null, layer);
  }, [store]);
  return layer;
}

function Pointer({ store: { record, playback, showsPointer } }: ReviewProps): JSX.Element | null {
  if (!record.pointer || !showsPointer.value) return null;
  return <PointerTrail record={record} ms={playback.ms.value} isTurned={turned.value} />;
}

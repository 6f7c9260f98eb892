import type { JSX } from "preact";
import { onDemand } from "../base/onDemand";
import { useLoad } from "./hooks";

const encoder = onDemand(() => import("./qr"));

/** Keeps its space while the encoder loads, and shows nothing if that fails. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element | null {
  useLoad(encoder);
  if (encoder.failed) return null;
  const code = text ? encoder.value?.drawQr(text) : undefined;
  const size = code?.size ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={code?.path} />
    </svg>
  );
}

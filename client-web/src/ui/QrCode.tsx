import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Holds its place while the encoder loads, and gives it up if that fails. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element | null {
  const [encoder, setEncoder] = useState<typeof import("./qr") | "failed" | null>(null);
  useEffect(() => {
    import("./qr").then(setEncoder, () => setEncoder("failed"));
  }, []);
  if (encoder === "failed") return null;
  const code = text ? encoder?.drawQr(text) : undefined;
  const size = code?.size ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={code?.path} />
    </svg>
  );
}

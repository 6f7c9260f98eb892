import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../base/words";

type Field = HTMLInputElement & HTMLTextAreaElement;

/** Over plain HTTP there is no `navigator.clipboard`, but `execCommand` usually works. */
async function copy(input: Field): Promise<boolean> {
  input.focus();
  input.select();
  if (!navigator.clipboard) return document.execCommand("copy");
  return navigator.clipboard.writeText(input.value).then(
    () => true,
    () => false,
  );
}

/** Selectable text with a button that copies it, and says whether that worked. */
export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const input = useRef<Field>(null);
  const Control = text.includes("\n") ? "textarea" : "input";
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => setCopied(null), [text]);
  const words = t.value.common;
  return (
    <div class="copy">
      <div class="row">
        <Control
          ref={input}
          class="grow"
          readOnly
          aria-label={label}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          class="button"
          onClick={() => input.current && copy(input.current).then(setCopied)}
        >
          {words.copy}
        </button>
      </div>
      <p class="hint" role="status">
        {copied !== null && (copied ? words.copied : words.copyByHand)}
      </p>
    </div>
  );
}

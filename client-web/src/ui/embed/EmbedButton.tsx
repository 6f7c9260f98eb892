import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { siteUrl } from "../../base/http";
import { isPrivate } from "../../base/identity";
import { isEmbedded, path, query } from "../../base/router";
import type { ServerInfo } from "../../generated/protocol";
import { CopyField } from "../CopyField";
import { Dialog } from "../Dialog";
import { useFetch } from "../useFetch";
import { embedWords } from "./words";

/** Offers the present page, with its filters, as HTML for another site. */
export function EmbedButton(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (isEmbedded() || isPrivate.value) return null;
  const words = embedWords.value;
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {words.embed}
      </button>
      {isOpen && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <Snippet />
        </Dialog>
      )}
    </>
  );
}

function Snippet(): JSX.Element {
  const words = embedWords.value;
  const root = useFetch<ServerInfo>("server").value?.public_url ?? siteUrl("");
  // The browser writes the HTML, so that nothing in the address can break out of it.
  const frame = Object.assign(document.createElement("iframe"), {
    src: new URL(`embed/${path.value}${query.value}`, root).href,
    title: document.title,
    width: "100%",
    height: "600",
    loading: "lazy",
  });
  return (
    <>
      <p>{words.hint}</p>
      <CopyField label={words.snippet} text={frame.outerHTML} />
    </>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../base/announce";
import { announcement } from "../../base/announcement";
import { readStored, writeStored } from "../../base/storage";
import { Dialog } from "../Dialog";
import { IconButton } from "../Icon";
import { noticeWords } from "./words";

import "./announcement.css";

const STORED_AS = "dismissed-notice";

/** An admin's notice. It stays until it is dismissed, and a new one shows again. */
export function ServerNotice(): JSX.Element | null {
  const [dismissed, setDismissed] = useState(() => readStored<string>(STORED_AS));
  const [isOpen, setOpen] = useState(false);
  const words = noticeWords.value;
  const latest = announcement.value?.notice;
  const notice = latest === dismissed ? undefined : latest;
  useEffect(() => {
    if (notice) announce(`${words.title}: ${notice}`);
  }, [notice]);
  const dismiss = (text: string | undefined): void => {
    setDismissed(text);
    writeStored(STORED_AS, text ?? null);
  };
  // The same words may be put up again next week.
  useEffect(() => {
    if (announcement.value && !latest && dismissed) dismiss(undefined);
  }, [latest]);
  if (!notice) return null;
  return (
    <aside class="server-notice" aria-label={words.title}>
      <p dir="auto">{notice}</p>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {words.read}
      </button>
      <IconButton icon="close" label={words.dismiss} onClick={() => dismiss(notice)} />
      {isOpen && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <p dir="auto">{notice}</p>
        </Dialog>
      )}
    </aside>
  );
}

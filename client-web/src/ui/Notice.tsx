import type { ComponentChildren, JSX } from "preact";
import { Face, type Mood } from "./art";

interface NoticeProps {
  title: string;
  text?: string;
  mood?: Mood;
  /** Buttons or links to go on with. */
  children?: ComponentChildren;
}

/** Fills a page that has nothing else to show, and says why. */
export function Notice({ title, text, mood = "lost", children }: NoticeProps): JSX.Element {
  return (
    <div class="notice">
      <Face mood={mood} />
      <h1>{title}</h1>
      {text && <p class="muted">{text}</p>}
      <div class="row">{children}</div>
    </div>
  );
}

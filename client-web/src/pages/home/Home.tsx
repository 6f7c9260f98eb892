import type { JSX } from "preact";
import { Page } from "../../app/Page";
import { t } from "../../i18n";
import { MiniBoard } from "../../play/MiniBoard";
import { ImportButton } from "./ImportButton";
import { NewGame } from "./NewGame";
import { PublicRooms } from "./PublicRooms";

const EMBLEM = ["01F2F1..."];

export function Home(): JSX.Element {
  const words = t.value.home;
  return (
    <Page class="home">
      <div class="hero">
        <div class="emblem" aria-hidden="true">
          <MiniBoard cells={EMBLEM} label="" />
        </div>
        <h1>{words.headline}</h1>
        <p class="muted">{words.pitch}</p>
      </div>
      <NewGame />
      <ImportButton />
      <PublicRooms />
    </Page>
  );
}

import type { JSX } from "preact";
import { Page } from "../../app/Page";
import { t } from "../../i18n";
import { NewGame } from "./NewGame";
import { PublicRooms } from "./PublicRooms";

export function Home(): JSX.Element {
  const words = t.value.home;
  return (
    <Page class="home">
      <div class="hero">
        <h1>{words.headline}</h1>
        <p class="muted">{words.pitch}</p>
      </div>
      <NewGame />
      <PublicRooms />
    </Page>
  );
}

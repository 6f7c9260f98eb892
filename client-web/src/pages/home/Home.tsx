import type { JSX } from "preact";
import { Page } from "../../app/Page";
import { t } from "../../i18n";
import { MiniBoard } from "../../play/MiniBoard";
import { Icon } from "../../ui/Icon";
import { ImportButton } from "./ImportButton";
import { NewGame } from "./NewGame";
import { PairsButton } from "./PairsButton";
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
      <a class="card row to-daily" href="daily">
        <Icon name="flame" />
        <span class="grow">
          <b>{words.daily.title}</b> <small>{words.daily.detail}</small>
        </span>
        <Icon name="forward" />
      </a>
      <div class="sidelines">
        <ImportButton />
        <PairsButton />
      </div>
      <PublicRooms />
    </Page>
  );
}

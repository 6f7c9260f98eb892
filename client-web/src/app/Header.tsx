import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Catalogue, t } from "../i18n";
import { PrefsDialog } from "../prefs/PrefsDialog";
import { Logo } from "../ui/art";
import { Icon, IconButton } from "../ui/Icon";
import { identity } from "./identity";
import { NameDialog } from "./NameDialog";
import { path } from "./router";

const NAVIGATION: [path: string, label: (words: Catalogue) => string][] = [
  ["", (words) => words.common.play],
  ["daily", (words) => words.common.daily],
  ["leaderboards", (words) => words.common.leaderboards],
  ["profile", (words) => words.common.profile],
  ["how-to-play", (words) => words.common.help],
];

/** The bar atop every page. A room puts its own tools, the children, in place of the navigation. */
export function Header({ children }: { children?: ComponentChildren }): JSX.Element {
  const [dialog, setDialog] = useState<"name" | "prefs" | null>(null);
  const close = (): void => setDialog(null);
  const words = t.value.common;
  const { name } = identity.value;
  const [section] = path.value.split("/");
  return (
    <header class="bar">
      <a class="brand" href="./" aria-label="Minefield">
        <Logo />
        <span>Minefield</span>
      </a>
      {children ?? (
        <nav>
          {NAVIGATION.map(([to, label]) => (
            <a key={to} href={`./${to}`} aria-current={section === to ? "page" : undefined}>
              {label(t.value)}
            </a>
          ))}
        </nav>
      )}
      <button
        type="button"
        class="button quiet own-name"
        aria-label={words.changeName(name)}
        onClick={() => setDialog("name")}
      >
        <Icon name="person" />
        <bdi>{name}</bdi>
      </button>
      <IconButton icon="sliders" label={words.preferences} onClick={() => setDialog("prefs")} />
      {dialog === "name" && <NameDialog onClose={close} />}
      {dialog === "prefs" && <PrefsDialog onClose={close} />}
    </header>
  );
}

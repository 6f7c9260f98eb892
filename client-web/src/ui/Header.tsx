import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { serverName } from "../base/announcement";
import { identity, isStranger } from "../base/identity";
import { onDemand } from "../base/onDemand";
import { type NavigationLink, path } from "../base/router";
import { t } from "../base/words";
import { Logo } from "./art";
import { Icon, IconButton } from "./Icon";
import { showFailure } from "./Toast";
import { visitParts } from "./visit";

const prefsDialog = onDemand(() => import("./prefs/PrefsDialog"));

/** The links in the header. The app provides them from its routes. */
export const NavigationLinks = createContext<NavigationLink[]>([]);

/** The bar atop every page. A room puts its own tools, the children, in place of the navigation. */
export function Header({ children }: { children?: ComponentChildren }): JSX.Element {
  const [dialog, setDialog] = useState<"name" | "prefs" | null>(null);
  const links = useContext(NavigationLinks);
  const close = (): void => setDialog(null);
  const words = t.value.common;
  const { name } = identity.value;
  const NameDialog = visitParts.value?.NameDialog;
  const PrefsDialog = prefsDialog.value?.PrefsDialog;
  const [section] = path.value.split("/");
  return (
    <header class="bar">
      <a class="brand" href="./" aria-label={serverName()}>
        <Logo />
        <span>{serverName()}</span>
      </a>
      {children ?? (
        <nav>
          {links.map(({ path: to, icon, label }) => (
            <a key={to} href={`./${to}`} aria-current={section === to ? "page" : undefined}>
              {icon}
              {label()}
            </a>
          ))}
        </nav>
      )}
      {!isStranger.value && (
        <button
          type="button"
          class="button quiet own-name"
          aria-label={words.changeName(name)}
          onClick={() => visitParts.load().then(() => setDialog("name"), showFailure)}
        >
          <Icon name="person" />
          <bdi>{name}</bdi>
        </button>
      )}
      <IconButton
        icon="sliders"
        label={words.preferences}
        onClick={() => prefsDialog.load().then(() => setDialog("prefs"), showFailure)}
      />
      {dialog === "name" && NameDialog && <NameDialog onClose={close} />}
      {dialog === "prefs" && PrefsDialog && <PrefsDialog onClose={close} />}
    </header>
  );
}

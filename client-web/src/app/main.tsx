// The shared styles come first, so that any other file can override them.
import "../ui/styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { prepareAnnouncements } from "../base/announce";
import { ApiError } from "../base/http";
import { identity, newcomer, setIdentity, startIdentity } from "../base/identity";
import { applyTheme, language } from "../base/prefs";
import { isEmbedded, path, startRouter } from "../base/router";
import { followTranslation } from "../base/translation";
import { checkForUpgrade } from "../base/upgrade";
import { loadWords, shownLanguage } from "../base/words/define";
import { acceptDrops } from "../pages/imports/files";
import { showFailure } from "../ui/Toast";
import { App } from "./App";
import { routeOf } from "./routes";

/** How long the first page waits to learn whether the cookie has a player. */
const COOKIE_WAIT_MS = 2_000;

function start(): void {
  // Writing it back also shows whether storage is blocked.
  if (!isEmbedded()) setIdentity(identity.value.name ? identity.value : newcomer());
  effect(() => {
    document.documentElement.lang = shownLanguage.value === "zh" ? "zh-Hans" : "en";
  });
  language.subscribe(() => {
    loadWords().catch(async () => {
      await checkForUpgrade();
      showFailure(new ApiError("offline", ""));
    });
  });
  followTranslation();
  if (!isEmbedded()) acceptDrops();
  render(<App />, document.body.appendChild(document.createElement("div")));
  prepareAnnouncements();
}

/** Without any words the app can't say what is wrong, so `index.html` holds this message. */
function showLoadFailure(): void {
  document.getElementById("load-failed")?.removeAttribute("hidden");
}

startRouter();
applyTheme();
// The first page's code is fetched at the same time as the words. `App` shows a failure.
routeOf(path.value)
  ?.page.load()
  .catch(() => {});
const waited = new Promise((resolve) => setTimeout(resolve, COOKIE_WAIT_MS));
Promise.all([loadWords(), isEmbedded() || Promise.race([startIdentity(), waited])]).then(
  start,
  showLoadFailure,
);

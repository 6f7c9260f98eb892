import "./styles/app.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { startRouter } from "./app/router";
import { prepareAnnouncements } from "./board/announce";
import { applyTheme, language } from "./prefs";

startRouter();
applyTheme();
effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
});
render(<App />, document.body.appendChild(document.createElement("div")));
prepareAnnouncements();

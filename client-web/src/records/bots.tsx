// Every leaderboard has a twin for bot accounts, and the address says which is shown.
import type { JSX } from "preact";
import { query, replaceQuery } from "../base/router";
import { recordWords } from "./words";

export function showsBots(): boolean {
  return new URLSearchParams(query.value).get("bots") === "true";
}

/** `path` is a leaderboard's in the API, with a query. */
export function ofShownKind(path: string): string {
  return showsBots() ? `${path}&bots=true` : path;
}

export function BotsButton(): JSX.Element {
  const toggle = (): void => {
    const params = new URLSearchParams(query.value);
    if (showsBots()) params.delete("bots");
    else params.set("bots", "true");
    replaceQuery(params);
  };
  return (
    <button type="button" class="button small" onClick={toggle}>
      {showsBots() ? recordWords.value.showPeople : recordWords.value.showBots}
    </button>
  );
}

import type { JSX } from "preact";
import { ChallengePage } from "./ChallengePage";
import { VersusPage } from "./VersusPage";

/** `challenge/ID` is for before a game, and `versus/GAME` for after it. */
export function pageOf(section: string, id: string): JSX.Element {
  return section === "versus" ? (
    <VersusPage key={id} id={id} />
  ) : (
    <ChallengePage key={id} id={id} />
  );
}

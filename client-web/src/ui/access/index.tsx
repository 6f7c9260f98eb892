import type { JSX } from "preact";
import { onDemand } from "../../base/onDemand";
import { useLoad } from "../hooks";
import { LoadFailed } from "../LoadFailed";

const page = onDemand(() => import("./StrangerPage"));

/** The page for someone who isn't a player of a private server. An open server never loads it. */
export function Stranger(): JSX.Element | undefined {
  useLoad(page);
  return page.failed ? <LoadFailed /> : page.value && <page.value.StrangerPage />;
}

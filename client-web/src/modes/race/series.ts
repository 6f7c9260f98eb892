import { createContext, type JSX } from "preact";

/** What a policy that keeps its own table over several races shows between them. */
export interface SeriesView {
  /** The name of its tab. */
  label: string;
  view: JSX.Element;
  /** Whether racers have to stay in their teams. */
  fixesTeams: boolean;
}

export const Series = createContext<SeriesView | null>(null);

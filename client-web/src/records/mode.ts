import type { FunctionComponent, JSX } from "preact";
import type { Habits, Mode, Profile } from "../generated/protocol";
import type { Figure } from "../ui/Figures";

/** What a mode adds to the leaderboards page and to profiles. */
export interface RecordParts {
  leaderboards?(): LeaderboardTab[];
  /** A link to leaderboards that have a page of their own. */
  LeaderboardLink?: FunctionComponent;
  /** Figures for the top of a profile. */
  figures?(profile: Profile): Figure[];
  /** Its part of the profile of someone who has played it. */
  Section?: FunctionComponent<SectionProps>;
}

export interface SectionProps {
  profile: Profile;
  habits: Habits;
}

export interface LeaderboardTab {
  id: string;
  title: string;
  about: string;
  content: JSX.Element;
}

export interface LoadedRecords {
  /** Absent for a policy's. */
  mode?: Mode;
  parts: RecordParts;
}

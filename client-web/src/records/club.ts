import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ClubId } from "../generated/protocol";

/** Every leaderboard within it shows this club's members only. */
export const ClubScope = createContext<ClubId | undefined>(undefined);

/** A leaderboard's path, which has a query, for the club whose page it is on. */
export function useClubPath(path: string): string {
  const club = useContext(ClubScope);
  return club ? `${path}&club=${club}` : path;
}

// The pages that the first load does without. `app/Lazy.tsx` fetches them, with their words.
export { ApiPage } from "./api/ApiPage";
export { DailyPage } from "./daily/DailyPage";
export { DailyRoom } from "./daily/DailyRoom";
export { PairsResult } from "./pairs/PairsResult";
export { PairsStage } from "./pairs/PairsStage";
export { LeaderboardsPage } from "./records/LeaderboardsPage";
export { OwnProfilePage, ProfilePage } from "./records/ProfilePage";
export { ImportDialog } from "./replay/ImportDialog";
export { ReplayPage } from "./replay/ReplayPage";

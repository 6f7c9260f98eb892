// One import for both pages, so that the first load names their files once.
export { ClubPage } from "./ClubPage";
export { ClubsPage } from "./ClubsPage";

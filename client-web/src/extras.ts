// The pages that the first load does without. `app/Lazy.tsx` fetches them, with their words.
export { ImportDialog } from "./replay/ImportDialog";
export { ReplayPage } from "./replay/ReplayPage";

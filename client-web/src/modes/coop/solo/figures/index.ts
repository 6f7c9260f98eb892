export { LiveFigures } from "./LiveFigures";
export { OptionsDialog } from "./OptionsDialog";
export { Sitting } from "./Sitting";

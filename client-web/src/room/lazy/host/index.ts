// The host's dialogs, which load when one is first opened.
export { OptionsDialog } from "./OptionsDialog";
export { PersonDialog } from "./PersonDialog";

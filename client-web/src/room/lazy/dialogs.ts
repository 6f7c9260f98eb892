export { BotDialog } from "./BotDialog";
export { SettingsDialog } from "./SettingsDialog";

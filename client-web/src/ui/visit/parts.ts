export { NameDialog } from "../NameDialog";
export { IdentityNotices } from "./IdentityNotices";
export { NamePrompt } from "./NamePrompt";

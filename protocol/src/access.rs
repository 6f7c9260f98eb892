//! Who may use a server: roles, invites and the audit log.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{InviteId, Player, PlayerId};

/// Who may become a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    #[default]
    Open,
    Invite,
    Oidc,
}

/// A player's standing on the whole server. Each may do all that those before it may. A guest came
/// with no invite or by a room's link, and a member by an invite or by signing in.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum ServerRole {
    Guest,
    Member,
    Moderator,
    Admin,
}

/// What an admin can change while the server runs.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ServerSettings {
    /// Whether a room's link or code lets a stranger become a player of a private server.
    pub room_links_invite: bool,
    /// Whether the analysis board is open. It is until an admin closes it.
    pub analysis_board: bool,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct SettingsChange {
    pub room_links_invite: Option<bool>,
    pub analysis_board: Option<bool>,
    /// Up to 30 characters. An empty one gives the server no name.
    pub server_name: Option<String>,
    /// Up to 280 characters. An empty one takes the notice down.
    pub notice: Option<String>,
    /// For the audit log.
    pub reason: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct SignUp {
    /// Up to 24 characters, in any script.
    #[schema(min_length = 1)]
    pub name: String,
    /// An invite's code, or a room's `id` if room links count as invites.
    pub invite: Option<String>,
    /// Makes a bot account, which is labelled and ranks only among bots. It can't be changed later.
    pub bot: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayerWithRole {
    pub id: PlayerId,
    pub name: String,
    pub role: ServerRole,
    /// The email address or user name of their account at the server's provider, if they have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub signed_in_as: Option<String>,
}

/// A player, with what only the server and its moderators know.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Account {
    pub id: PlayerId,
    pub name: String,
    pub role: ServerRole,
    pub banned: bool,
    /// Whether they are kept from chatting, in every room.
    pub muted: bool,
    /// Whether they are kept from changing their name.
    pub name_locked: bool,
    pub created_at_ms: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct AccountPage {
    /// Newest first.
    pub players: Vec<Account>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Grounds {
    /// For the audit log: up to 200 characters.
    pub reason: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct RoleChange {
    pub role: ServerRole,
    /// For the audit log.
    pub reason: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct InviteRequest {
    /// How many people it lets in. Default: 1.
    #[schema(minimum = 1, maximum = 10000)]
    pub uses: Option<u32>,
    /// Default: 168, which is a week.
    #[schema(minimum = 1, maximum = 8760)]
    pub expires_in_hours: Option<u32>,
    /// Whom it is for: up to 200 characters, which only admins see.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum InviteState {
    Live,
    Spent,
    Expired,
    Withdrawn,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Invite {
    /// It names the invite, and lets nobody in.
    pub id: InviteId,
    pub role: ServerRole,
    pub note: Option<String>,
    pub uses: i64,
    pub used: i64,
    pub state: InviteState,
    pub created_at_ms: i64,
    pub expires_at_ms: i64,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct NewInvite {
    /// Shown only now: the server keeps just its hash. The link is `/invite#CODE`.
    pub code: String,
    #[serde(flatten)]
    pub invite: Invite,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct InvitePage {
    /// Newest first.
    pub invites: Vec<Invite>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct InviteCode {
    pub invite: String,
}

/// What a live invite makes of whoever uses it.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct InviteOffer {
    pub role: ServerRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AuditAction {
    MakeInvite,
    MakeAdminInvite,
    UseAdminInvite,
    WithdrawInvite,
    AddWebhook,
    ChangeWebhook,
    DeleteWebhook,
    SetRole,
    Ban,
    Unban,
    Rename,
    LockName,
    UnlockName,
    Mute,
    Unmute,
    RemoveResult,
    ClearResult,
    CloseRoom,
    RemoveMessage,
    UpholdReport,
    DismissReport,
    SetServerName,
    SetNotice,
    SetBlockedWords,
    AllowRoomLinks,
    RefuseRoomLinks,
    OpenAnalysisBoard,
    CloseAnalysisBoard,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct AuditEntry {
    /// Rises with each entry.
    pub n: i64,
    pub at_ms: i64,
    /// Who did it; null for the command line. A deleted player has an empty name.
    pub by: Option<Player>,
    pub action: AuditAction,
    /// Whom it was done to.
    pub player: Option<Player>,
    /// The new role, name or notice, the number of blocked words, or the id of the invite, game,
    /// room or report.
    pub detail: Option<String>,
    pub reason: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct AuditPage {
    /// The latest first.
    pub entries: Vec<AuditEntry>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

/// An entry of the audit log as a player's own data, which names nobody else.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct OwnAuditEntry {
    pub at_ms: i64,
    pub action: AuditAction,
    /// Whether they did it. If not, it was done to them.
    pub by_you: bool,
    pub detail: Option<String>,
    pub reason: Option<String>,
}

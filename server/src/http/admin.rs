//! What admins and moderators do with players, and the log of it.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use minefield_game::Millis;
use minefield_protocol::{
    Account, AccountPage, AuditPage, Grounds, NameChange, PlayerId, RoleChange,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::extract::{Body, BodyOrDefault, Caller, Path, Query};
use super::paging::{cut_page, page_size, read_cursor, write_cursor};
use super::problem::{ApiError, ApiResult};
use crate::base::rate_limits::{Budget, ClientAddress, Queue};
use crate::base::{limits, text};
use crate::services::accounts;
use crate::store::{Act, PlayerSearch, Sanction};

/// The caller of a route that writes to the audit log.
pub struct Actor {
    id: PlayerId,
    now: Millis,
}

impl FromRequestParts<App> for Actor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let Caller(player) = Caller::from_request_parts(parts, app).await?;
        ClientAddress::from_request_parts(parts, app).await?.spend(Budget::Commands)?;
        Ok(Self { id: player.id, now: app.hub.clock.now() })
    }
}

impl Actor {
    pub fn because(self, reason: Option<String>) -> ApiResult<Act> {
        Ok(Act { by: Some(self.id), at: self.now, reason: text::clean_reason(reason)? })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PlayersQuery {
    /// Part of a name in any letter case, or at least eight characters from the start of an id.
    search: Option<String>,
    /// Only moderators and admins.
    staff: Option<bool>,
    /// Only those who are banned.
    banned: Option<bool>,
    /// Only those who are muted.
    muted: Option<bool>,
    /// Only those whose names hold a blocked word.
    blocked: Option<bool>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^([0-9]{1,18}_[0-9a-f]{32})?$")]
    cursor: Option<String>,
}

/// Find players
#[utoipa::path(get, path = "/admin/players", tag = "admin", operation_id = "find_players",
    security(("token" = [])), params(PlayersQuery),
    responses((status = OK, description = "A page of players", body = AccountPage)))]
pub async fn players(
    State(app): State<App>,
    client: ClientAddress,
    Query(query): Query<PlayersQuery>,
) -> ApiResult<Json<AccountPage>> {
    let limit = page_size(query.limit)?;
    let search = PlayerSearch {
        text: query.search.unwrap_or_default().trim().to_owned(),
        only_staff: query.staff.unwrap_or_default(),
        only_banned: query.banned.unwrap_or_default(),
        only_muted: query.muted.unwrap_or_default(),
        holding: (query.blocked == Some(true))
            .then(|| app.hub.directives.current().blocked_words.clone()),
        after: read_cursor(query.cursor.as_deref())?.map(|([created_at], id)| (created_at, id)),
    };
    let _turn = client.wait_in(Queue::Reads).await;
    let mut players = app.hub.store.find_players(&search, limit + 1).await?;
    let next = cut_page(&mut players, limit, |it| write_cursor([it.created_at_ms], it.id.0));
    Ok(Json(AccountPage { players, next }))
}

/// Ban a player
///
/// It closes their sockets, refuses their tokens, erases their chat and takes them off the
/// leaderboards. The last admin is refused as 409 `last_admin`.
#[utoipa::path(post, path = "/admin/players/{id}/ban", tag = "admin", operation_id = "ban_player",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The player")),
    request_body = Option<Grounds>,
    responses((status = OK, description = "The player", body = Account)))]
pub async fn ban(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<PlayerId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<Json<Account>> {
    moderate(&app, id, Sanction::Ban, actor.because(reason)?).await
}

/// Lift a ban
///
/// The player's chat and results stay gone.
#[utoipa::path(post, path = "/admin/players/{id}/unban", tag = "admin", operation_id = "unban_player",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The player")),
    request_body = Option<Grounds>,
    responses((status = OK, description = "The player", body = Account)))]
pub async fn unban(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<PlayerId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<Json<Account>> {
    moderate(&app, id, Sanction::Unban, actor.because(reason)?).await
}

/// Mute a player
///
/// They can't chat or ping in any room, and play on.
#[utoipa::path(post, path = "/admin/players/{id}/mute", tag = "admin", operation_id = "mute_player",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The player")),
    request_body = Option<Grounds>,
    responses((status = OK, description = "The player", body = Account)))]
pub async fn mute(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<PlayerId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<Json<Account>> {
    moderate(&app, id, Sanction::Mute(true), actor.because(reason)?).await
}

/// Lift a mute
#[utoipa::path(post, path = "/admin/players/{id}/unmute", tag = "admin", operation_id = "unmute_player",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The player")),
    request_body = Option<Grounds>,
    responses((status = OK, description = "The player", body = Account)))]
pub async fn unmute(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<PlayerId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<Json<Account>> {
    moderate(&app, id, Sanction::Mute(false), actor.because(reason)?).await
}

/// Rename a player, or lock their name
#[utoipa::path(patch, path = "/admin/players/{id}/name", tag = "admin", operation_id = "rename_player",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The player")),
    request_body = NameChange,
    responses((status = OK, description = "The player", body = Account)))]
pub async fn rename(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<PlayerId>,
    Body(NameChange { name, locked, reason }): Body<NameChange>,
) -> ApiResult<Json<Account>> {
    let name = text::clean_if_given(name.as_deref(), &limits::NAME)?;
    moderate(&app, id, Sanction::Rename { name, locked }, actor.because(reason)?).await
}

/// Set a player's role
///
/// Demoting the last admin is refused as 409 `last_admin`.
#[utoipa::path(put, path = "/admin/players/{id}/role", tag = "admin", operation_id = "set_role",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The player")),
    request_body = RoleChange,
    responses((status = OK, description = "The player", body = Account)))]
pub async fn set_role(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<PlayerId>,
    Body(RoleChange { role, reason }): Body<RoleChange>,
) -> ApiResult<Json<Account>> {
    moderate(&app, id, Sanction::SetRole(role), actor.because(reason)?).await
}

async fn moderate(app: &App, id: PlayerId, what: Sanction, act: Act) -> ApiResult<Json<Account>> {
    Ok(Json(accounts::moderate(&app.hub, id, &what, &act).await??))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AuditQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    cursor: Option<i64>,
}

/// Read the audit log
#[utoipa::path(get, path = "/admin/audit", tag = "admin", operation_id = "list_audit_entries",
    security(("token" = [])), params(AuditQuery),
    responses((status = OK, description = "A page of entries", body = AuditPage)))]
pub async fn audit(
    State(app): State<App>,
    Query(query): Query<AuditQuery>,
) -> ApiResult<Json<AuditPage>> {
    let (limit, before) = (page_size(query.limit)?, query.cursor.unwrap_or(i64::MAX));
    let mut entries = app.hub.store.audit_entries(before, limit + 1).await?;
    let next = cut_page(&mut entries, limit, |entry| entry.n.to_string());
    Ok(Json(AuditPage { entries, next }))
}

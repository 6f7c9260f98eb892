//! The settings that admins change while the server runs.

use axum::Json;
use axum::extract::State;
use minefield_protocol::{ServerSettings, SettingsChange, WordLists, WordListsChange};

use super::App;
use super::admin::Actor;
use super::extract::Body;
use super::problem::ApiResult;
use crate::base::blocked_words::read_list;
use crate::base::limits::{self, TextLimit};
use crate::base::text;
use crate::store::Setting;

/// The settings that admins have chosen
#[utoipa::path(get, path = "/server/settings", tag = "server", operation_id = "get_settings",
    responses((status = OK, description = "The settings", body = ServerSettings)))]
pub async fn settings(State(app): State<App>) -> ApiResult<Json<ServerSettings>> {
    Ok(Json(app.hub.store.server_settings().await?))
}

/// Change the server's settings
#[utoipa::path(patch, path = "/admin/settings", tag = "admin", operation_id = "change_settings",
    security(("token" = [])), request_body = SettingsChange,
    responses((status = OK, description = "The settings as they now are", body = ServerSettings)))]
pub async fn change_settings(
    State(app): State<App>,
    actor: Actor,
    Body(change): Body<SettingsChange>,
) -> ApiResult<Json<ServerSettings>> {
    let clean = |typed: Option<String>, limit: &TextLimit| {
        typed.map(|typed| text::clean_unless_blank(&typed, limit)).transpose()
    };
    let changes = [
        change.room_links_invite.map(Setting::RoomLinksInvite),
        change.analysis_board.map(Setting::AnalysisBoard),
        clean(change.server_name, &limits::SERVER_NAME)?.map(Setting::ServerName),
        clean(change.notice, &limits::NOTICE)?.map(Setting::Notice),
    ];
    let changes: Vec<_> = changes.into_iter().flatten().collect();
    app.hub.store.change_settings(changes, &actor.because(change.reason)?).await?;
    app.hub.catch_up().await;
    settings(State(app)).await
}

/// The blocked words
#[utoipa::path(get, path = "/admin/blocked-words", tag = "admin", operation_id = "get_blocked_words",
    security(("token" = [])),
    responses((status = OK, description = "Both lists", body = WordLists)))]
pub async fn words(State(app): State<App>) -> ApiResult<Json<WordLists>> {
    Ok(Json(app.hub.store.word_lists().await?))
}

/// Replace the blocked words
///
/// Each list has at most 2,000 entries, of 60 characters. Names that are in use stay.
#[utoipa::path(put, path = "/admin/blocked-words", tag = "admin", operation_id = "set_blocked_words",
    security(("token" = [])), request_body = WordListsChange,
    responses((status = OK, description = "The lists as they were understood", body = WordLists)))]
pub async fn set_words(
    State(app): State<App>,
    actor: Actor,
    Body(WordListsChange { blocked, allowed, reason }): Body<WordListsChange>,
) -> ApiResult<Json<WordLists>> {
    let lists = WordLists {
        blocked: read_list(&blocked)?,
        allowed: read_list(&allowed.unwrap_or_default())?,
    };
    app.hub
        .store
        .change_settings(vec![Setting::Words(lists.clone())], &actor.because(reason)?)
        .await?;
    app.hub.catch_up().await;
    Ok(Json(lists))
}

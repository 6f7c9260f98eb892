//! Making reports, and working through them.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{
    Grounds, ReportId, ReportPage, ReportRequest, ReportState, ReportSubject, ServerRole,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::admin::Actor;
use super::analysis::Analysis;
use super::extract::{Body, BodyOrDefault, Caller, Path, Query, find_room};
use super::paging::{cut_page, page_size, read_cursor, write_cursor};
use super::problem::ApiResult;
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::base::{limits, text};
use crate::services::reports;
use crate::store::SignIn;

/// Report a name, a message, a room or a result
///
/// The server copies the evidence. Reporting the same thing again adds nothing to the queue. A
/// player can make 10 reports an hour.
#[utoipa::path(post, path = "/reports", tag = "players", operation_id = "create_report",
    security(("token" = [])), request_body = ReportRequest,
    responses((status = NO_CONTENT, description = "The moderators have it")))]
pub async fn create(
    State(app): State<App>,
    client: ClientAddress,
    Caller(reporter): Caller,
    Body(ReportRequest { about, note }): Body<ReportRequest>,
) -> ApiResult<StatusCode> {
    let note = text::clean_reason(note)?;
    client.spend(Budget::Reports)?;
    let (store, now) = (&app.hub.store, app.hub.clock.now());
    let capture = match about {
        ReportSubject::Name { player } => reports::capture_name(store, player, now).await?,
        ReportSubject::Result { game, player } => {
            reports::capture_result(store, game, player).await?
        }
        ReportSubject::Message { room, n } => {
            let room = find_room(&app, &client, &room).await?;
            reports::capture_message(store, room.key, n.into()).await?
        }
        ReportSubject::Room { room } => {
            let (room, store) = (find_room(&app, &client, &room).await?, store.clone());
            let job = async move { Ok(reports::capture_room(&store, room.key, now).await?) };
            Analysis::charged_to(&app, client)?.run(job).await?
        }
    }?;
    let most = app.config.rate_limits.then_some(limits::REPORTS_OF_PLAYER);
    store.add_report(&capture, reporter.id, note, most, now).await??;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct QueueQuery {
    /// Default: `open`.
    state: Option<ReportState>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^([0-9]{1,18}_[0-9a-f]{32})?$")]
    cursor: Option<String>,
}

/// Read the queue of reports
///
/// Only admins see those about moderators and admins.
#[utoipa::path(get, path = "/admin/reports", tag = "admin", operation_id = "list_reports",
    security(("token" = [])), params(QueueQuery),
    responses((status = OK, description = "A page of reports", body = ReportPage)))]
pub async fn list(
    State(app): State<App>,
    SignIn { player, role, .. }: SignIn,
    analysis: Analysis,
    Query(query): Query<QueueQuery>,
) -> ApiResult<Json<ReportPage>> {
    let (state, limit) = (query.state.unwrap_or_default(), page_size(query.limit)?);
    let after = read_cursor(query.cursor.as_deref())?.map(|([created_at], id)| (created_at, id));
    let job = async move {
        let store = &app.hub.store;
        let mut queued = store.reports(state, role == ServerRole::Admin, after, limit + 1).await?;
        let next = cut_page(&mut queued, limit, |it| {
            write_cursor([it.report.created_at_ms], it.report.id.0)
        });
        let mut reports = Vec::new();
        for report in queued {
            reports.push(reports::as_seen_by(store, report, player.id).await?);
        }
        Ok(Json(ReportPage { reports, next }))
    };
    analysis.run(job).await
}

/// Close a report as justified
///
/// This does nothing to the player.
#[utoipa::path(post, path = "/admin/reports/{id}/uphold", tag = "admin", operation_id = "uphold_report",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The report")),
    request_body = Option<Grounds>,
    responses((status = NO_CONTENT, description = "It has left the queue")))]
pub async fn uphold(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<ReportId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<StatusCode> {
    app.hub.store.close_report(id, true, &actor.because(reason)?).await??;
    Ok(StatusCode::NO_CONTENT)
}

/// Close a report as unfounded
#[utoipa::path(post, path = "/admin/reports/{id}/dismiss", tag = "admin", operation_id = "dismiss_report",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The report")),
    request_body = Option<Grounds>,
    responses((status = NO_CONTENT, description = "It has left the queue")))]
pub async fn dismiss(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<ReportId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<StatusCode> {
    app.hub.store.close_report(id, false, &actor.because(reason)?).await??;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a reported message from its room
///
/// The report keeps its copy.
#[utoipa::path(post, path = "/admin/reports/{id}/remove-message", tag = "admin", operation_id = "remove_message",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The report")),
    request_body = Option<Grounds>,
    responses((status = NO_CONTENT, description = "The message is gone")))]
pub async fn remove_message(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<ReportId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<StatusCode> {
    app.hub.store.remove_reported_message(id, &actor.because(reason)?).await??;
    app.hub.catch_up().await;
    Ok(StatusCode::NO_CONTENT)
}

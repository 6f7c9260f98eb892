//! A club's monthly league, as JSON or CSV, and its champions.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use minefield_game::ranking::level_name;
use minefield_protocol::{Champions, ClubId, League, LeagueEntry, Level};
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Caller, Path, Query};
use super::paging::{bad_cursor, cut_page, page_size};
use super::problem::ApiResult;
use super::spreadsheet::{self, Format, Row, defused};
use super::{App, clubs};
use crate::base::club_rules::ClubRule;
use crate::base::limits;
use crate::services;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LeagueQuery {
    /// Default `beginner`.
    #[serde(default, deserialize_with = "super::extract::empty_as_none")]
    level: Option<Level>,
    /// As in `2027-01`. Default: this month.
    #[param(pattern = "^([0-9]{4}-(0[1-9]|1[0-2]))?$")]
    #[serde(default, deserialize_with = "super::extract::empty_as_none")]
    month: Option<String>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^[0-9]{0,9}$")]
    #[serde(default, deserialize_with = "super::extract::empty_as_none")]
    cursor: Option<String>,
    #[param(inline)]
    format: Option<Format>,
    /// With `format=csv`: every entry, whatever `limit` says.
    #[serde(default)]
    #[param(default = false)]
    all: bool,
}

/// A club's league
///
/// For its members, or anyone if it is public. Others get 403 `members_only`. A month before the
/// club was made, or one still to come, has no entries.
#[utoipa::path(get, path = "/clubs/{id}/league", tag = "clubs", operation_id = "get_league",
    params(("id" = ClubId, Path), LeagueQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((League = "application/json"), (String = "text/csv")))))]
pub async fn table(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<ClubId>,
    Query(query): Query<LeagueQuery>,
) -> ApiResult<Response> {
    let club = clubs::require(&app, id, caller.as_ref(), ClubRule::Readers).await?;
    let (is_csv, limit) = (query.format == Some(Format::Csv), page_size(query.limit)?);
    let limit = if is_csv && query.all { limits::CSV_ROWS } else { limit };
    let after: u64 = query.cursor.map_or(Ok(0), |rank| rank.parse()).map_err(|_| bad_cursor())?;
    let month = query.month.map(|month| month.parse()).transpose()?;
    let level = query.level.unwrap_or(Level::Beginner);
    let viewer = caller.map(|Caller(player)| player.id);

    let mut league = services::league::read(&app.hub, club, month, level, viewer).await?;
    league.entries.retain(|entry| entry.rank > after);
    league.next = cut_page(&mut league.entries, limit, |last| last.rank.to_string());
    if !is_csv {
        return Ok(Json(league).into_response());
    }
    let (month, level) = (league.month, level_name(level));
    let next = |rank| format!("level={level}&month={month}&format=csv&limit={limit}&cursor={rank}");
    Ok(spreadsheet::reply(&league.entries, league.next.map(next)))
}

impl Row for LeagueEntry {
    const HEADINGS: &[&str] =
        &["rank", "name", "points", "played", "cleared", "fastest", "mean_time_ms", "player"];

    fn cells(&self) -> Vec<String> {
        vec![
            self.rank.to_string(),
            defused(&self.name),
            self.points.to_string(),
            self.played.to_string(),
            self.cleared.to_string(),
            self.fastest.to_string(),
            self.mean_time_ms.map(|ms| ms.to_string()).unwrap_or_default(),
            self.player.to_string(),
        ]
    }
}

/// A club's champions
///
/// For its members, or anyone if it is public.
#[utoipa::path(get, path = "/clubs/{id}/champions", tag = "clubs", operation_id = "list_champions",
    params(("id" = ClubId, Path)), security((), ("token" = [])),
    responses((status = OK, description = "One for each closed month and level that anyone cleared",
        body = Champions)))]
pub async fn champions(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<ClubId>,
) -> ApiResult<Json<Champions>> {
    clubs::require(&app, id, caller.as_ref(), ClubRule::Readers).await?;
    Ok(Json(Champions { champions: app.hub.store.champions(id).await? }))
}

//! A player's games, filtered and sorted, as JSON or CSV.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use minefield_protocol::{
    GamePage, GameResult, GameSort, Level, LossCause, Mode, PlayedGame, PlayerId,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::analysis::Analysis;
use super::extract::{Caller, Path, Query};
use super::paging::{cut_page, page_size, read_cursor, write_cursor};
use super::problem::ApiResult;
use super::profiles::no_such_player;
use super::spreadsheet::{self, Format};
use crate::base::limits;
use crate::base::rate_limits::ClientAddress;
use crate::store::{GameFilter, GameMark, GameSearch};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GamesQuery {
    mode: Option<Mode>,
    level: Option<Level>,
    result: Option<GameResult>,
    no_guess: Option<bool>,
    /// Whether nobody else took part.
    alone: Option<bool>,
    /// Only solo games that were lost for this reason.
    loss: Option<LossCause>,
    /// Default `newest`. Sorting by a figure lists only the wins that have it, the best first.
    #[param(inline)]
    sort: Option<GameSort>,
    /// As CSV: up to 100,000 games, whatever `limit` says.
    #[param(inline)]
    format: Option<Format>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^(-?[0-9]{1,18}_[0-9a-f]{32})?$")]
    cursor: Option<String>,
}

/// A player's games
///
/// With their own token, all of them. Otherwise only those that were played in public rooms or
/// stand on a leaderboard of times.
#[utoipa::path(get, path = "/players/{id}/games", tag = "players", operation_id = "list_games",
    params(("id" = Uuid, Path, description = "The player"), GamesQuery),
    security((), ("token" = [])),
    responses((status = OK, description = "A page of games",
        content((GamePage = "application/json"), (String = "text/csv")))))]
pub async fn games(
    State(app): State<App>,
    caller: Option<Caller>,
    client: ClientAddress,
    Path(id): Path<PlayerId>,
    Query(query): Query<GamesQuery>,
) -> ApiResult<Response> {
    let GamesQuery { mode, level, result, no_guess, alone, loss, .. } = query;
    let (limit, after) = (page_size(query.limit)?, read_cursor::<1>(query.cursor.as_deref())?);
    let store = app.hub.store.clone();
    store.player(id).await?.ok_or_else(no_such_player)?;

    let with_private = caller.is_some_and(|Caller(player)| player.id == id);
    let filter = GameFilter { with_private, mode, level, result };
    let search = GameSearch { no_guess, alone, loss, sort: query.sort.unwrap_or_default() };
    let is_file = query.format == Some(Format::Csv);
    if search == GameSearch::default() && !is_file {
        let after =
            after.map_or(GameMark::NEWEST, |([ended_at], game)| GameMark { ended_at, game });
        let mut games = store.games_of(id, filter, after, limit + 1).await?;
        let next = cut_page(&mut games, limit, |it| write_cursor([it.ended_at_ms], it.game.0));
        return Ok(Json(GamePage { games, next }).into_response());
    }
    // No index has these orders, so all the player's games are read.
    let job = async move {
        let limit = if is_file { limits::DOWNLOADED_ROWS } else { limit };
        let after = after.map(|([key], game)| (key, game));
        let mut found = store.search_games(id, filter, search, after, limit + 1).await?;
        let next = cut_page(&mut found, limit, |(key, last)| write_cursor([*key], last.game.0));
        let games: Vec<PlayedGame> = found.into_iter().map(|(_, game)| game).collect();
        Ok(match is_file {
            true => spreadsheet::table("games.csv", &games),
            false => Json(GamePage { games, next }).into_response(),
        })
    };
    Analysis::charged_to(&app, client)?.run(job).await
}

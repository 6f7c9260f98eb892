//! The leaderboards of solo games, co-op teams, Pairs and ratings.

use axum::extract::State;
use axum::response::Response;
use minefield_game::calendar::parse_date;
use minefield_game::modes::{coop, pairs};
use minefield_game::ranking::{Category, LeaderboardId, Period, solo};
use minefield_protocol::{Difficulty, Leaderboard, Level, RankBy, Ratings};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::App;
use super::extract::{Caller, Query};
use super::leaderboard_pages::{Page, PageQuery, Paging};
use super::openapi::DateText;
use super::problem::ApiResult;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PeriodName {
    AllTime,
    Week,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LevelQuery {
    /// Default `beginner`.
    level: Option<Level>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PeriodQuery {
    /// Default `all_time`, or `week` if a `date` is given. Weeks begin on Monday.
    #[param(inline)]
    period: Option<PeriodName>,
    /// Any day of the week that is wanted. Default `today`.
    #[param(value_type = Option<DateText>, inline)]
    date: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct BoardsQuery {
    /// No-guess boards rank apart from classic ones.
    #[serde(default)]
    #[param(default = false)]
    no_guess: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SoloQuery {
    /// Default `time`. A week has the best streak and mastery that were reached in it.
    by: Option<RankBy>,
    /// With it, `level` is `expert` by default and `no_guess` is ignored. Only `hard` and `evil`
    /// Expert boards rank, so any other list is empty.
    difficulty: Option<Difficulty>,
}

impl LevelQuery {
    pub fn category(&self, of: impl Fn(Level) -> Category) -> (Category, Level) {
        let level = self.level.unwrap_or(Level::Beginner);
        (of(level), level)
    }
}

impl PeriodQuery {
    pub fn period(&self, app: &App) -> ApiResult<Period> {
        let today = app.config.calendar.date_at(app.hub.clock.now());
        let date = self.date.as_deref().map(|date| parse_date(date, today)).transpose()?;
        Ok(match (self.period, date) {
            (Some(PeriodName::AllTime), _) | (None, None) => Period::AllTime,
            (_, date) => Period::Week(date.unwrap_or(today)),
        })
    }
}

/// Solo rankings
///
/// One entry a player, from games with one life in which they made every move and mark.
#[utoipa::path(get, path = "/leaderboards/solo", tag = "leaderboards", operation_id = "list_solo_times",
    params(LevelQuery, PeriodQuery, BoardsQuery, SoloQuery, PageQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((Leaderboard = "application/json"), (String = "text/csv")))))]
pub async fn solo(
    State(app): State<App>,
    caller: Option<Caller>,
    Query(query): Query<LevelQuery>,
    Query(when): Query<PeriodQuery>,
    Query(BoardsQuery { no_guess }): Query<BoardsQuery>,
    Query(SoloQuery { by, difficulty }): Query<SoloQuery>,
    paging: Paging,
) -> ApiResult<Response> {
    let own = caller.map(|Caller(player)| player.id.0);
    let kind = super::solo::kind(query.level, no_guess, difficulty);
    let category = (solo::category(kind, by.unwrap_or_default()), kind.level);
    paging.times(&app, category, when.period(&app)?, own).await
}

/// Best co-op teams
///
/// One entry for each set of players, from games with three lives.
#[utoipa::path(get, path = "/leaderboards/teams", tag = "leaderboards", operation_id = "list_team_times",
    params(LevelQuery, PeriodQuery, BoardsQuery, PageQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((Leaderboard = "application/json"), (String = "text/csv")))))]
pub async fn teams(
    State(app): State<App>,
    caller: Option<Caller>,
    Query(query): Query<LevelQuery>,
    Query(when): Query<PeriodQuery>,
    Query(BoardsQuery { no_guess }): Query<BoardsQuery>,
    paging: Paging,
) -> ApiResult<Response> {
    let (category, level) = query.category(|level| coop::team_category(level, no_guess));
    let period = when.period(&app)?;
    let own = paging.best_team(&app, &category, period, caller).await?;
    paging.times(&app, (category, level), period, own).await
}

/// Best times in Pairs
///
/// One entry a player, from games that they played alone.
#[utoipa::path(get, path = "/leaderboards/pairs", tag = "leaderboards", operation_id = "list_pairs_times",
    params(LevelQuery, PeriodQuery, PageQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((Leaderboard = "application/json"), (String = "text/csv")))))]
pub async fn pairs(
    State(app): State<App>,
    caller: Option<Caller>,
    Query(query): Query<LevelQuery>,
    Query(when): Query<PeriodQuery>,
    paging: Paging,
) -> ApiResult<Response> {
    let own = caller.map(|Caller(player)| player.id.0);
    paging.times(&app, query.category(pairs::category), when.period(&app)?, own).await
}

/// Quick-race ratings
#[utoipa::path(get, path = "/leaderboards/ratings", tag = "leaderboards", operation_id = "list_ratings",
    params(PageQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((Ratings = "application/json"), (String = "text/csv")))))]
pub async fn ratings(
    State(app): State<App>,
    caller: Option<Caller>,
    paging: Paging,
) -> ApiResult<Response> {
    let own = caller.map(|Caller(player)| player.id.0);
    let body = |Page { entries, next, total, own }| Ratings { entries, next, total, own };
    paging.reply(&app, &LeaderboardId::ratings(), None, own, body).await
}

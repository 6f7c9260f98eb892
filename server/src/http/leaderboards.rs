//! The leaderboards, as JSON or CSV.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use minefield_protocol::{Leaderboard, Level, Ratings};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::extract::{Caller, Query};
use super::openapi::DateText;
use super::paging::{page_size, read_cursor, write_cursor};
use super::problem::{ApiError, ApiResult};
use super::{App, spreadsheet};
use crate::calendar::parse_date;
use crate::ranking::{Board, Contest, Period};
use crate::store::{Position, Standing};

#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Json,
    Csv,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^((-?[0-9]{1,18}_){2}[0-9a-f]{32})?$")]
    cursor: Option<String>,
    #[param(inline)]
    format: Option<Format>,
}

/// The page that a request asks for.
pub struct Paging {
    from: Position,
    limit: u32,
    format: Format,
    /// The request's query, less its cursor.
    query: String,
}

impl FromRequestParts<App> for Paging {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let Query(asked) = Query::<PageQuery>::from_request_parts(parts, app).await?;
        let position =
            |([score, ended_at], entrant): ([i64; 2], Uuid)| Position { score, ended_at, entrant };
        let pairs = parts.uri.query().unwrap_or_default().split('&');
        Ok(Self {
            from: read_cursor(asked.cursor.as_deref())?.map_or(Position::TOP, position),
            limit: page_size(asked.limit)?,
            format: asked.format.unwrap_or_default(),
            query: pairs.filter(|pair| !pair.starts_with("cursor=")).collect::<Vec<_>>().join("&"),
        })
    }
}

struct Page<E> {
    entries: Vec<E>,
    next: Option<String>,
    total: u64,
    own: Option<E>,
}

impl Paging {
    async fn reply<E: From<Standing> + spreadsheet::Row, B: serde::Serialize>(
        &self,
        app: &App,
        board: &Board,
        own: Option<Uuid>,
        body: impl FnOnce(Page<E>) -> B,
    ) -> ApiResult<Response> {
        let store = &app.hub.store;
        let mut standings = store.standings(board, self.from, self.limit + 1).await?;
        let next = standings.get(self.limit as usize).map(|Standing { position, .. }| {
            write_cursor([position.score, position.ended_at], position.entrant)
        });
        standings.truncate(self.limit as usize);
        let entries: Vec<E> = standings.into_iter().map(E::from).collect();
        if self.format == Format::Csv {
            let next_page = next.map(|next| format!("{}&cursor={next}", self.query));
            return Ok(spreadsheet::reply(&entries, next_page));
        }
        let own = match own {
            Some(entrant) => store.standing_of(board, entrant).await?.map(E::from),
            None => None,
        };
        let total = store.entries_on(board).await?;
        Ok(Json(body(Page { entries, next, total, own })).into_response())
    }

    /// A page of a contest's times, with the entry of `own`.
    pub async fn times(
        &self,
        app: &App,
        (contest, level): (Contest, Level),
        period: Period,
        own: Option<Uuid>,
    ) -> ApiResult<Response> {
        let date = period.date().map(|date| date.to_string());
        let body = |Page { entries, next, total, own }| Leaderboard {
            date,
            level,
            entries,
            next,
            total,
            own,
        };
        self.reply(app, &contest.board(period), own, body).await
    }
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PeriodName {
    AllTime,
    Week,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TimesQuery {
    /// Default `beginner`.
    level: Option<Level>,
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

impl TimesQuery {
    fn contest(&self, of: impl Fn(Level) -> Contest) -> (Contest, Level) {
        let level = self.level.unwrap_or(Level::Beginner);
        (of(level), level)
    }

    fn period(&self, app: &App) -> ApiResult<Period> {
        let today = app.config.calendar.date_at(app.hub.clock.now());
        let date = self.date.as_deref().map(|date| parse_date(date, today)).transpose()?;
        Ok(match (self.period, date) {
            (Some(PeriodName::AllTime), _) | (None, None) => Period::AllTime,
            (_, date) => Period::Week(date.unwrap_or(today)),
        })
    }
}

/// Best solo times
///
/// One entry a player, from games with one life in which they made every move and mark.
#[utoipa::path(get, path = "/leaderboards/solo", tag = "leaderboards", operation_id = "list_solo_times",
    params(TimesQuery, BoardsQuery, PageQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((Leaderboard = "application/json"), (String = "text/csv")))))]
pub async fn solo(
    State(app): State<App>,
    caller: Option<Caller>,
    Query(query): Query<TimesQuery>,
    Query(BoardsQuery { no_guess }): Query<BoardsQuery>,
    paging: Paging,
) -> ApiResult<Response> {
    let own = caller.map(|Caller(player)| player.id.0);
    let contest = query.contest(|level| Contest::solo(level, no_guess));
    paging.times(&app, contest, query.period(&app)?, own).await
}

/// Best co-op teams
///
/// One entry for each set of players, from games with three lives.
#[utoipa::path(get, path = "/leaderboards/teams", tag = "leaderboards", operation_id = "list_team_times",
    params(TimesQuery, BoardsQuery, PageQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((Leaderboard = "application/json"), (String = "text/csv")))))]
pub async fn teams(
    State(app): State<App>,
    caller: Option<Caller>,
    Query(query): Query<TimesQuery>,
    Query(BoardsQuery { no_guess }): Query<BoardsQuery>,
    paging: Paging,
) -> ApiResult<Response> {
    let (contest, level) = query.contest(|level| Contest::team(level, no_guess));
    let period = query.period(&app)?;
    let own = match caller {
        Some(Caller(player)) => {
            app.hub.store.best_team(&contest, &contest.board(period), player.id).await?
        }
        None => None,
    };
    paging.times(&app, (contest, level), period, own).await
}

/// Best times in Pairs
///
/// One entry a player, from games that they played alone.
#[utoipa::path(get, path = "/leaderboards/pairs", tag = "leaderboards", operation_id = "list_pairs_times",
    params(TimesQuery, PageQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((Leaderboard = "application/json"), (String = "text/csv")))))]
pub async fn pairs(
    State(app): State<App>,
    caller: Option<Caller>,
    Query(query): Query<TimesQuery>,
    paging: Paging,
) -> ApiResult<Response> {
    let own = caller.map(|Caller(player)| player.id.0);
    paging.times(&app, query.contest(Contest::pairs), query.period(&app)?, own).await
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
    paging.reply(&app, &Board::ratings(), own, body).await
}

//! The leaderboards, as JSON or CSV.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use minefield_game::calendar::parse_date;
use minefield_game::modes::{coop, pairs};
use minefield_game::ranking::{Category, LeaderboardId, Period, solo};
use minefield_protocol::{ClubId, Difficulty, Leaderboard, Level, RankBy, Ratings};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::App;
use super::analysis::Analysis;
use super::club_boards::{ClubBoard, ClubView};
use super::extract::{Caller, Query};
use super::openapi::DateText;
use super::paging::{page_size, read_cursor, write_cursor};
use super::problem::{ApiError, ApiResult};
use super::spreadsheet::{self, Format, ValueEntry};
use crate::base::limits;
use crate::store::{SortKey, Standing, Store};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^((-?[0-9]{1,18}_){2}[0-9a-f]{32})?$")]
    cursor: Option<String>,
    /// Only this club's members, and teams of them, ranked among themselves. Unless the club is
    /// public, outsiders get 403 `members_only`.
    club: Option<ClubId>,
    #[param(inline)]
    format: Option<Format>,
    /// With `format=csv`: up to 10,000 entries, whatever `limit` says.
    #[serde(default)]
    #[param(default = false)]
    all: bool,
    /// The leaderboard of bot accounts, in place of people's.
    #[serde(default)]
    #[param(default = false)]
    bots: bool,
}

/// The page that a request asks for.
#[derive(Clone)]
pub struct Paging {
    from: SortKey,
    limit: u32,
    club: Option<ClubView>,
    format: Format,
    of_bots: bool,
    /// Set for a whole leaderboard, which takes too long for an async thread.
    lane: Option<Analysis>,
    /// The request's query, less its cursor.
    query: String,
}

impl FromRequestParts<App> for Paging {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let Query(asked) = Query::<PageQuery>::from_request_parts(parts, app).await?;
        let position =
            |([score, ended_at], entrant): ([i64; 2], Uuid)| SortKey { score, ended_at, entrant };
        let (limit, format) = (page_size(asked.limit)?, asked.format.unwrap_or_default());
        let club = match asked.club {
            Some(club) => Some(ClubView::of(club, parts, app).await?),
            None => None,
        };
        let (limit, lane) = if asked.all && format == Format::Csv {
            (limits::CSV_ROWS, Some(Analysis::from_request_parts(parts, app).await?))
        } else {
            (limit, None)
        };
        let pairs = parts.uri.query().unwrap_or_default().split('&');
        Ok(Self {
            from: read_cursor(asked.cursor.as_deref())?.map_or(SortKey::TOP, position),
            limit,
            club,
            format,
            of_bots: asked.bots,
            lane,
            query: pairs.filter(|pair| !pair.starts_with("cursor=")).collect::<Vec<_>>().join("&"),
        })
    }
}

pub struct Page<E> {
    pub entries: Vec<E>,
    pub next: Option<String>,
    pub total: u64,
    pub own: Option<E>,
}

impl Paging {
    /// The entries, and the cursor of those after them.
    async fn read<E: From<Standing>>(
        &self,
        store: &Store,
        board: &LeaderboardId,
        club: Option<&ClubBoard>,
    ) -> ApiResult<(Vec<E>, Option<String>)> {
        let mut standings = match club {
            Some(club) => club.standings(store, board, self.from, self.limit + 1).await?,
            None => store.standings(board, self.from, self.limit + 1).await?,
        };
        let next = standings.get(self.limit as usize).map(|Standing { position, .. }| {
            write_cursor([position.score, position.ended_at], position.entrant)
        });
        standings.truncate(self.limit as usize);
        Ok((standings.into_iter().map(E::from).collect(), next))
    }

    async fn csv<E: From<Standing> + spreadsheet::Row>(
        self,
        store: Store,
        board: LeaderboardId,
        club: Option<ClubBoard>,
    ) -> ApiResult<Response> {
        let (entries, next) = self.read::<E>(&store, &board, club.as_ref()).await?;
        Ok(spreadsheet::reply(&entries, next.map(|next| format!("{}&cursor={next}", self.query))))
    }

    pub async fn reply<E: From<Standing> + spreadsheet::Row + 'static, B: serde::Serialize>(
        &self,
        app: &App,
        board: &LeaderboardId,
        category: Option<&Category>,
        own: Option<Uuid>,
        body: impl FnOnce(Page<E>) -> B,
    ) -> ApiResult<Response> {
        let (store, board) = (&app.hub.store, &board.clone().among(self.of_bots));
        let club = match self.club {
            Some(club) => {
                let category = category.map(|category| category.clone().among(self.of_bots));
                Some(club.board(store, board, category.as_ref()).await?)
            }
            None => None,
        };
        if self.format == Format::Csv {
            let file = self.clone().csv::<E>(store.clone(), board.clone(), club);
            return match &self.lane {
                Some(lane) => lane.run(file).await,
                None => file.await,
            };
        }
        let (entries, next) = self.read(store, board, club.as_ref()).await?;
        let (own, total) = match (club, own) {
            (Some(club), _) => (club.own(store, board).await?, club.total()),
            (None, Some(entrant)) => {
                (store.standing_of(board, entrant).await?, store.entries_on(board).await?)
            }
            (None, None) => (None, store.entries_on(board).await?),
        };
        let own = own.map(E::from);
        Ok(Json(body(Page { entries, next, total, own })).into_response())
    }

    /// Of the caller's teams in `category`, the one that stands highest.
    pub async fn best_team(
        &self,
        app: &App,
        category: &Category,
        period: Period,
        caller: Option<Caller>,
    ) -> ApiResult<Option<Uuid>> {
        let Some(Caller(player)) = caller else { return Ok(None) };
        let category = category.clone().among(self.of_bots);
        Ok(app.hub.store.best_team(&category, &category.board(period), player.id).await?)
    }

    /// A page of a category's leaderboard, with the entry of `own`.
    pub async fn times(
        &self,
        app: &App,
        (category, level): (Category, Level),
        period: Period,
        own: Option<Uuid>,
    ) -> ApiResult<Response> {
        let (date, board) = (period.date().map(|date| date.to_string()), category.board(period));
        let by = solo::ranked_by(&board);
        if self.format == Format::Csv && !matches!(by, RankBy::Time | RankBy::NoFlag) {
            return self.reply(app, &board, None, None, |_: Page<ValueEntry>| ()).await;
        }
        let filling = by != RankBy::Time && app.hub.store.is_backfilling().await?;
        let body = |Page { entries, next, total, own }| Leaderboard {
            date,
            level,
            entries,
            next,
            total,
            own,
            filling,
        };
        self.reply(app, &board, Some(&category), own, body).await
    }
}

impl From<Standing> for ValueEntry {
    fn from(standing: Standing) -> Self {
        Self(standing.into())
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
    fn category(&self, of: impl Fn(Level) -> Category) -> (Category, Level) {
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

//! One page of any leaderboard, as JSON or CSV, among everyone or within a club.

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use minefield_game::ranking::{Category, LeaderboardId, Period, solo};
use minefield_protocol::{ClubId, Leaderboard, Level, RankBy};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::App;
use super::analysis::Analysis;
use super::club_boards::{ClubBoard, ClubView};
use super::extract::{Caller, Query};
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

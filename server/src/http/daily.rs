//! The daily boards.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use minefield_game::calendar::{parse_date, timestamp};
use minefield_game::modes::daily::days::DailyLayout;
use minefield_game::modes::daily::{self, DailyRules};
use minefield_game::policies;
use minefield_game::ranking::Period;
use minefield_protocol::{
    Daily, DailyLevel, ErrorCode, Histogram, Leaderboard, LevelChoice, PlayerId, RoomLink,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::extract::{Body, Caller, Path, Query};
use super::leaderboard_pages::{PageQuery, Paging};
use super::leaderboards::LevelQuery;
use super::openapi::DateText;
use super::problem::{ApiError, ApiResult};
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::services;
use crate::services::replay_access::DailyKey;
use crate::store::Day;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct DatePath {
    /// As in `2027-01-31`, or `today`.
    #[param(value_type = DateText, inline, example = "today")]
    date: String,
}

impl DatePath {
    async fn period(&self, app: &App) -> ApiResult<Period> {
        let today = services::dailies::today(&app.hub.store, app.hub.clock.now()).await?;
        Ok(Period::Day(parse_date(&self.date, today.date)?))
    }
}

/// Today's daily
///
/// With a token it also has the caller's attempts and streak.
#[utoipa::path(get, path = "/daily", tag = "daily", operation_id = "get_today",
    security((), ("token" = [])),
    responses((status = OK, description = "Today", body = Daily)))]
pub async fn today(app: State<App>, caller: Option<Caller>) -> ApiResult<Json<Daily>> {
    on_date(app, caller, Path(DatePath { date: "today".to_owned() })).await
}

/// One day's daily
///
/// Each level has its seed and layout once the day has closed and its last attempt has ended.
#[utoipa::path(get, path = "/daily/{date}", tag = "daily", operation_id = "get_daily",
    params(DatePath), security((), ("token" = [])),
    responses((status = OK, description = "That day", body = Daily)))]
pub async fn on_date(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(path): Path<DatePath>,
) -> ApiResult<Json<Daily>> {
    let (store, now) = (&app.hub.store, app.hub.clock.now());
    let today = services::dailies::today(store, now).await?.date;
    let (date, first_date) = (parse_date(&path.date, today)?, store.first_date().await?);
    if date < first_date {
        let message = format!("this server's first daily was on {first_date}");
        return Err(ApiError::new(ErrorCode::NotFound, message));
    }
    let day = services::dailies::day(store, date, now).await?;
    let caller = caller.map(|Caller(player)| player.id);
    let mut levels = Vec::new();
    for layout in &day.layouts {
        levels.push(describe_level(&app, &day, layout, caller).await?);
    }
    Ok(Json(Daily {
        date: date.to_string(),
        resets_at: timestamp(day.closes_at).to_string(),
        time_zone: app.config.calendar.name().to_owned(),
        first_date: first_date.to_string(),
        levels,
        streak: match caller {
            Some(player) => Some(services::profiles::streak(store, player, today).await?),
            None => None,
        },
        running: match caller {
            Some(player) => store.running_attempts(player).await?,
            None => Vec::new(),
        },
        to_review: match caller {
            Some(player) => services::dailies::to_review(store, player, today, now).await?,
            None => Vec::new(),
        },
    }))
}

async fn describe_level(
    app: &App,
    day: &Day,
    layout: &DailyLayout,
    caller: Option<PlayerId>,
) -> ApiResult<DailyLevel> {
    let (store, now, level) = (&app.hub.store, app.hub.clock.now(), layout.level);
    let key = DailyKey { date: day.date, level, closes_at: day.closes_at };
    Ok(DailyLevel {
        level,
        seed_hash: layout.seed_hash(),
        cleared: store.entries_on(&daily::category(level).board(Period::Day(day.date))).await?,
        board: services::replay_access::is_published(store, key, now)
            .await?
            .then(|| layout.disclose()),
        attempt: match caller {
            Some(player) => services::dailies::attempt(store, player, day, level, now).await?,
            None => None,
        },
    })
}

/// Ask for today's attempt
///
/// It gives the same room all day. Join that room and send `start`.
#[utoipa::path(post, path = "/daily/attempts", tag = "daily", operation_id = "create_attempt",
    security(("token" = [])), request_body = LevelChoice,
    responses((status = OK, description = "The attempt's room", body = RoomLink)))]
pub async fn attempt(
    State(app): State<App>,
    Caller(player): Caller,
    client: ClientAddress,
    Body(LevelChoice { level }): Body<LevelChoice>,
) -> ApiResult<Json<RoomLink>> {
    client.spend(Budget::Rooms)?;
    let (store, now) = (&app.hub.store, app.hub.clock.now());
    let Day { date, closes_at, layouts, .. } = services::dailies::today(store, now).await?;
    let mines = layouts[level as usize].mines.clone();
    let setup =
        policies::daily::setup(player.id, DailyRules::for_day(level, date, closes_at, mines)?);
    Ok(Json(RoomLink { room: store.attempt_room(player.id, date, level, setup, now).await? }))
}

/// A daily's leaderboard
#[utoipa::path(get, path = "/daily/{date}/leaderboard", tag = "daily", operation_id = "list_daily_times",
    params(DatePath, LevelQuery, PageQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((Leaderboard = "application/json"), (String = "text/csv")))))]
pub async fn leaderboard(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(path): Path<DatePath>,
    Query(query): Query<LevelQuery>,
    paging: Paging,
) -> ApiResult<Response> {
    let own = caller.map(|Caller(player)| player.id.0);
    paging.times(&app, query.category(daily::category), path.period(&app).await?, own).await
}

/// How a daily's times are spread
#[utoipa::path(get, path = "/daily/{date}/histogram", tag = "daily", operation_id = "get_daily_histogram",
    params(DatePath, LevelQuery),
    responses((status = OK, description = "Up to 24 bars", body = Histogram)))]
pub async fn histogram(
    State(app): State<App>,
    Path(path): Path<DatePath>,
    Query(query): Query<LevelQuery>,
) -> ApiResult<Json<Histogram>> {
    let board = query.category(daily::category).0.board(path.period(&app).await?);
    Ok(Json(app.hub.store.histogram(&board).await?))
}

//! A player's solo games of one kind.

use axum::Json;
use axum::extract::State;
use minefield_protocol::{Difficulty, Level, PlayerId, SoloBests, SoloKind, SoloTrend};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::analysis::Analysis;
use super::extract::{Path, Query};
use super::problem::ApiResult;
use super::profiles::no_such_player;
use crate::services;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct KindQuery {
    /// Default `beginner`, or `expert` with a `difficulty`.
    level: Option<Level>,
    #[serde(default)]
    #[param(default = false)]
    no_guess: bool,
    /// With it, `no_guess` is ignored.
    difficulty: Option<Difficulty>,
}

pub fn kind(level: Option<Level>, no_guess: bool, difficulty: Option<Difficulty>) -> SoloKind {
    let usual = if difficulty.is_some() { Level::Expert } else { Level::Beginner };
    SoloKind {
        level: level.unwrap_or(usual),
        no_guess: no_guess || difficulty.is_some(),
        difficulty,
    }
}

/// A player's solo bests
#[utoipa::path(get, path = "/players/{id}/solo/bests", tag = "players",
    operation_id = "get_solo_bests",
    params(("id" = Uuid, Path, description = "The player"), KindQuery),
    responses((status = OK, description = "Their entry in each ranking, and their present streak",
        body = SoloBests)))]
pub async fn bests(
    State(app): State<App>,
    Path(id): Path<PlayerId>,
    Query(KindQuery { level, no_guess, difficulty }): Query<KindQuery>,
) -> ApiResult<Json<SoloBests>> {
    let store = &app.hub.store;
    store.player(id).await?.ok_or_else(no_such_player)?;
    Ok(Json(services::solo::bests(store, id, kind(level, no_guess, difficulty)).await?))
}

/// A player's solo wins and losses
#[utoipa::path(get, path = "/players/{id}/solo/trend", tag = "players",
    operation_id = "get_solo_trend",
    params(("id" = Uuid, Path, description = "The player"), KindQuery),
    responses((status = OK, description = "Their losses by cause, and their latest wins",
        body = SoloTrend)))]
pub async fn trend(
    State(app): State<App>,
    Path(id): Path<PlayerId>,
    Query(KindQuery { level, no_guess, difficulty }): Query<KindQuery>,
    analysis: Analysis,
) -> ApiResult<Json<SoloTrend>> {
    let job = async move {
        let store = &app.hub.store;
        store.player(id).await?.ok_or_else(no_such_player)?;
        Ok(Json(store.solo_trend(id, kind(level, no_guess, difficulty)).await?))
    };
    analysis.run(job).await
}

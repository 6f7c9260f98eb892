//! Solo players' bests, and the background work on their games: counting those that an earlier
//! release stored, and finding why each lost one was lost.

use std::sync::Arc;
use std::time::Instant;

use minefield_game::Millis;
use minefield_game::ranking::solo::{self, SoloGame};
use minefield_game::ranking::{Period, loss};
use minefield_game::segment::Segment;
use minefield_protocol::{LossCause, PlayerId, RankBy, SoloBest, SoloBests, SoloKind, SoloOutcome};

use crate::base::limits;
use crate::runtime::hub::Hub;
use crate::runtime::workers::Lane;
use crate::store::{Backfill, OldGames, Result, Store};

pub async fn bests(store: &Store, player: PlayerId, kind: SoloKind) -> Result<SoloBests> {
    let mut bests = Vec::new();
    for by in RankBy::ALL {
        let board = solo::board(kind, by, Period::AllTime, player);
        let best = store.standing_of(&board, player.0).await?;
        bests.extend(best.map(|best| SoloBest { by, entry: best.into() }));
    }
    Ok(SoloBests { streak: store.current_streak(player, kind).await?, bests })
}

pub fn start(hub: &Arc<Hub>) {
    hub.spawn_background(keep_up(hub.clone()));
}

async fn keep_up(hub: Arc<Hub>) {
    loop {
        let (began, next_look) = (Instant::now(), hub.clock.monotonic_ms() + limits::LOSS_CHECK_MS);
        let has_more = step(&hub).await.unwrap_or_else(|error| {
            tracing::warn!(%error, "couldn't count or judge solo games");
            false
        });
        if has_more {
            // The slower the database, the longer that play has it to itself.
            tokio::time::sleep(began.elapsed() / 2).await;
        } else {
            hub.clock.clone().sleep_until(next_look).await;
        }
    }
}

/// Gives whether more is waiting.
async fn step(hub: &Hub) -> anyhow::Result<bool> {
    let store = &hub.store;
    match store.next_backfill().await? {
        Backfill::Reading(old) => {
            let (games, old) = analyse(hub, move || (counted_among(&old), old)).await?;
            store.count_old_games(&old, &games).await?;
        }
        Backfill::Ranking => store.rank_old_games().await?,
        Backfill::Done => return judge_losses(hub).await,
    }
    Ok(true)
}

async fn judge_losses(hub: &Hub) -> anyhow::Result<bool> {
    let losses = hub.store.unjudged_losses().await?;
    if losses.is_empty() {
        return Ok(false);
    }
    let judge = move || {
        let judged = losses.into_iter().map(|lost| {
            let cause = lost.unpack().map_or(LossCause::Unknown, |game| loss::cause(&game));
            (lost, cause)
        });
        judged.collect::<Vec<_>>()
    };
    let judged = analyse(hub, judge).await?;
    hub.store.save_causes(&judged).await?;
    Ok(judged.len() as i64 == limits::LOSSES_JUDGED_AT_ONCE)
}

/// Only the computing runs at the lane's low priority, so that it never holds a transaction open.
async fn analyse<T: Send + 'static>(
    hub: &Hub,
    job: impl FnOnce() -> T + Send + 'static,
) -> anyhow::Result<T> {
    let _thread = hub.workers.reserve_analysis_thread().await;
    Ok(hub.workers.run(Lane::Analysis, job).await?)
}

fn counted_among(old: &OldGames) -> Vec<SoloGame> {
    let counted = old.unpack().filter_map(|(segment, ended_at, is_ranked)| {
        count(segment, ended_at, is_ranked).unwrap_or_else(|error| {
            tracing::warn!(%error, ended_at, "a damaged game is left out of the rankings");
            None
        })
    });
    counted.collect()
}

fn count(
    segment: Result<Segment>,
    ended_at: Millis,
    is_ranked: bool,
) -> anyhow::Result<Option<SoloGame>> {
    let segment = segment?;
    // A huge custom board takes long to play through.
    if segment.at_start()?.0.setup.rules.solo_kind().is_none() {
        return Ok(None);
    }
    let state = segment.fold()?;
    let Some(game) = state.game.as_deref() else { return Ok(None) };
    let was_removed = game.ranked_score().is_some() && !is_ranked;
    Ok(SoloGame::ended(game, &state.setup, ended_at).map(|counted| match was_removed {
        true => SoloGame { outcome: SoloOutcome::Removed, ..counted },
        false => counted,
    }))
}

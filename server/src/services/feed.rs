//! Following the feed of finished games: for readers within the server, and for anyone who polls.

use std::sync::Arc;

use minefield_protocol::{Mode, PublicGame, PublicPart, ResultsPage};

use crate::base::limits;
use crate::runtime::hub::Hub;
use crate::store::{FeedPage, FeedReader, FeedResult, Result, Store};

/// Hands `handle` each page that `reader` has yet to take, until the server stops. It must take the
/// page, in the transaction of its effects. After an error it gets the same entries again.
pub fn follow<Handling: Future<Output = Result<()>> + Send>(
    hub: &Arc<Hub>,
    reader: FeedReader,
    handle: impl Fn(Arc<Hub>, FeedPage) -> Handling + Send + Sync + 'static,
) {
    let (spawner, hub) = (hub, hub.clone());
    let following = async move {
        let mut grew = hub.store.watch_feed();
        loop {
            let next_look = hub.clock.monotonic_ms() + limits::FEED_POLL_MS;
            let catching_up = async {
                while let Some(page) = hub.store.next_feed_page(reader).await? {
                    handle(hub.clone(), page).await?;
                }
                Result::<()>::Ok(())
            };
            if let Err(error) = catching_up.await {
                tracing::warn!(%error, ?reader, "couldn't follow the feed of finished games");
            }
            tokio::time::sleep(limits::FEED_PACE).await;
            tokio::select! {
                _ = grew.changed() => {}
                () = hub.clock.clone().sleep_until(next_look) => {}
            }
        }
    };
    spawner.spawn_background(following);
}

/// Where a poller reads from.
#[derive(Clone, Copy)]
pub enum Cursor {
    Oldest,
    After(i64),
    End,
}

/// Games in public rooms, and cleared dailies. Which games those are doesn't depend on when a
/// poller asks, as it would if the private ones that stand on a leaderboard were among them.
pub async fn public_page(store: &Store, cursor: Cursor, limit: u32) -> Result<ResultsPage> {
    let has_unnumbered = store.number_feed().await?;
    let (start, end) = store.feed_span().await?;
    let asked = match cursor {
        Cursor::Oldest => start,
        Cursor::After(position) => position,
        Cursor::End => end,
    };
    let after = asked.clamp(start, end);
    let scanned = end.min(after + limits::FEED_SCAN);
    let results = store.public_results((after, scanned), Mode::Daily, limit).await?;
    let games: Vec<_> = results.chunk_by(|a, b| a.game == b.game).map(public_game).collect();
    let last_shown = results.last().filter(|_| games.len() == limit as usize);
    let next = last_shown.map_or(scanned, |last| last.position);
    // A sweep may have come between the two reads.
    let missed = asked != after || store.feed_span().await?.0 > after;
    Ok(ResultsPage { games, next: next.to_string(), more: next < end || has_unnumbered, missed })
}

/// It has nothing of the board, not even its 3BV, since others may yet play the same one.
fn public_game(results: &[FeedResult]) -> PublicGame {
    let part = |result: &FeedResult| PublicPart {
        player: result.player,
        name: result.name.clone(),
        result: result.result,
        time_ms: result.time_ms,
        mines_hit: result.mines_hit,
        place: result.place,
    };
    let first = &results[0];
    PublicGame {
        game: first.game,
        mode: first.mode,
        level: first.level,
        no_guess: first.no_guess,
        ranked: first.ranked.is_some(),
        players: first.players,
        date: first.day.to_string(),
        ended_at_ms: first.ended_at,
        results: results.iter().map(part).collect(),
    }
}

//! What rooms' writes change beside the log.

use super::database::Transaction;
use super::games::PackedGame;
use super::{feed, games, log, rated_racers, results, room_text, room_visits, series, to_json};
use crate::base::data::{FeedEvent, RoomKey, Write};
use crate::base::limits;

/// What every game needs is one statement for all the rooms.
pub async fn save(
    transaction: &mut Transaction,
    writes: Vec<(RoomKey, &Write, &[PackedGame])>,
) -> sqlx::Result<()> {
    let ended: Vec<_> = writes.iter().flat_map(|&(.., packed)| packed).collect();
    games::insert(transaction, &ended).await?;
    let (mut begun, mut events, mut forgotten) = (Vec::new(), Vec::new(), Vec::new());
    let (mut due_times, mut closed_lobbies) = (Vec::new(), Vec::new());
    for (room, write, packed) in writes {
        due_times.extend(write.due_at.map(|at| (room.0, at)));
        closed_lobbies.extend(write.closes_lobby.then_some([room.0]));
        save_one(transaction, room, write).await?;
        begun.extend(&write.solo_begun);
        let played = packed.iter().filter(|it| !it.game.results.player_results.is_empty());
        events.extend(played.map(|it| (FeedEvent::Game(it.game.id), room, it.game.ended_at)));
        events.extend(write.milestones.iter().map(|&(event, at)| (event, room, at)));
        let packed_through = packed.last().map(|last| last.game.segment.last_seq());
        forgotten.extend(packed_through.max(write.forget_through).map(|last| (room.0, last)));
    }
    let sql = "UPDATE rooms SET due_at = at FROM given WHERE key = room";
    execute_given!(transaction, "room bigint, at bigint", due_times, sql)?;
    let sql = "UPDATE rooms SET lobby = NULL FROM given WHERE key = room AND lobby IS NOT NULL";
    execute_given!(transaction, "room bigint", closed_lobbies, sql)?;
    feed::add(transaction, events).await?;
    log::forget(transaction, forgotten).await?;
    // Last, so that players are locked for as short a time as can be.
    results::record(transaction, &begun, &ended).await
}

async fn save_one(transaction: &mut Transaction, room: RoomKey, write: &Write) -> sqlx::Result<()> {
    for series in &write.series {
        series::save(transaction, room, series.as_ref()).await?;
    }
    if let Some((kind, settings)) = &write.settings {
        room_visits::save_settings(transaction, room, *kind, settings).await?;
    }
    for visit in &write.visits {
        room_visits::save(transaction, room, *visit).await?;
    }
    for change in &write.rated_racers {
        rated_racers::save(transaction, room, *change).await?;
    }
    for line in &write.chat {
        let message = &line.message;
        execute!(
            transaction,
            // The room may not have heard yet that the author was banned or deleted.
            "INSERT INTO chat (room, n, player, seat, text, sent_at, withheld_in)
             VALUES ($1, $2, $3, $4,
                     coalesce((SELECT $5 FROM players WHERE id = $3 AND NOT banned), ''), $6, $7)",
            room.0,
            message.n as i64,
            message.player.0,
            message.seat.map(|seat| i64::from(seat.0)),
            &message.text,
            message.sent_at_ms,
            line.withheld_in.map(|game| game.0),
        )?;
        let forgotten = message.n as i64 - limits::CHAT_HISTORY as i64;
        execute!(transaction, "DELETE FROM chat WHERE room = $1 AND n <= $2", room.0, forgotten)?;
    }
    for edit in &write.edits {
        room_text::edit(transaction, room, edit).await?;
    }
    match &write.listing {
        Some(Some((listing, at))) => {
            let sql =
                "INSERT INTO listings (room, listing, listed_at, public) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (room) DO UPDATE SET listing = $2, listed_at = $3, public = $4";
            execute!(transaction, sql, room.0, to_json(listing), at, listing.settings.public)
                .map(drop)
        }
        Some(None) => {
            execute!(transaction, "DELETE FROM listings WHERE room = $1", room.0).map(drop)
        }
        None => Ok(()),
    }
}

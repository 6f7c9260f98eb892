//! Gathering the evidence for a report, and deciding how much of it a moderator may read.

use minefield_game::Millis;
use minefield_game::policies::Series;
use minefield_protocol::{ErrorCode, GameId, PlayerId, Refusal, Report, ReportKind};

use crate::base::data::{ChatLine, RoomKey};
use crate::base::limits;
use crate::store::{Capture, CapturedText, QueuedReport, Result, Store, StoreError};

type Captured = Result<Result<Capture, Refusal>>;

fn missing(message: &str) -> Captured {
    Ok(Err(Refusal::new(ErrorCode::NotFound, message)))
}

fn about(kind: ReportKind, player: Option<PlayerId>) -> Capture {
    Capture { kind, player, room: None, game: None, quotes: Vec::new() }
}

fn quote_names(
    names: impl IntoIterator<Item = (PlayerId, String)>,
    now: Millis,
) -> Vec<CapturedText> {
    let quote = |((player, text), n)| CapturedText {
        n,
        player,
        text,
        sent_at: now,
        is_reported: true,
        withheld_in: None,
    };
    names.into_iter().zip(0..limits::QUOTED_NAMES).map(quote).collect()
}

pub async fn capture_name(store: &Store, id: PlayerId, now: Millis) -> Captured {
    let Some(player) = store.account(id).await? else { return missing("no player has this id") };
    let quotes = quote_names([(id, player.name)], now);
    Ok(Ok(Capture { quotes, ..about(ReportKind::Name, Some(id)) }))
}

pub async fn capture_message(store: &Store, room: RoomKey, n: u64) -> Captured {
    let mut lines = store.chat(room).await?;
    lines.retain(|line| !line.message.text.is_empty());
    let Some(index) = lines.iter().position(|line| line.message.n == n) else {
        return missing("the server no longer has that message: it is old, or has been deleted");
    };
    let author = lines[index].message.player;
    lines.truncate(index + limits::QUOTED_AROUND + 1);
    let quote = |ChatLine { message, withheld_in }| CapturedText {
        n: message.n,
        player: message.player,
        text: message.text,
        sent_at: message.sent_at_ms,
        is_reported: message.n == n,
        withheld_in,
    };
    let quotes = lines.into_iter().skip(index.saturating_sub(limits::QUOTED_AROUND)).map(quote);
    let capture = about(ReportKind::Message, Some(author));
    Ok(Ok(Capture { room: Some(room), quotes: quotes.collect(), ..capture }))
}

/// The report is about the room's owner. It folds the room's log, so run it on a worker thread.
pub async fn capture_room(store: &Store, room: RoomKey, now: Millis) -> Captured {
    let state = store.current_log(room).await?.fold();
    let setup = state.map_err(|error| StoreError::Unreadable(error.to_string()))?.setup;
    let owner = setup.owner().and_then(|seat| setup.member(seat)).map(|member| member.player);
    let given = store.given_names(room).await?;
    let tournament = setup.series.as_ref().and_then(Series::tournament).map(|it| it.name);
    let titles = given.room.into_iter().chain(tournament).filter_map(|name| Some((owner?, name)));
    let mut people = Vec::from_iter(given.players);
    people.sort();
    let quotes = quote_names(titles.chain(people).filter(|(_, name)| !name.is_empty()), now);
    if quotes.is_empty() {
        return missing("this room has no name, and has given nobody one");
    }
    Ok(Ok(Capture { room: Some(room), quotes, ..about(ReportKind::Room, owner) }))
}

/// A finished game never changes, so its id is evidence enough.
pub async fn capture_result(store: &Store, game: GameId, player: PlayerId) -> Captured {
    if store.result_of(game, player).await?.is_none() || store.player(player).await?.is_none() {
        return missing("that player has no result in that game");
    }
    Ok(Ok(Capture { game: Some(game), ..about(ReportKind::Result, Some(player)) }))
}

/// Spectators and rival teams talk of cells, so a moderator who has a seat in the game waits for
/// those messages as its other players do. It reads a room's log, so run it on a worker thread.
pub async fn as_seen_by(store: &Store, queued: QueuedReport, viewer: PlayerId) -> Result<Report> {
    let QueuedReport { mut report, room, withheld_in } = queued;
    let Some(room) = room.filter(|_| withheld_in.iter().any(Option::is_some)) else {
        return Ok(report);
    };
    let log = store.current_log(room).await?;
    let own_game = log.at_start().ok().filter(|_| log.players().contains(&viewer));
    let own_game = own_game.map(|(_, start, _)| start.game);
    for (quote, game) in report.quotes.iter_mut().zip(withheld_in) {
        quote.text.take_if(|_| game.is_some() && game == own_game);
    }
    Ok(report)
}

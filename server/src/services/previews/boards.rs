//! What each preview's picture shows. All are boards, so they need no font and no language.

use jiff::civil::Date;
use minefield_engine::Cell;
use minefield_game::Millis;
use minefield_game::calendar::{days_after, monday_of};
use minefield_game::replay::{self, Replay};
use minefield_protocol::{ErrorCode, GameId, GameRecord, Mode, PlayerId};

use super::painter::{self, Rows};
use super::{Subject, find_day, find_room, find_tournament};
use crate::base::rate_limits::ClientAddress;
use crate::runtime::hub::Hub;
use crate::services::{dailies, replay_access};
use crate::store::{Result, Store};

/// For a link that has no board of its own.
const EMBLEM: [&str; 5] = ["0001F.....", "00012.....", "00001F....", "11101222..", ".F100001F."];

const PODIUM: [&str; 7] = [
    "......F......",
    ".....000.....",
    "..F..010.....",
    ".000.000..F..",
    ".020.000.000.",
    ".000.000.030.",
    ".000.000.000.",
];

/// For every challenge, since any picture of its own board would give cells away.
const GHOST: [&str; 9] = [
    ".............",
    ".....000.....",
    "....00000....",
    "...0080800...",
    "...0000000...",
    "...0000000...",
    "...0000000...",
    "...0.0.0.0...",
    ".............",
];

const CALENDAR_WEEKS: i8 = 15;

/// A PNG file, or `None` if there is no such subject. It takes too long for an async thread.
pub async fn draw(hub: &Hub, client: &ClientAddress, subject: Subject) -> Result<Option<Vec<u8>>> {
    let (store, now) = (&hub.store, hub.clock.now());
    let rows = match subject {
        Subject::Game(id) => game(store, id, now).await?,
        Subject::Challenge(id) => store.challenged_game(id).await?.map(|_| from_symbols(&GHOST)),
        Subject::Tournament(id) => find_tournament(store, id).await?.map(|_| from_symbols(&PODIUM)),
        Subject::Club(id) => store.club(id, None).await?.map(|_| from_symbols(&PODIUM)),
        Subject::Profile(id) => calendar(store, id, dailies::today(store, now).await?.date).await?,
        Subject::Room(link) => {
            find_room(store, client, &link).await?.map(|_| from_symbols(&EMBLEM))
        }
        Subject::Daily(date) => find_day(hub, date).await?.map(|date| banner(&date.to_string())),
        Subject::Invite => Some(from_symbols(&EMBLEM)),
    };
    Ok(rows.as_ref().map(painter::paint))
}

async fn game(store: &Store, id: GameId, now: Millis) -> Result<Option<Rows>> {
    let record = replay_access::open_game(store, id, None, now).await?.and_then(|game| {
        Replay::new(&game, replay::choose_seat(&game.segment, None, None)?)?.record()
    });
    Ok(Some(match record {
        // Chat services keep a picture, and a rematch would play a given layout again.
        Ok(record) if record.settings.given_layout || record.layout.is_none() => {
            from_symbols(&EMBLEM)
        }
        Ok(record) => last_position(&record),
        Err(refusal) if refusal.code == ErrorCode::NotFound => return Ok(None),
        Err(_) => match store.game_heading(id).await? {
            Some(heading) if heading.mode == Mode::Daily => banner(&heading.day),
            _ => from_symbols(&EMBLEM),
        },
    }))
}

fn last_position(record: &GameRecord) -> Rows {
    let mut rows = vec![vec![Cell::Covered; record.cols.into()]; record.rows.into()];
    let moves = record.moves.iter().flat_map(|step| &step.cells);
    for change in record.opening.iter().chain(moves).chain(&record.ending) {
        rows[usize::from(change.0)][usize::from(change.1)] = cell(change.2);
    }
    rows
}

/// A column a week, with the number of dailies that were cleared on each day.
async fn calendar(store: &Store, player: PlayerId, today: Date) -> Result<Option<Rows>> {
    if store.player_in_good_standing(player).await?.is_none() {
        return Ok(None);
    }
    let cleared = store.cleared_days(player).await?;
    if cleared.is_empty() {
        return Ok(Some(from_symbols(&EMBLEM)));
    }
    let day = |weeks_ago: i8, weekday: i8| {
        let date = days_after(monday_of(today), weekday - 7 * weeks_ago).to_string();
        let found = cleared.iter().find(|day| day.date == date);
        found.map_or(Cell::Covered, |day| Cell::Open(day.levels.len() as u8))
    };
    let row = |weekday| (0..CALENDAR_WEEKS).rev().map(|ago| day(ago, weekday)).collect();
    Ok(Some((0..7).map(row).collect()))
}

/// The month and day of a date such as 2027-01-31, spelled in flags.
fn banner(date: &str) -> Rows {
    let text: Vec<_> = date.chars().skip("2027-".len()).map(painter::glyph).collect();
    let mut rows = vec![vec![Cell::Open(0); 4 * text.len() + 3]; 11];
    for (nth, glyph) in text.iter().enumerate() {
        for (r, c) in painter::dots(glyph) {
            rows[3 + r][1 + 4 * nth + c] = Cell::Flag;
        }
    }
    rows
}

fn from_symbols(rows: &[&str]) -> Rows {
    rows.iter().map(|row| row.chars().map(cell).collect()).collect()
}

fn cell(symbol: char) -> Cell {
    Cell::from_symbol(symbol).unwrap_or(Cell::Covered)
}

//! What a finished game means for its players' records.

use jiff::civil::Date;
use minefield_protocol::{GameResult, PlayerId, RoomKind, Seat};

use super::modes::Game;
use super::table::Table;
use crate::clock::Millis;
use crate::ranking::Bid;

/// How a game went for one seat.
#[derive(Clone, Debug)]
pub struct Part {
    pub seat: Seat,
    pub result: GameResult,
    pub ms: Millis,
    pub mines_hit: u8,
    /// Absent where it would stay a secret after the game.
    pub bbbv: Option<u32>,
    /// Where the fewest moves are a record.
    pub moves: Option<u32>,
    pub place: Option<u16>,
}

impl Part {
    /// What every mode has, for a mode to add to.
    pub fn new(seat: Seat, result: GameResult, ms: Millis) -> Self {
        Self { seat, result, ms, mines_hit: 0, bbbv: None, moves: None, place: None }
    }
}

pub struct Results {
    /// Bots keep no record, so they have none.
    pub parts: Vec<(PlayerId, Part)>,
    /// With the bots.
    pub players: usize,
    /// Made by all the players together.
    pub bid: Option<Bid>,
    /// Whether the places change the players' ratings.
    pub is_rated: bool,
    /// The day that it counts for, if not the one on which it ended.
    pub day: Option<Date>,
}

impl Results {
    pub fn of(game: &dyn Game, table: &Table) -> Self {
        let everyone = game.parts();
        let players = everyone.len();
        let of_person = |part: Part| {
            let person = table.member(part.seat).filter(|member| member.bot.is_none())?;
            Some((person.player, part))
        };
        let parts: Vec<_> = everyone.into_iter().filter_map(of_person).collect();
        let had_help = table.rules.settings().assisted || parts.len() < players;
        Self {
            parts,
            players,
            bid: game.bid().filter(|_| !had_help),
            is_rated: table.kind == RoomKind::Quick,
            day: table.rules.daily().map(|daily| daily.date),
        }
    }
}

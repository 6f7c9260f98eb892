//! What a finished game means for its players' records.

use jiff::civil::Date;
use minefield_protocol::{GameResult, PlayerId, Seat};

use crate::Millis;
use crate::mode::Game;
use crate::pause::Stopwatch;
use crate::ranking::rating::Rate;
use crate::ranking::solo::SoloGame;
use crate::ranking::{Period, RankedScore};
use crate::setup::RoomSetup;

/// How a game went for one seat.
#[derive(Clone, Debug)]
pub struct PlayerResult {
    pub seat: Seat,
    pub result: GameResult,
    pub ms: Millis,
    pub mines_hit: u8,
    /// Absent where it would stay a secret after the game.
    pub bbbv: Option<u32>,
    /// Where the fewest moves are a record.
    pub moves: Option<u32>,
    pub place: Option<u16>,
    /// A racer's time, if they cleared a board of their own.
    pub clear_ms: Option<Millis>,
}

impl PlayerResult {
    /// What every mode has, for a mode to add to.
    pub fn new(seat: Seat, result: GameResult, ms: Millis) -> Self {
        Self {
            seat,
            result,
            ms,
            mines_hit: 0,
            bbbv: None,
            moves: None,
            place: None,
            clear_ms: None,
        }
    }
}

pub struct Results {
    /// The server's own bots keep no record, so they have none.
    pub player_results: Vec<(PlayerId, PlayerResult)>,
    /// With the bots.
    pub players: usize,
    /// Made by all the players together.
    pub ranked_score: Option<RankedScore>,
    /// Set if it counts for a streak, which even an aborted game can.
    pub solo: Option<SoloGame>,
    /// How the places change the players' ratings, if they do.
    pub rating: Option<Rate>,
    /// The periods in which `ranked_score` competes.
    pub periods: fn(Date) -> Vec<Period>,
    /// The day that it counts for, if not the one on which it ended.
    pub day: Option<Date>,
    /// The fastest clear in it, if that may be its room's best on such a board.
    pub clear_ms: Option<Millis>,
}

impl Results {
    pub fn of(game: &dyn Game, setup: &RoomSetup, ended_at: Millis) -> Self {
        let everyone = game.player_results();
        let players = everyone.len();
        let of_person = |part: PlayerResult| {
            let person = setup.member(part.seat).filter(|member| member.bot.is_none())?;
            Some((person.player, part))
        };
        let player_results: Vec<_> = everyone.into_iter().filter_map(of_person).collect();
        let had_help =
            setup.rules.settings().assisted || game.is_hinted() || player_results.len() < players;
        let is_timed = !had_help && !game.stopwatch().is_some_and(Stopwatch::was_ever_stopped);
        // Only a clock that is set forward can publish a daily's board under a running attempt.
        let game_day = setup.rules.day();
        let was_published = game_day.is_some_and(|it| ended_at >= it.public_at);
        let ids: Vec<_> = player_results.iter().map(|(id, _)| *id).collect();
        let ranked_score = game.ranked_score().filter(|_| is_timed && !was_published);
        let clears = player_results.iter().filter_map(|(_, part)| {
            let is_clear = is_timed && part.result == GameResult::Won && part.place.is_none();
            part.clear_ms.or(is_clear.then_some(part.ms))
        });
        let is_remembered = setup.host.is_some() && setup.rules.given_mines().is_none();
        let mut results = Self {
            clear_ms: clears.min().filter(|_| is_remembered),
            player_results,
            players,
            ranked_score: ranked_score.and_then(|score| score.made_by(&ids)),
            solo: SoloGame::ended(game, setup, ended_at),
            rating: setup.policy().rating(),
            periods: match game_day {
                Some(_) => |day| vec![Period::Day(day)],
                None => |day| vec![Period::Week(day), Period::AllTime],
            },
            day: game_day.map(|game_day| game_day.date),
        };
        setup.policy().adjust_results(setup, game, &mut results);
        results
    }
}

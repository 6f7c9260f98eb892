//! Solo games: which of them count, and what a win scores on each leaderboard of its kind.

use std::collections::VecDeque;

use jiff::civil::Date;
use minefield_protocol::{
    Difficulty, GameId, GameResult, Level, PlayerId, RankBy, Seat, SoloKind, SoloOutcome,
};

use super::{Category, LeaderboardId, Period, SUSPECT, Score, level_name};
use crate::Millis;
use crate::minesweeper::difficulty;
use crate::mode::Game;
use crate::setup::RoomSetup;
use crate::state::State;

/// Mastery is the most wins in this many games in a row.
pub const MASTERY_GAMES: usize = 100;
/// A streak is counted up to here, which bounds the work of counting it as a game ends.
pub const LONGEST_STREAK: u32 = 10_000;
/// In the name of every solo leaderboard but that of times.
pub const BY: &str = "/by-";

/// A figure of which more is better is taken from this, so that its score stays below [`SUSPECT`].
const ZERO: Score = SUSPECT / 10;
/// What 1 of each figure is worth as a score. The store tallies scores by the thousand.
const A_BBBV_PER_S: f64 = 1e5;
const FULL_EFFICIENCY: f64 = 1e6;
const A_WIN: Score = 10_000_000;

const HOUR_MS: Millis = 3_600_000;

/// How a game that one seat played alone, with no hint, went after its first reveal.
#[derive(Clone, Copy, Debug)]
pub struct SoloPlay {
    pub seat: Seat,
    pub result: GameResult,
    pub figures: Figures,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub time_ms: Millis,
    pub bbbv: u32,
    pub clicks: u32,
    /// Whether a flag was ever placed, even one that was taken away again.
    pub has_flagged: bool,
}

/// A game that counts for its player's streak, mastery and win rate.
#[derive(Clone, Copy, Debug)]
pub struct SoloGame {
    pub id: GameId,
    pub player: PlayerId,
    pub kind: SoloKind,
    pub began_at: Millis,
    pub outcome: SoloOutcome,
    pub figures: Figures,
}

impl SoloGame {
    /// The game whose mines have just been placed, if its player is alone. It counts from now on,
    /// so no way of getting out of a bad position saves a streak: leaving, a hint or a friend's move.
    pub fn begun(state: &State, date: Millis) -> Option<Self> {
        let (setup, game) = (&state.setup, state.running()?);
        let kind = setup.rules.solo_kind().filter(|_| !game.is_hinted())?;
        let mut present = setup.members().filter(|&(seat, it)| it.seated || game.has_part(seat));
        let (Some((_, member)), None) = (present.next(), present.next()) else { return None };
        member.bot.is_none().then(|| Self {
            id: game.id(),
            player: member.player,
            kind,
            began_at: date,
            outcome: SoloOutcome::Unfinished,
            figures: Figures::default(),
        })
    }

    /// A game that has ended, if one person made all its moves. Others may have sat by.
    pub fn ended(game: &dyn Game, setup: &RoomSetup, ended_at: Millis) -> Option<Self> {
        let (kind, play) = (setup.rules.solo_kind()?, game.solo_play()?);
        Some(Self {
            id: game.id(),
            player: setup.member(play.seat).filter(|member| member.bot.is_none())?.player,
            kind,
            began_at: ended_at - play.figures.time_ms,
            outcome: match play.result {
                GameResult::Won => SoloOutcome::Won,
                GameResult::Lost => SoloOutcome::Lost,
                _ => SoloOutcome::Abandoned,
            },
            figures: play.figures,
        })
    }
}

pub fn kinds() -> impl Iterator<Item = SoloKind> {
    use Difficulty::*;
    Level::ALL.into_iter().flat_map(|level| {
        let plain = [false, true].map(|no_guess| SoloKind { level, no_guess, difficulty: None });
        let graded = [Easy, Medium, Hard, Evil].map(|difficulty| SoloKind {
            level,
            no_guess: true,
            difficulty: Some(difficulty),
        });
        plain.into_iter().chain(graded)
    })
}

/// The difficulties at which solo Expert games rank. No other game of a chosen difficulty does.
pub const RANKED_DIFFICULTIES: [Difficulty; 2] = [Difficulty::Hard, Difficulty::Evil];

/// Games with one life in which one player made every move.
pub fn solo_category(level: Level, no_guess: bool) -> Category {
    Category(format!("solo/{}", boards_name(level, no_guess)))
}

pub(crate) fn boards_name(level: Level, no_guess: bool) -> String {
    format!("{}/{}", level_name(level), if no_guess { "no_guess" } else { "classic" })
}

/// As [`solo_category`], for boards of a chosen difficulty.
pub fn graded_category(level: Level, wanted: Difficulty) -> Category {
    Category(format!("solo/{}/{}", level_name(level), difficulty::to_engine(wanted)))
}

/// The community's minimum 3BV, below which a solo time says more of the board than of the player.
pub fn least_solo_bbbv(level: Level) -> u32 {
    match level {
        Level::Beginner => 2,
        Level::Intermediate => 30,
        Level::Expert => 100,
    }
}

/// Whether the kind has leaderboards.
pub fn ranks(SoloKind { level, difficulty, .. }: SoloKind) -> bool {
    difficulty.is_none_or(|it| level == Level::Expert && RANKED_DIFFICULTIES.contains(&it))
}

pub fn category(SoloKind { level, no_guess, difficulty }: SoloKind, by: RankBy) -> Category {
    let times = match difficulty {
        None => solo_category(level, no_guess),
        Some(difficulty) => graded_category(level, difficulty),
    };
    if by == RankBy::Time { times } else { Category(format!("{}{BY}{}", times.0, name(by))) }
}

/// The leaderboard on which `player` would stand.
pub fn board(kind: SoloKind, by: RankBy, period: Period, player: PlayerId) -> LeaderboardId {
    category(kind, by).among(player.is_bot()).board(period)
}

/// What a leaderboard of any mode ranks by.
pub fn ranked_by(board: &LeaderboardId) -> RankBy {
    let named = board.0.split_once(BY).and_then(|(_, rest)| rest.split('/').next());
    RankBy::ALL.into_iter().find(|&by| Some(name(by)) == named).unwrap_or_default()
}

fn name(by: RankBy) -> &'static str {
    match by {
        RankBy::Time => "time",
        RankBy::NoFlag => "no-flag",
        RankBy::BbbvPerS => "speed",
        RankBy::Efficiency => "efficiency",
        RankBy::Streak => "streak",
        RankBy::Mastery => "mastery",
    }
}

/// Where a player stands after a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub streak: u32,
    /// The wins in the last [`MASTERY_GAMES`].
    pub mastery: u32,
}

/// The form after each of a player's games, from whether each was won.
pub fn forms(games: impl IntoIterator<Item = bool>) -> impl Iterator<Item = Form> {
    games.into_iter().scan((Form::default(), VecDeque::new()), |(form, latest), is_won| {
        latest.push_back(is_won);
        let dropped = latest.len() > MASTERY_GAMES && latest.pop_front() == Some(true);
        form.streak = if is_won { LONGEST_STREAK.min(form.streak + 1) } else { 0 };
        form.mastery = form.mastery + u32::from(is_won) - u32::from(dropped);
        Some(*form)
    })
}

pub struct Win {
    pub figures: Figures,
    /// Its score among times. Without one, it counts only for streak and mastery.
    pub time_score: Option<Score>,
    pub form: Form,
    pub ended_at: Millis,
    pub day: Date,
}

impl Win {
    /// What it scores on every leaderboard but those of times, which all modes share.
    pub fn scores(&self) -> impl Iterator<Item = (RankBy, Period, Score)> {
        RankBy::ALL.into_iter().flat_map(move |by| {
            let periods = [Period::Week(self.day), Period::AllTime].into_iter();
            periods.filter_map(move |period| Some((by, period, self.score(by, period)?)))
        })
    }

    fn score(&self, by: RankBy, period: Period) -> Option<Score> {
        let Figures { time_ms, bbbv, clicks, has_flagged } = self.figures;
        let rate = |figure: Option<f64>, unit: f64| {
            let suspicion = if self.time_score? >= SUSPECT { SUSPECT } else { 0 };
            Some(ZERO - (figure? * unit).round() as Score + suspicion)
        };
        let count = |wins: u32| Some(ZERO - Score::from(wins) * A_WIN + self.lateness(period));
        match by {
            RankBy::Time => None,
            RankBy::NoFlag => self.time_score.filter(|_| !has_flagged),
            RankBy::BbbvPerS => {
                rate(minefield_engine::bbbv_per_second(bbbv, time_ms.max(0) as u64), A_BBBV_PER_S)
            }
            RankBy::Efficiency => rate(minefield_engine::efficiency(bbbv, clicks), FULL_EFFICIENCY),
            RankBy::Streak => count(self.form.streak),
            RankBy::Mastery => count(self.form.mastery),
        }
    }

    /// Thousands of players tie on a short streak, and a rank would have to count all who got there
    /// earlier. This keeps that order, but gives each hour or fortnight of them a tally of its own.
    fn lateness(&self, period: Period) -> Score {
        let hour = self.ended_at / HOUR_MS;
        let slot = match period.date() {
            // A time zone begins its week less than a day before UTC does.
            Some(monday) => {
                hour + 24 - monday.duration_since(Date::constant(1970, 1, 1)).as_hours()
            }
            None => hour / (14 * 24),
        };
        (slot * 1_000).clamp(0, A_WIN - 1)
    }
}

/// The figure that a score stands for. Times are in milliseconds.
pub fn figure(by: RankBy, score: Score) -> f64 {
    let score = score % SUSPECT;
    match by {
        RankBy::Time | RankBy::NoFlag => score as f64,
        RankBy::BbbvPerS => (ZERO - score) as f64 / A_BBBV_PER_S,
        RankBy::Efficiency => (ZERO - score) as f64 / FULL_EFFICIENCY,
        RankBy::Streak | RankBy::Mastery => ((ZERO - score) as f64 / A_WIN as f64).ceil(),
    }
}

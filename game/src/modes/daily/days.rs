//! What makes a daily: its seed, the board that the seed gives, and streaks.

use hmac::{Hmac, KeyInit, Mac};
use jiff::civil::Date;
use minefield_engine::no_guess::{self, NoGuessError};
use minefield_engine::{FirstClick, Pos, Random, Seed, bbbv_after_start};
use minefield_protocol::{DailyBoard, Level, Streak};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::calendar::days_after;
use crate::layouts::StoredSeed;
use crate::log::stored::{LevelName, Mines};
use crate::ranking::level_name;
use crate::rules::engine_level;

/// The 3BV that must remain after the opening, so that no daily is over in a few clicks.
pub fn least_bbbv(level: Level) -> u32 {
    match level {
        Level::Beginner => 10,
        Level::Intermediate => 30,
        Level::Expert => 100,
    }
}

pub fn seed(secret: &[u8], date: Date, level: Level) -> Seed {
    let mut mac = Hmac::<Sha256>::new_from_slice(secret).expect("HMAC takes a key of any length");
    mac.update(format!("{date}/{}", level_name(level)).as_bytes());
    Seed(mac.finalize().into_bytes().into())
}

/// One level of one day.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DailyLayout {
    #[serde(with = "LevelName")]
    pub level: Level,
    seed: StoredSeed,
    pub mines: Mines,
}

impl DailyLayout {
    pub fn draw(level: Level, seed: Seed) -> Result<Self, NoGuessError> {
        let spec = engine_level(level).spec(FirstClick::Opening);
        let mut random = Random::new(seed);
        loop {
            let layout = no_guess::generate(spec, spec.size().centre(), random.seed())?;
            if bbbv_after_start(&layout, spec.size().centre()) >= least_bbbv(level) {
                return Ok(Self { level, seed: StoredSeed(seed), mines: Mines::new(layout) });
            }
        }
    }

    /// Of the seed's text, so that `sha256sum` can check it.
    pub fn seed_hash(&self) -> String {
        hex::encode(Sha256::digest(self.seed_text()))
    }

    fn seed_text(&self) -> String {
        hex::encode(self.seed.0.0)
    }

    /// The whole secret. Only for a day that has been published.
    pub fn disclose(&self) -> DailyBoard {
        let layout = self.mines.layout();
        let pair = |pos: Pos| [pos.r.into(), pos.c.into()];
        DailyBoard {
            seed: self.seed_text(),
            rows: layout.size().rows(),
            cols: layout.size().cols(),
            layout: layout.mines().map(pair).collect(),
            start: pair(layout.size().centre()),
        }
    }
}

/// `days` are those with a clear, newest first and each once.
pub fn streak(days: &[Date], today: Date) -> Streak {
    let runs = || days.chunk_by(|&later, &earlier| days_after(earlier, 1) == later);
    let current = runs().next().filter(|run| run[0] >= days_after(today, -1));
    Streak {
        current: current.map_or(0, <[Date]>::len) as u32,
        longest: runs().map(<[Date]>::len).max().unwrap_or(0) as u32,
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn every_daily_leaves_enough_to_do_after_its_opening() {
        for (level, number) in Level::ALL.into_iter().cycle().zip(0..300) {
            let layout =
                DailyLayout::draw(level, Seed::from(number)).unwrap().mines.layout().clone();
            assert_eq!(layout.number(layout.size().centre()), 0);
            assert!(bbbv_after_start(&layout, layout.size().centre()) >= least_bbbv(level));
        }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [(3, 1), (2, 28), (2, 10), (2, 9), (2, 8)].map(|(m, d)| date(2027, m, d));
        for (today, current) in [(1, 2), (2, 2), (3, 0)] {
            assert_eq!(streak(&days, date(2027, 3, today)), Streak { current, longest: 3 });
        }
    }
}

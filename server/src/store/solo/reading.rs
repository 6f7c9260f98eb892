//! A player's solo games, for their profile and their results.

use minefield_game::Millis;
use minefield_game::ranking::solo::{LONGEST_STREAK, least_solo_bbbv};
use minefield_protocol::{
    CountedGame, GameId, LossCause, PlayerId, RankBy, SoloKind, SoloOutcome, SoloTrend, SoloWin,
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::counting::streak_sql;
use super::{kind_name, kind_named};
use crate::base::limits;
use crate::store::{Result, Store, from_json, from_word};

/// What a solo win meant when it happened.
pub struct SoloGameOutcome {
    pub kind: SoloKind,
    /// The wins in a row up to and with it.
    pub streak: u32,
    pub records: Vec<SoloRecord>,
}

/// An all-time best that a game set. Times are in milliseconds.
#[derive(Serialize, Deserialize)]
pub struct SoloRecord {
    pub by: RankBy,
    pub value: f64,
    pub previous: Option<f64>,
}

impl Store {
    /// `None` unless the game counts as the player's solo win.
    pub async fn solo_outcome(
        &self,
        game: GameId,
        player: PlayerId,
    ) -> Result<Option<SoloGameOutcome>> {
        let sql = "SELECT kind, began_at, records FROM solo_games
                   WHERE game = $1 AND player = $2 AND outcome = 'won'";
        let mut rows: Vec<(String, Millis, Option<String>)> =
            fetch!(self.database.reader(), sql, game.0, player.0)?;
        let Some((kind, began_at, records)) = rows.pop() else { return Ok(None) };
        let kind = kind_named(&kind)?;
        Ok(Some(SoloGameOutcome {
            kind,
            streak: self.streak_through(player, kind, began_at).await?,
            records: from_json(records.as_deref().unwrap_or("[]"))?,
        }))
    }

    pub async fn current_streak(&self, player: PlayerId, kind: SoloKind) -> Result<u32> {
        self.streak_through(player, kind, self.last_finished(player, kind).await?).await
    }

    async fn streak_through(&self, player: PlayerId, kind: SoloKind, last: Millis) -> Result<u32> {
        let (sql, most) = (streak_sql(&self.database.reader()), i64::from(LONGEST_STREAK));
        let rows: Vec<(i64,)> =
            fetch!(self.database.reader(), sql, player.0, kind_name(kind), last, most)?;
        Ok(rows.first().map_or(0, |&(wins,)| wins as u32))
    }

    /// When the latest finished game began. Unfinished ones after it don't count yet.
    async fn last_finished(&self, player: PlayerId, kind: SoloKind) -> Result<Millis> {
        let sql = "SELECT began_at FROM solo_games WHERE player = $1 AND kind = $2
                   AND outcome <> 'unfinished' ORDER BY began_at DESC LIMIT 1";
        let rows: Vec<(Millis,)> = fetch!(self.database.reader(), sql, player.0, kind_name(kind))?;
        Ok(rows.first().map_or(Millis::MIN, |&(began_at,)| began_at))
    }

    /// It reads all the player's games of the kind.
    pub async fn solo_trend(&self, player: PlayerId, kind: SoloKind) -> Result<SoloTrend> {
        let (name, last) = (kind_name(kind), self.last_finished(player, kind).await?);
        let sql = "SELECT outcome, cause, count(*) FROM solo_games
                   WHERE player = $1 AND kind = $2 AND began_at <= $3 GROUP BY outcome, cause";
        let counts: Vec<(String, Option<String>, i64)> =
            fetch!(self.database.reader(), sql, player.0, &name, last)?;
        let mut trend = SoloTrend::default();
        for (outcome, cause, games) in counts {
            let cause: Option<LossCause> = cause.as_deref().map(from_word).transpose()?;
            let count = match (from_word(&outcome)?, cause) {
                (SoloOutcome::Removed, _) => continue,
                (SoloOutcome::Won, _) => &mut trend.wins,
                (SoloOutcome::Unfinished | SoloOutcome::Abandoned, _) => {
                    &mut trend.losses.abandoned
                }
                (_, Some(LossCause::ForcedGuess)) => &mut trend.losses.forced_guess,
                (_, Some(LossCause::NeedlessGuess)) => &mut trend.losses.needless_guess,
                (_, Some(LossCause::ProvableMine)) => &mut trend.losses.provable_mine,
                (_, Some(LossCause::Unknown) | None) => &mut trend.losses.unknown,
            };
            *count += games as u64;
        }
        let sql = "SELECT began_at, time_ms, bbbv FROM solo_games
                   WHERE player = $1 AND kind = $2 AND outcome = 'won' AND bbbv >= $3
                   ORDER BY began_at DESC LIMIT $4";
        let least_bbbv = i64::from(least_solo_bbbv(kind.level));
        let wins: Vec<(Millis, Millis, i64)> =
            fetch!(self.database.reader(), sql, player.0, &name, least_bbbv, limits::TREND_WINS)?;
        let win = |(began_at, time_ms, bbbv): (Millis, Millis, i64)| SoloWin {
            date: self.calendar.date_at(began_at + time_ms).to_string(),
            time_ms,
            bbbv: bbbv as u32,
        };
        Ok(SoloTrend { latest_wins: wins.into_iter().rev().map(win).collect(), ..trend })
    }

    /// By the games since `lately`, and then by all. It reads all the player's games.
    pub async fn solo_kinds(&self, player: PlayerId, lately: Millis) -> Result<Vec<SoloKind>> {
        let sql = "SELECT kind FROM solo_games WHERE player = $1 AND outcome <> 'unfinished'
                   GROUP BY kind
                   ORDER BY count(*) FILTER (WHERE began_at >= $2) DESC, count(*) DESC, kind";
        let rows: Vec<(String,)> = fetch!(self.database.reader(), sql, player.0, lately)?;
        rows.iter().map(|(kind,)| kind_named(kind)).collect()
    }

    /// Newest first.
    pub async fn counted_games(&self, player: PlayerId) -> Result<Vec<CountedGame>> {
        let sql = "SELECT game, kind, outcome, began_at FROM solo_games WHERE player = $1
                   ORDER BY began_at DESC LIMIT $2";
        let rows: Vec<(Uuid, String, String, Millis)> =
            fetch!(self.database.reader(), sql, player.0, i64::from(limits::DOWNLOADED_ROWS))?;
        let read = |(game, kind, outcome, began_at_ms): (Uuid, String, String, Millis)| {
            let (kind, outcome) = (kind_named(&kind)?, from_word(&outcome)?);
            Ok(CountedGame { game: GameId(game), kind, outcome, began_at_ms })
        };
        rows.into_iter().map(read).collect()
    }
}

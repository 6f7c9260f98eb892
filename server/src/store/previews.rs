//! What a link's preview says of a game, read without unpacking it.

use minefield_game::Millis;
use minefield_protocol::{GameId, GameResult, Level, Mode, Player, PlayerId};
use uuid::Uuid;

use super::{Result, Store, from_word};

pub struct GameHeading {
    pub mode: Mode,
    pub level: Option<Level>,
    /// The day that it counts for.
    pub day: String,
    /// How many took part, with the server's bots.
    pub players: usize,
    /// The best placed of those who have a record, and how it went for them.
    pub first: PlayerId,
    pub result: GameResult,
    pub time_ms: Millis,
}

impl Store {
    /// `None` for a game that is on nobody's record.
    pub async fn game_heading(&self, id: GameId) -> Result<Option<GameHeading>> {
        type Row = (String, Option<String>, String, i64, Uuid, String, Millis);
        let sql = "SELECT mode, level, day, players, player, result, time_ms FROM results
                   WHERE game = $1 ORDER BY coalesce(place, 0), player LIMIT 1";
        let mut rows: Vec<Row> = fetch!(self.database.reader(), sql, id.0)?;
        let read = |(mode, level, day, players, first, result, time_ms): Row| {
            Ok(GameHeading {
                mode: from_word(&mode)?,
                level: level.as_deref().map(from_word).transpose()?,
                day,
                players: players as usize,
                first: PlayerId(first),
                result: from_word(&result)?,
                time_ms,
            })
        };
        rows.pop().map(read).transpose()
    }

    /// `None` for a player who is deleted or banned.
    pub async fn player_in_good_standing(&self, id: PlayerId) -> Result<Option<Player>> {
        let sql = "SELECT name FROM players WHERE id = $1 AND NOT banned";
        let mut rows: Vec<(String,)> = fetch!(self.database.reader(), sql, id.0)?;
        Ok(rows.pop().map(|(name,)| Player { id, name }))
    }
}

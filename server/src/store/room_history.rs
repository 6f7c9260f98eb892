//! The games that a room has seen, and its best times.

use minefield_game::Millis;
use minefield_protocol::{GameId, PastGame, Player, PlayerId, Settings};
use uuid::Uuid;

use super::database::Transaction;
use super::games::PackedGame;
use super::given::without_repeats;
use super::{Result, Store, from_json, from_word, to_json};
use crate::base::data::RoomKey;

pub async fn note_clears(transaction: &mut Transaction, games: &[&PackedGame]) -> sqlx::Result<()> {
    let mut clears = Vec::new();
    for PackedGame { room, game, .. } in games {
        let Settings { mode, rows, cols, mines, no_guess, difficulty, lives, .. } = game.settings;
        let kind = to_json(&(mode, rows, cols, mines, no_guess, difficulty, lives));
        clears.extend(game.results.clear_ms.map(|ms| (room.0, kind, game.id, ms, game.ended_at)));
    }
    for clears in without_repeats(&clears, |clear| [clear.0]) {
        execute_given!(
            transaction,
            "room bigint, kind text, game uuid, time_ms bigint, set_at bigint",
            clears,
            "INSERT INTO room_bests (room, kind, game, time_ms, set_at) SELECT * FROM given WHERE TRUE
             ON CONFLICT (room, kind) DO UPDATE
             SET game = excluded.game, time_ms = excluded.time_ms, set_at = excluded.set_at
             WHERE excluded.time_ms < room_bests.time_ms",
        )?;
    }
    Ok(())
}

row! {
    /// One for each winner, or one for a game with none.
    struct Row {
        first_seq: i64,
        game: Uuid,
        mode: String,
        settings: Option<String>,
        result: String,
        time_ms: Millis,
        ended_at: Millis,
        player: Option<Uuid>,
        name: Option<String>,
    }
}

/// The games that `$which` picks, with their winners, the latest first.
macro_rules! with_winners {
    ($which:literal) => {
        concat!(
            "SELECT g.first_seq, g.id, g.mode, g.settings, g.result, g.time_ms, g.ended_at,
                    r.player, p.name
             FROM (",
            $which,
            ") g
             LEFT JOIN results r ON r.game = g.id AND r.result = 'won'
             LEFT JOIN players p ON p.id = r.player AND NOT p.banned
             ORDER BY g.first_seq DESC, r.player"
        )
    };
}

/// Each game with its place in the room's log.
fn read(rows: &[Row]) -> Result<Vec<(i64, PastGame)>> {
    let winner = |row: &Row| {
        Some(Player { id: PlayerId(row.player?), name: row.name.clone().unwrap_or_default() })
    };
    let game = |rows: &[Row]| {
        let row = &rows[0];
        let game = PastGame {
            game: GameId(row.game),
            mode: from_word(&row.mode)?,
            settings: row.settings.as_deref().map(from_json).transpose()?,
            result: from_word(&row.result)?,
            time_ms: row.time_ms,
            ended_at_ms: row.ended_at,
            winners: rows.iter().filter_map(winner).collect(),
        };
        Ok((row.first_seq, game))
    };
    rows.chunk_by(|a, b| a.game == b.game).map(game).collect()
}

impl Store {
    /// From just below `before` in the room's log.
    pub async fn games_in(
        &self,
        room: RoomKey,
        before: i64,
        limit: u32,
    ) -> Result<Vec<(i64, PastGame)>> {
        let sql = with_winners!(
            "SELECT first_seq, id, mode, settings, result, time_ms, ended_at FROM games
             WHERE room = $1 AND first_seq < $2 ORDER BY first_seq DESC LIMIT $3"
        );
        read(&fetch!(self.database.reader(), sql, room.0, before, i64::from(limit))?)
    }

    /// The latest games that were played to their end, without their settings.
    pub async fn outcomes_in(&self, room: RoomKey, limit: u32) -> Result<Vec<PastGame>> {
        let sql = with_winners!(
            "SELECT first_seq, id, mode, CAST(NULL AS TEXT) AS settings, result, time_ms, ended_at
             FROM games WHERE room = $1 AND result <> 'aborted' ORDER BY first_seq DESC LIMIT $2"
        );
        let games = read(&fetch!(self.database.reader(), sql, room.0, i64::from(limit))?)?;
        Ok(games.into_iter().map(|(_, game)| game).collect())
    }

    pub async fn bests_in(&self, room: RoomKey, limit: u32) -> Result<Vec<PastGame>> {
        let sql = with_winners!(
            "SELECT first_seq, id, mode, settings, result, b.time_ms, ended_at
             FROM (SELECT game, time_ms FROM room_bests WHERE room = $1
                   ORDER BY set_at DESC LIMIT $2) b
             JOIN games ON id = b.game"
        );
        let games = read(&fetch!(self.database.reader(), sql, room.0, i64::from(limit))?)?;
        Ok(games.into_iter().map(|(_, game)| game).collect())
    }
}

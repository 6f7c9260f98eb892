//! Counting and ranking the solo games that an earlier release stored, a few at a time.
//!
//! Each step moves the stored position in the transaction of its effects, so a restart loses
//! nothing, and any number of servers may take steps.

use minefield_game::Millis;
use minefield_game::ranking::solo::SoloGame;
use minefield_game::segment::Segment;
use minefield_protocol::PlayerId;
use uuid::Uuid;

use super::counting::{GAME_COLUMNS, game_row};
use super::{boards, kind_named};
use crate::base::limits;
use crate::store::locks;
use crate::store::{Result, Store, games};

pub enum Backfill {
    Reading(OldGames),
    Ranking,
    Done,
}

/// The next games to read.
pub struct OldGames {
    /// The room and first entry of the game before them.
    after: (i64, i64),
    rows: Vec<GameRow>,
}

row! {
    struct GameRow {
        room: i64,
        first_seq: i64,
        // Null unless it is co-op.
        chapter: Option<Vec<u8>>,
        ended_at: Millis,
        is_ranked: bool,
    }
}

impl OldGames {
    /// Each co-op game's log and end, and whether its result ranks today.
    pub fn unpack(&self) -> impl Iterator<Item = (Result<Segment>, Millis, bool)> {
        self.rows.iter().filter_map(|row| {
            Some((games::unpack(row.first_seq, row.chapter.as_ref()?), row.ended_at, row.is_ranked))
        })
    }
}

impl Store {
    pub async fn is_backfilling(&self) -> Result<bool> {
        let rows: Vec<(i64,)> = fetch!(self.database.reader(), "SELECT room FROM solo_backfill")?;
        Ok(!rows.is_empty())
    }

    pub async fn next_backfill(&self) -> Result<Backfill> {
        let sql = "SELECT room, first_seq, player IS NULL FROM solo_backfill";
        let mut position: Vec<(i64, i64, bool)> = fetch!(self.database.reader(), sql)?;
        let after = match position.pop() {
            None => return Ok(Backfill::Done),
            Some((.., false)) => return Ok(Backfill::Ranking),
            Some((room, first_seq, true)) => (room, first_seq),
        };
        let rows: Vec<GameRow> = fetch!(
            self.database.reader(),
            "SELECT room, first_seq, CASE WHEN mode = 'coop' THEN chapter END, ended_at,
                    (SELECT max(score) FROM results WHERE game = g.id) IS NOT NULL
             FROM games g WHERE (room, first_seq) > ($1, $2) ORDER BY room, first_seq LIMIT $3",
            after.0,
            after.1,
            limits::BACKFILL_STEP
        )?;
        Ok(Backfill::Reading(OldGames { after, rows }))
    }

    /// `games` are those of `read` that count. One that is counted already stays as it is.
    pub async fn count_old_games(&self, read: &OldGames, games: &[SoloGame]) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let last = read.rows.last().map_or(read.after, |row| (row.room, row.first_seq));
        let is_last_step = (read.rows.len() as i64) < limits::BACKFILL_STEP;
        let moved = execute!(
            transaction,
            "UPDATE solo_backfill SET room = $3, first_seq = $4, player = $5, kind = ''
             WHERE room = $1 AND first_seq = $2 AND player IS NULL",
            read.after.0,
            read.after.1,
            last.0,
            last.1,
            is_last_step.then(Uuid::nil)
        )?;
        if moved == 0 {
            return Ok(());
        }
        let players: Vec<_> = games.iter().map(|game| game.player).collect();
        locks::players(&mut transaction, &players).await?;
        execute_given!(
            &mut transaction,
            GAME_COLUMNS,
            games.iter().map(game_row),
            "INSERT INTO solo_games (player, kind, began_at, game, outcome, time_ms, bbbv, clicks,
                 has_flagged)
             SELECT player, kind, began_at, game,
                    CASE WHEN banned AND outcome = 'won' THEN 'removed' ELSE outcome END,
                    time_ms, bbbv, clicks, has_flagged
             FROM given CROSS JOIN players WHERE id = player
             ON CONFLICT DO NOTHING",
        )?;
        Ok(transaction.commit().await?)
    }

    /// Ranks the next few players, each from all their games of a kind, old and new.
    pub async fn rank_old_games(&self) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        // The update keeps another server from taking the same step.
        let sql = "UPDATE solo_backfill SET room = room RETURNING player, kind";
        let mut position: Vec<(Uuid, String)> = fetch!(transaction.connection(), sql)?;
        let Some((player, kind)) = position.pop() else { return Ok(()) };
        let sql = "SELECT player, kind FROM solo_games WHERE (player, kind) > ($1, $2)
                   ORDER BY player, kind LIMIT $3";
        let mut next: Vec<(Uuid, String)> =
            fetch!(transaction.connection(), sql, player, &kind, limits::BACKFILL_STEP)?;
        next.dedup();
        match next.last() {
            Some((player, kind)) => execute!(
                transaction,
                "UPDATE solo_backfill SET player = $1, kind = $2",
                player,
                kind
            )?,
            None => execute!(transaction, "DELETE FROM solo_backfill")?,
        };
        let read = |(player, kind): &(Uuid, String)| Ok((PlayerId(*player), kind_named(kind)?));
        let series = next.iter().map(read).collect::<Result<Vec<_>>>()?;
        locks::players(&mut transaction, &Vec::from_iter(series.iter().map(|it| it.0))).await?;
        boards::rebuild(&mut transaction, &series).await?;
        Ok(transaction.commit().await?)
    }
}

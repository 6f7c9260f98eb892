//! The days, and the attempts at their boards.

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_game::modes::daily::days::DailyLayout;
use minefield_game::setup::RoomSetup;
use minefield_protocol::{
    AttemptResult, GameId, GameResult, Level, PlayerId, RoomId, RunningAttempt,
};
use uuid::Uuid;

use super::database::Transaction;
use super::rooms::insert_room;
use super::{Result, Store, from_day, from_json, from_word, to_json, word};
use crate::base::data::RoomKey;
use crate::base::entropy;

pub struct Day {
    pub date: Date,
    pub closes_at: Millis,
    /// Whether it was ever seen to have closed, which no clock can undo.
    pub is_closed: bool,
    /// In the order of [`Level::ALL`].
    pub layouts: [DailyLayout; 3],
}

impl Store {
    /// Whether that day has closed. If it is first seen to have now, that is stored.
    pub async fn has_closed(&self, date: Date, now: Millis) -> Result<bool> {
        let sql = "SELECT is_closed, closes_at FROM dailies WHERE day = $1";
        let mut rows: Vec<(bool, Millis)> = fetch!(self.database.reader(), sql, date.to_string())?;
        let Some((is_closed, closes_at)) = rows.pop() else { return Ok(false) };
        if !is_closed && now >= closes_at {
            let mut transaction = self.database.begin().await?;
            close_days(&mut transaction, now).await?;
            transaction.commit().await?;
        }
        Ok(is_closed || now >= closes_at)
    }

    pub async fn first_date(&self) -> Result<Date> {
        let rows: Vec<(String,)> = fetch!(self.database.reader(), "SELECT MIN(day) FROM dailies")?;
        from_day(&rows.first().ok_or(sqlx::Error::RowNotFound)?.0)
    }

    pub async fn latest_day(&self, up_to: Date) -> Result<Option<Day>> {
        let sql = "SELECT day, closes_at, is_closed, deals FROM dailies WHERE day <= $1
             ORDER BY day DESC LIMIT 1";
        let mut rows: Vec<DayRow> = fetch!(self.database.reader(), sql, up_to.to_string())?;
        rows.pop().map(read_day).transpose()
    }

    pub async fn day(&self, date: Date) -> Result<Option<Day>> {
        Ok(self.latest_day(date).await?.filter(|day| day.date == date))
    }

    /// The secret behind every day's seeds. The no-op update returns one that was stored first.
    pub async fn daily_secret(&self) -> Result<Vec<u8>> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO secrets (name, value) VALUES ('daily', $1)
                   ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING value";
        let mut rows: Vec<(Vec<u8>,)> =
            fetch!(transaction.connection(), sql, entropy::seed().0.to_vec())?;
        transaction.commit().await?;
        Ok(rows.pop().ok_or(sqlx::Error::RowNotFound)?.0)
    }

    /// Gives the day as stored, which another request or server may have done first.
    pub async fn insert_day(
        &self,
        date: Date,
        closes_at: Millis,
        layouts: &[DailyLayout],
        now: Millis,
    ) -> Result<Day> {
        let (mut transaction, layouts) = (self.database.begin().await?, to_json(&layouts));
        let sql = "INSERT INTO dailies (day, closes_at, deals) VALUES ($1, $2, $3)
                   ON CONFLICT (day) DO UPDATE SET day = excluded.day
                   RETURNING day, closes_at, is_closed, deals";
        let mut rows: Vec<DayRow> =
            fetch!(transaction.connection(), sql, date.to_string(), closes_at, &layouts)?;
        close_days(&mut transaction, now).await?;
        transaction.commit().await?;
        read_day(rows.pop().ok_or(sqlx::Error::RowNotFound)?)
    }

    /// The room of the player's one attempt, which is made with `setup` if they have none.
    pub async fn attempt_room(
        &self,
        player: PlayerId,
        date: Date,
        level: Level,
        setup: RoomSetup,
        now: Millis,
    ) -> Result<RoomId> {
        let (day, level) = (date.to_string(), word(&level));
        if let Some(room) = self.room_of_attempt(player, &day, &level).await? {
            return Ok(room);
        }
        let mut transaction = self.database.begin().await?;
        let address = insert_room(&mut transaction, setup, None, now).await?;
        let sql = "INSERT INTO attempts (player, day, level, room) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (player, day, level) DO NOTHING";
        if execute!(transaction, sql, player.0, &day, &level, address.key.0)? == 1 {
            transaction.commit().await?;
            return Ok(address.id);
        }
        // Another request was first. Rolling back takes this one's room away again.
        drop(transaction);
        Ok(self.room_of_attempt(player, &day, &level).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    async fn room_of_attempt(
        &self,
        player: PlayerId,
        day: &str,
        level: &str,
    ) -> Result<Option<RoomId>> {
        let sql = "SELECT id FROM attempts JOIN rooms ON key = room
                   WHERE player = $1 AND day = $2 AND level = $3";
        let mut rows: Vec<(String,)> = fetch!(self.database.reader(), sql, player.0, day, level)?;
        Ok(rows.pop().map(|(id,)| RoomId(id)))
    }

    /// `None` if the player has no attempt.
    pub async fn has_attempt_started(
        &self,
        player: PlayerId,
        date: Date,
        level: Level,
    ) -> Result<Option<bool>> {
        let sql = "SELECT is_over OR due_at IS NOT NULL FROM attempts JOIN rooms ON key = room
                   WHERE player = $1 AND day = $2 AND level = $3";
        let mut rows: Vec<(bool,)> =
            fetch!(self.database.reader(), sql, player.0, date.to_string(), word(&level))?;
        Ok(rows.pop().map(|(has_started,)| has_started))
    }

    pub async fn running_attempts(&self, player: PlayerId) -> Result<Vec<RunningAttempt>> {
        let sql = "SELECT day, level, id FROM attempts JOIN rooms ON key = room
                   WHERE player = $1 AND NOT is_over AND due_at IS NOT NULL ORDER BY key";
        let rows: Vec<(String, String, String)> = fetch!(self.database.reader(), sql, player.0)?;
        let read = |(date, level, id): (String, String, String)| {
            Ok(RunningAttempt { date, level: from_word(&level)?, room: RoomId(id) })
        };
        rows.into_iter().map(read).collect()
    }

    /// The player's failures from `first` up to but not including `end`, the latest day first, each
    /// with the moment that its day closes.
    pub async fn failed_attempts(
        &self,
        player: PlayerId,
        first: Date,
        end: Date,
    ) -> Result<Vec<(Date, Level, Millis, GameId)>> {
        let sql = "SELECT day, level, closes_at, game FROM results JOIN dailies USING (day)
                   WHERE mode = 'daily' AND player = $1 AND day >= $2 AND day < $3 AND result <> 'won'
                   ORDER BY day DESC, ended_at";
        let rows: Vec<(String, String, Millis, Uuid)> =
            fetch!(self.database.reader(), sql, player.0, first.to_string(), end.to_string())?;
        let read = |(day, level, closes_at, game): (String, String, Millis, Uuid)| {
            Ok((from_day(&day)?, from_word(&level)?, closes_at, GameId(game)))
        };
        rows.into_iter().map(read).collect()
    }

    /// The day, level and closing time of the attempt that is played in `room`, if one is.
    pub async fn attempt_in(&self, room: RoomKey) -> Result<Option<(Date, Level, Millis)>> {
        let sql = "SELECT day, level, closes_at FROM attempts JOIN dailies USING (day)
                   WHERE room = $1";
        let mut rows: Vec<(String, String, Millis)> = fetch!(self.database.reader(), sql, room.0)?;
        let Some((day, level, closes_at)) = rows.pop() else { return Ok(None) };
        Ok(Some((from_day(&day)?, from_word(&level)?, closes_at)))
    }

    pub async fn has_open_attempts(
        &self,
        date: Date,
        level: Level,
        count_unstarted: bool,
    ) -> Result<bool> {
        // A running game always has a deadline.
        let sql = "SELECT key FROM attempts JOIN rooms ON key = room
                   WHERE day = $1 AND level = $2 AND NOT is_over AND ($3 OR due_at IS NOT NULL)
                   LIMIT 1";
        let open: Vec<(i64,)> =
            fetch!(self.database.reader(), sql, date.to_string(), word(&level), count_unstarted)?;
        Ok(!open.is_empty())
    }

    pub async fn daily_result(
        &self,
        player: PlayerId,
        date: Date,
        level: Level,
    ) -> Result<Option<(GameResult, AttemptResult)>> {
        let sql = "SELECT result, game, time_ms, mines_hit FROM results
                   WHERE mode = 'daily' AND player = $1 AND day = $2 AND level = $3";
        let mut rows: Vec<(String, Uuid, Millis, i64)> =
            fetch!(self.database.reader(), sql, player.0, date.to_string(), word(&level))?;
        let Some((result, game, time_ms, mines_hit)) = rows.pop() else { return Ok(None) };
        let outcome =
            AttemptResult { game: GameId(game), time_ms, mines_hit: mines_hit as u8, rank: None };
        Ok(Some((from_word(&result)?, outcome)))
    }
}

async fn close_days(transaction: &mut Transaction, now: Millis) -> sqlx::Result<()> {
    let sql = "UPDATE dailies SET is_closed = TRUE WHERE NOT is_closed AND closes_at <= $1";
    execute!(transaction, sql, now).map(drop)
}

type DayRow = (String, Millis, bool, String);

fn read_day((day, closes_at, is_closed, layouts): DayRow) -> Result<Day> {
    Ok(Day { date: from_day(&day)?, closes_at, is_closed, layouts: from_json(&layouts)? })
}

//! The days, and the attempts at their boards.

use jiff::civil::Date;
use minefield_protocol::{
    Attempt, AttemptResult, AttemptState, GameId, GameResult, Level, PlayerId, RoomId,
};
use uuid::Uuid;

use super::rooms::insert_room;
use super::{Result, Store, StoreError, from_day, from_json, from_word, to_json, word};
use crate::calendar::days_after;
use crate::clock::Millis;
use crate::daily::{self, DailyDeal};
use crate::entropy;
use crate::ranking::{Contest, Period};
use crate::room::table::Table;

pub struct Day {
    pub date: Date,
    pub closes_at: Millis,
    /// In the order of [`Level::ALL`].
    pub deals: [DailyDeal; 3],
}

impl Store {
    /// The day that is open. If the host changes the time zone, a day that has begun keeps its
    /// end, and one that has closed never opens again.
    pub async fn today(&self, now: Millis) -> Result<Day> {
        let local = self.calendar.date_at(now);
        // No two zones are further apart, so a later day can only be from a clock that was wrong.
        let date = match self.latest_day(days_after(local, 2)).await? {
            Some(latest) if now < latest.closes_at => return Ok(latest),
            Some(latest) => local.max(days_after(latest.date, 1)),
            None => local,
        };
        self.write_day(date, self.calendar.end_of(date)).await
    }

    /// A day up to today, which is written now if nobody asked for it at the time.
    pub async fn day(&self, date: Date, now: Millis) -> Result<Day> {
        match self.latest_day(date).await? {
            Some(day) if day.date == date => Ok(day),
            _ => self.write_day(date, self.calendar.end_of(date).min(now)).await,
        }
    }

    pub async fn first_date(&self) -> Result<Date> {
        let rows: Vec<(String,)> = fetch!(self.database.reader(), "SELECT MIN(day) FROM dailies")?;
        from_day(&rows.first().ok_or(sqlx::Error::RowNotFound)?.0)
    }

    async fn latest_day(&self, up_to: Date) -> Result<Option<Day>> {
        let sql =
            "SELECT day, closes_at, deals FROM dailies WHERE day <= $1 ORDER BY day DESC LIMIT 1";
        let mut rows: Vec<DayRow> = fetch!(self.database.reader(), sql, up_to.to_string())?;
        rows.pop().map(read_day).transpose()
    }

    /// The idle updates make the rows come back that another request or server wrote first.
    async fn write_day(&self, date: Date, closes_at: Millis) -> Result<Day> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO secrets (name, value) VALUES ('daily', $1)
                   ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING value";
        let mut rows: Vec<(Vec<u8>,)> =
            fetch!(transaction.connection(), sql, entropy::seed().0.to_vec())?;
        let (secret,) = rows.pop().ok_or(sqlx::Error::RowNotFound)?;

        let draw = |level| DailyDeal::draw(level, daily::seed(&secret, date, level));
        let deals: Result<Vec<_>, _> = Level::ALL.into_iter().map(draw).collect();
        let deals = to_json(&deals.map_err(StoreError::unreadable)?);
        let sql = "INSERT INTO dailies (day, closes_at, deals) VALUES ($1, $2, $3)
                   ON CONFLICT (day) DO UPDATE SET day = excluded.day
                   RETURNING day, closes_at, deals";
        let mut rows: Vec<DayRow> =
            fetch!(transaction.connection(), sql, date.to_string(), closes_at, &deals)?;
        transaction.commit().await?;
        read_day(rows.pop().ok_or(sqlx::Error::RowNotFound)?)
    }

    /// The room of the player's one attempt, which is made with `table` if they have none.
    pub async fn attempt_room(
        &self,
        player: PlayerId,
        date: Date,
        level: Level,
        table: Table,
        now: Millis,
    ) -> Result<RoomId> {
        let (day, level) = (date.to_string(), word(&level));
        if let Some(room) = self.room_of_attempt(player, &day, &level).await? {
            return Ok(room);
        }
        let mut transaction = self.database.begin().await?;
        let address = insert_room(&mut transaction, table, None, now).await?;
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

    pub async fn attempt(
        &self,
        player: PlayerId,
        day: &Day,
        level: Level,
        now: Millis,
    ) -> Result<Option<Attempt>> {
        let sql = "SELECT is_over OR due_at IS NOT NULL FROM attempts JOIN rooms ON key = room
                   WHERE player = $1 AND day = $2 AND level = $3";
        let mut is_started: Vec<(bool,)> =
            fetch!(self.database.reader(), sql, player.0, day.date.to_string(), word(&level))?;
        if let Some((result, mut outcome)) = self.daily_result(player, day.date, level).await? {
            let board = Contest::daily(level).board(Period::Day(day.date));
            outcome.rank = self.standing_of(&board, player.0).await?.map(|own| own.rank);
            let state = match result {
                GameResult::Won => AttemptState::Cleared,
                _ => AttemptState::Failed,
            };
            return Ok(Some(Attempt { state, result: Some(outcome) }));
        }
        let state = is_started.pop().map(|(is_started,)| match is_started {
            true => AttemptState::Playing,
            false if now < day.closes_at => AttemptState::Waiting,
            false => AttemptState::Lapsed,
        });
        Ok(state.map(|state| Attempt { state, result: None }))
    }

    pub(super) async fn daily_result(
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

type DayRow = (String, Millis, String);

fn read_day((day, closes_at, deals): DayRow) -> Result<Day> {
    Ok(Day { date: from_day(&day)?, closes_at, deals: from_json(&deals)? })
}

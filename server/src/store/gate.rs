//! The one gate that decides whether a stored layout is still a secret from someone.

use std::collections::HashMap;

use jiff::civil::Date;
use minefield_protocol::{ErrorCode, GameId, GameResult, Level, PlayerId, Refusal};

use super::games::unpack;
use super::{Result, RoomKey, Store, from_day, from_word, word};
use crate::clock::Millis;
use crate::limits;
use crate::room::entry::Fact;
use crate::room::history::History;
use crate::room::rules::DailyRules;

/// How far a layout may travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disclosure {
    /// To anyone, for good.
    Public,
    /// To this caller's screen alone: never cached, never exported.
    CallerOnly,
}

/// A finished game that the caller may see.
pub struct OpenedGame {
    pub chapter: History,
    pub ended_at: Millis,
    /// Deleted players have no entry.
    pub names: HashMap<PlayerId, String>,
    pub disclosure: Disclosure,
}

impl Store {
    /// The only way to read a finished game for someone. It refuses with `not_found`, or with
    /// `not_allowed` while the layout is a secret from `caller`.
    pub async fn open_game(
        &self,
        id: GameId,
        caller: Option<PlayerId>,
        now: Millis,
    ) -> Result<Result<OpenedGame, Refusal>> {
        let sql = "SELECT room, first_seq, chapter, ended_at FROM games WHERE id = $1";
        let mut rows: Vec<(i64, i64, Vec<u8>, Millis)> = fetch!(self.database.reader(), sql, id.0)?;
        let Some((room, first_seq, chapter, ended_at)) = rows.pop() else {
            return Ok(Err(Refusal::new(ErrorCode::NotFound, "no finished game has this id")));
        };
        let chapter = unpack(first_seq, &chapter)?;
        if let Err(refusal) = self.check_not_in_play(RoomKey(room), &chapter, caller, now).await? {
            return Ok(Err(refusal));
        }
        let disclosure = match daily_of(&chapter) {
            Some(daily) => self.disclosure(daily, caller, now).await?,
            None => Some(Disclosure::Public),
        };
        let Some(disclosure) = disclosure else {
            let message = "until this daily has closed, only those who have cleared it may see it";
            return Ok(Err(Refusal::new(ErrorCode::NotAllowed, message)));
        };
        let names = self.names(chapter.players()).await?;
        Ok(Ok(OpenedGame { chapter, ended_at, names, disclosure }))
    }

    /// Whether `room` is an attempt at a daily whose layout is no secret from `viewer`.
    pub async fn knows_layout(
        &self,
        room: RoomKey,
        viewer: Option<PlayerId>,
        now: Millis,
    ) -> Result<bool> {
        let sql = "SELECT day, level, closes_at FROM attempts JOIN dailies USING (day)
                   WHERE room = $1";
        let mut rows: Vec<(String, String, Millis)> = fetch!(self.database.reader(), sql, room.0)?;
        let Some((day, level, closes_at)) = rows.pop() else { return Ok(false) };
        let daily = DailyKey { date: from_day(&day)?, level: from_word(&level)?, closes_at };
        Ok(self.disclosure(daily, viewer, now).await?.is_some())
    }

    /// Whether the day has closed and its last attempt at this level has ended.
    pub async fn is_published(&self, daily: DailyKey, now: Millis) -> Result<bool> {
        let last_start = daily.closes_at + limits::LATE_START_MS;
        if now < daily.closes_at {
            return Ok(false);
        }
        // Every attempt has expired by now, even if its room has failed to say so.
        if now >= last_start + limits::COUNTDOWN_MS + limits::ATTEMPT_MS {
            return Ok(true);
        }
        // A running game always has a deadline. One that seems unstarted may be a commit behind.
        let sql = "SELECT key FROM attempts JOIN rooms ON key = room
                   WHERE day = $1 AND level = $2 AND NOT is_over AND ($3 OR due_at IS NOT NULL)
                   LIMIT 1";
        let (day, level) = (daily.date.to_string(), word(&daily.level));
        let open: Vec<(i64,)> =
            fetch!(self.database.reader(), sql, &day, &level, now < last_start)?;
        Ok(open.is_empty())
    }

    async fn disclosure(
        &self,
        daily: DailyKey,
        caller: Option<PlayerId>,
        now: Millis,
    ) -> Result<Option<Disclosure>> {
        if self.is_published(daily, now).await? {
            return Ok(Some(Disclosure::Public));
        }
        let Some(caller) = caller else { return Ok(None) };
        let own = self.daily_result(caller, daily.date, daily.level).await?;
        Ok(matches!(own, Some((GameResult::Won, _))).then_some(Disclosure::CallerOnly))
    }
}

/// One level of one day.
#[derive(Clone, Copy)]
pub struct DailyKey {
    pub date: Date,
    pub level: Level,
    pub closes_at: Millis,
}

/// A daily room's rules never change, so its chapter opens with them.
fn daily_of(chapter: &History) -> Option<DailyKey> {
    let Fact::Chapter { table, .. } = &chapter.entries.first()?.fact else { return None };
    let &DailyRules { date, closes_at, .. } = table.rules.daily()?;
    Some(DailyKey { date, level: table.rules.level()?, closes_at })
}

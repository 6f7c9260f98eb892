//! Rooms' short codes, and the wrong ones that were tried.

use minefield_game::Millis;
use minefield_protocol::{Refusal, RoomId};

use super::{Result, Store, locks};
use crate::base::codes::{Source, WrongCodes};
use crate::base::data::RoomKey;
use crate::base::{entropy, limits};

const FIND_ROOM: &str =
    "SELECT id FROM room_codes JOIN rooms ON key = room WHERE code = $1 AND expires_at > $2";
const COUNT_WRONG: &str = "
    SELECT count(*) FILTER (WHERE source = $1), count(*) FILTER (WHERE source <> $1),
           coalesce(min(expires_at) FILTER (WHERE source = $1), min(expires_at), $2)
    FROM wrong_codes WHERE expires_at > $2";
const FORGET_WRONG: &str = "DELETE FROM wrong_codes WHERE expires_at <= $1";

/// A code that wasn't looked up, because too many wrong ones were tried.
pub struct TooManyWrongCodes {
    pub refusal: Refusal,
    /// When the next of them stops counting.
    pub retry_at: Millis,
}

impl Store {
    /// The room's code, which is drawn now unless it has a live one. Either way its life starts again.
    pub async fn renew_room_code(&self, room: RoomKey, now: Millis) -> Result<String> {
        let mut transaction = self.database.begin().await?;
        locks::codes(&mut transaction).await?;
        let sql = "DELETE FROM room_codes WHERE room = $1 AND expires_at <= $2";
        execute!(transaction, sql, room.0, now)?;
        let sql = "INSERT INTO room_codes (room, code, expires_at) SELECT $1, $2, $3
                   WHERE NOT EXISTS (SELECT 1 FROM room_codes WHERE code = $2)
                   ON CONFLICT (room) DO UPDATE SET expires_at = $3 RETURNING code";
        let expires_at = now + limits::ROOM_CODE_MS;
        // It gives no row if the code that was drawn is taken.
        loop {
            let mut rows: Vec<(String,)> =
                fetch!(transaction.connection(), sql, room.0, entropy::room_code(), expires_at)?;
            if let Some((code,)) = rows.pop() {
                transaction.commit().await?;
                return Ok(code);
            }
        }
    }

    /// The room's live code, and when it expires.
    pub async fn room_code(&self, room: RoomKey, now: Millis) -> Result<Option<(String, Millis)>> {
        let sql = "SELECT code, expires_at FROM room_codes WHERE room = $1 AND expires_at > $2";
        let mut rows: Vec<(String, Millis)> = fetch!(self.database.reader(), sql, room.0, now)?;
        Ok(rows.pop())
    }

    pub async fn withdraw_room_code(&self, room: RoomKey) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        execute!(transaction, "DELETE FROM room_codes WHERE room = $1", room.0)?;
        Ok(transaction.commit().await?)
    }

    /// Finds a code's room, and counts a wrong code against `source`, if that has limits. Past them
    /// a right code is refused too, or guessing could go on by the different replies. Text that
    /// can't be a code is passed as `None`, and is wrong like any other.
    pub async fn try_room_code(
        &self,
        code: Option<&str>,
        source: Option<Source>,
        now: Millis,
    ) -> Result<Result<Option<RoomId>, TooManyWrongCodes>> {
        let room_of = |mut rows: Vec<(String,)>| rows.pop().map(|(id,)| RoomId(id));
        let Some(Source(source)) = source else {
            return Ok(Ok(room_of(fetch!(self.database.reader(), FIND_ROOM, code, now)?)));
        };
        // Checked by a read first, so that a guesser who goes on past the limit holds up no write.
        if let Err(refused) = check(fetch!(self.database.reader(), COUNT_WRONG, source, now)?) {
            return Ok(Err(refused));
        }
        let mut transaction = self.database.begin().await?;
        locks::codes(&mut transaction).await?;
        let outcome = match check(fetch!(transaction.connection(), COUNT_WRONG, source, now)?) {
            Ok(()) => Ok(room_of(fetch!(transaction.connection(), FIND_ROOM, code, now)?)),
            Err(refused) => Err(refused),
        };
        if matches!(outcome, Ok(None)) {
            execute!(transaction, FORGET_WRONG, now)?;
            let sql = "INSERT INTO wrong_codes (source, expires_at) VALUES ($1, $2)";
            execute!(transaction, sql, source, now + limits::WRONG_CODE_COUNTS_MS)?;
        }
        transaction.commit().await?;
        Ok(outcome)
    }

    pub async fn delete_expired_codes(&self, now: Millis) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        locks::codes(&mut transaction).await?;
        execute!(transaction, "DELETE FROM room_codes WHERE expires_at <= $1", now)?;
        execute!(transaction, FORGET_WRONG, now)?;
        Ok(transaction.commit().await?)
    }
}

/// Takes the one row of [`COUNT_WRONG`].
fn check(rows: Vec<(i64, i64, Millis)>) -> Result<(), TooManyWrongCodes> {
    rows.into_iter().try_for_each(|(own, others, retry_at)| {
        let wrong = WrongCodes { own, others };
        wrong.check().map_err(|refusal| TooManyWrongCodes { refusal, retry_at })
    })
}

//! The one gate that decides whether a stored layout is still a secret from someone.

use std::collections::HashMap;

use minefield_protocol::{ErrorCode, GameId, PlayerId, Refusal};

use super::games::unpack;
use super::{Result, Store};
use crate::clock::Millis;
use crate::room::history::History;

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
        let sql = "SELECT first_seq, chapter, ended_at FROM games WHERE id = $1";
        let mut rows: Vec<(i64, Vec<u8>, Millis)> = fetch!(self.database.reader(), sql, id.0)?;
        let Some((first_seq, chapter, ended_at)) = rows.pop() else {
            return Ok(Err(Refusal::new(ErrorCode::NotFound, "no finished game has this id")));
        };
        let chapter = unpack(first_seq, &chapter)?;
        if let Err(refusal) = self.check_not_in_play(id, &chapter, caller, now).await? {
            return Ok(Err(refusal));
        }
        let disclosure = Disclosure::Public;
        let names = self.names(chapter.players()).await?;
        Ok(Ok(OpenedGame { chapter, ended_at, names, disclosure }))
    }
}

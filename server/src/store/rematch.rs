//! A room with a given layout plays it again in every rematch, so its earlier games are answers.

use minefield_protocol::{ErrorCode, PlayerId, Refusal, Seq};

use super::{Result, RoomKey, Store};
use crate::clock::Millis;
use crate::limits;
use crate::room::history::History;
use crate::room::state::State;
use crate::room::stored::Mines;

impl Store {
    /// Refuses while the room of this finished game is playing its layout again. On a shared
    /// board nobody gains by it, so there those who had sat in the room before may still look.
    pub(super) async fn check_not_in_play(
        &self,
        room: RoomKey,
        chapter: &History,
        caller: Option<PlayerId>,
        now: Millis,
    ) -> Result<Result<(), Refusal>> {
        let given = chapter.at_start().ok().and_then(|(state, ..)| given_mines(&state));
        if given.is_none() {
            return Ok(Ok(()));
        }

        // The log holds only what came after the room's last finished game.
        let entries =
            self.logged_entries(room).await?.into_iter().map(|(_, entry)| entry).collect();
        let log = History { first_seq: Seq(1), entries };
        let Ok((state, ..)) = log.at_start() else { return Ok(Ok(())) };

        let is_same = given_mines(&state) == given;
        let has_seen_it = caller.is_some_and(|player| chapter.players().contains(&player));
        let is_abandoned =
            log.entries.last().is_some_and(|last| now - last.at > limits::REMATCH_MS);
        let is_shared = state.running().is_some_and(|game| game.is_shared());
        if !is_same || is_shared && (has_seen_it || is_abandoned) {
            return Ok(Ok(()));
        }
        let message = "its room is playing this layout again: come back when that game is over";
        Ok(Err(Refusal::new(ErrorCode::NotAllowed, message)))
    }
}

fn given_mines(state: &State) -> Option<Mines> {
    Some(state.table.rules.minesweeper()?.given.as_ref()?.mines.clone())
}

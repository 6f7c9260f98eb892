//! What an address may do only so often.

use crate::base::limits;
use crate::base::limits::Rate;

#[derive(Clone, Copy, PartialEq)]
pub enum Budget {
    Requests,
    Players,
    Rooms,
    Joins,
    WrongLinks,
    Recovery,
    SignIns,
    Analysis,
    Renames,
    Reports,
    Imports,
    Moves,
    Commands,
    Starts,
    Webhooks,
    /// Spent along with the others, by [`stored_bytes`](Self::stored_bytes), and by what is uploaded.
    Storage,
}

impl Budget {
    pub(super) fn rate(self) -> &'static Rate {
        match self {
            Self::Requests => &limits::REQUEST_RATE,
            Self::Players => &limits::PLAYER_RATE,
            Self::Rooms => &limits::ROOM_RATE,
            Self::Joins => &limits::JOIN_RATE,
            Self::WrongLinks => &limits::WRONG_LINK_RATE,
            Self::Recovery => &limits::RECOVERY_RATE,
            Self::SignIns => &limits::SIGN_IN_RATE,
            Self::Analysis => &limits::ANALYSIS_RATE,
            Self::Renames => &limits::RENAME_RATE,
            Self::Reports => &limits::REPORT_RATE,
            Self::Imports => &limits::IMPORT_RATE,
            Self::Moves => &limits::ADDRESS_MOVE_RATE,
            Self::Commands => &limits::COMMAND_RATE,
            Self::Starts => &limits::START_RATE,
            Self::Webhooks => &limits::WEBHOOK_RATE,
            Self::Storage => &limits::STORAGE_RATE,
        }
    }

    /// About the most that one such act adds to the database.
    pub(super) fn stored_bytes(self) -> u32 {
        match self {
            Self::Moves => 150,
            // An import's moves are counted apart, by their size.
            Self::SignIns | Self::Imports => 500,
            Self::Players | Self::Joins | Self::Starts => 1_000,
            // Settings may hold the largest layout.
            Self::Rooms | Self::Commands => 3_500,
            // With the messages that it quotes.
            Self::Reports => 25_000,
            _ => 0,
        }
    }
}

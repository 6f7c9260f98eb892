//! The errors that the server sends, on a socket and over HTTP.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::BoardFault;

/// The stable name of a refusal. `docs/protocol.md` says when each is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    // The request itself.
    BadJson,
    BadMessage,
    UnknownOp,
    TooLarge,
    NotFound,
    MethodNotAllowed,
    RateLimited,
    // Identity and text.
    BadToken,
    Banned,
    BadRecoveryCode,
    InviteRequired,
    SignInRequired,
    SignInFailed,
    SignInRefused,
    SignInUnavailable,
    LastAdmin,
    BlankText,
    TextTooLong,
    BadCharacter,
    BlockedWord,
    NameLocked,
    // Settings.
    BadSettings,
    TooManyMines,
    WrongMode,
    // Files.
    BadBoardFile,
    BadReplayFile,
    TooManyReplays,
    NotExportable,
    // Joining.
    JoinFirst,
    AlreadyJoined,
    RoomNotFound,
    RoomLocked,
    RoomFull,
    RoomClosed,
    Kicked,
    // Clubs.
    MembersOnly,
    BadClubInvite,
    ClubFull,
    TooManyClubs,
    // What a viewer may do.
    NotSeated,
    NotHost,
    NotAllowed,
    Superseded,
    NoSuchPlayer,
    Muted,
    // The state of the game.
    NoGame,
    NotStarted,
    GameRunning,
    GameOver,
    StaleGame,
    TooFewPlayers,
    OutOfBounds,
    Frozen,
    NotYourTurn,
    NoBomb,
    Paused,
    OutOfLives,
    NothingToUndo,
    StaleUndo,
    LogFull,
    // The daily.
    BadDate,
    FutureDate,
    AttemptUsed,
    AttemptLapsed,
    // The analysis board.
    AnalysisOff,
    StillCompeting,
    // Webhooks.
    BadUrl,
    PrivateAddress,
    // The connection and the server.
    TimedOut,
    TooSlow,
    ServerFull,
    Restarting,
    Unavailable,
}

/// Why something was refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: ErrorCode,
    /// What was wrong and what would be right, in English.
    pub message: String,
    /// The limit that was passed, so that a client can say it in another language.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub most: Option<u32>,
}

impl Refusal {
    pub fn new(code: ErrorCode, message: impl ToString) -> Self {
        Self { code, message: message.to_string(), most: None }
    }

    pub fn with_most(self, most: usize) -> Self {
        Self { most: u32::try_from(most).ok(), ..self }
    }
}

/// The body of every HTTP error, as `application/problem+json` (RFC 9457).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Problem {
    pub title: String,
    pub status: u16,
    pub code: ErrorCode,
    /// What was wrong and what would be right, in English.
    pub detail: String,
    /// The limit that was passed, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub most: Option<u32>,
    /// With `bad_board_file` and `bad_replay_file`: the cause, for a client to word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fault: Option<BoardFault>,
}

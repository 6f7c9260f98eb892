//! The messages that a Minefield server and its clients exchange; `docs/protocol.md` tells how.
//!
//! This crate doesn't depend on the engine, so no message can hold a layout or a seed by accident.
//! The web client's TypeScript types are generated from it.

mod client;
mod daily;
mod event;
mod game;
mod ids;
mod leaderboard;
mod pairs;
mod problem;
mod profile;
mod record;
mod rest;
mod review;
mod room;
mod settings;

pub use client::{BadMessage, ClientMessage, Join, MoveMessage};
pub use daily::{
    Attempt, AttemptResult, AttemptState, Daily, DailyBoard, DailyLevel, Histogram, Streak,
};
pub use event::ServerEvent;
pub use game::{
    CellChange, GameClock, GameResult, GameView, Outcome, Phase, Progress, RaceView, Share,
    Standing, Stats, Summary, checksum,
};
pub use ids::{GameId, PlayerId, RoomId, Seat, Seq};
pub use leaderboard::{Leaderboard, RatingEntry, Ratings, TimeEntry};
pub use pairs::{Hand, PairsView};
pub use problem::{ErrorCode, Problem, Refusal};
pub use profile::{
    ClearedDay, GamePage, PairsBest, PersonalBest, PlayedGame, PlayerData, Profile, RecoveryCode,
    SentMessage,
};
pub use record::{
    ExportFormat, GamePlayer, GameRecord, ImportedBoard, NoExport, RecordedMove, RecordedOp,
};
pub use rest::{
    LevelChoice, NameChoice, NewPlayer, NewRoom, Player, RoomLink, RoomListing, RoomPage,
    ServerInfo,
};
pub use review::{Hint, Judgement, Loss, Outlook, Pause, Reason, Review, Rule, Verdict};
pub use room::{ChatMessage, Cursor, Role, RoomKind, RoomView, SeatView, Strength};
pub use settings::{
    Boards, FirstClick, Level, Mode, RaceSettings, Settings, SettingsRequest, SpectatorsSee,
};

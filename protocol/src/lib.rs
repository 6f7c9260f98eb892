//! The messages that a Minefield server and its clients exchange; `docs/protocol.md` tells how.
//!
//! This crate doesn't depend on the engine, so no message can hold a layout or a seed by accident.
//! The web client's TypeScript types are generated from it.

mod access;
mod achievement;
mod board_fault;
mod challenge;
mod client;
mod club;
mod code;
mod daily;
mod event;
mod extras;
mod game;
mod hunt;
mod ids;
mod imported;
mod leaderboard;
mod learning;
mod moderation;
mod pairs;
mod position;
mod problem;
mod profile;
mod record;
mod report;
mod rest;
mod results;
mod review;
mod room;
mod room_record;
mod run;
mod settings;
mod sign_in;
mod solo;
mod tournament;
mod webhook;

pub use access::{
    Access, Account, AccountPage, AuditAction, AuditEntry, AuditPage, Grounds, Invite, InviteCode,
    InviteOffer, InvitePage, InviteRequest, InviteState, NewInvite, OwnAuditEntry, PlayerWithRole,
    RoleChange, ServerRole, ServerSettings, SettingsChange, SignUp,
};
pub use achievement::{Achievements, Measure, NewBest, NewStreak, Place, Span, StreakOf};
pub use board_fault::BoardFault;
pub use challenge::Challenge;
pub use client::{BadMessage, ClientMessage, Join, MoveMessage};
pub use club::{
    Champion, Champions, Club, ClubChange, ClubInvite, ClubList, ClubMember, ClubOffer,
    ClubOverview, ClubRequest, ClubRole, ClubRoleChange, ClubRoom, ClubRoomRequest, ClubTournament,
    ClubTournamentPage, League, LeagueEntry, LeagueRule, RecentBest,
};
pub use code::{CurrentCode, RoomCode};
pub use daily::{
    Attempt, AttemptResult, AttemptState, Daily, DailyBoard, DailyLevel, FailedAttempt, Histogram,
    RunningAttempt, Streak,
};
pub use event::ServerEvent;
pub use extras::Extras;
pub use game::{
    CellChange, GameClock, GameResult, GameView, Outcome, Phase, Progress, RaceView, Share,
    Standing, Stats, Summary, checksum,
};
pub use hunt::{HuntJudgement, HuntPace, HuntSettings, HuntView, Hunter};
pub use ids::{
    ChallengeId, ClubId, DeviceId, GameId, InviteId, PlayerId, PuzzleId, ReportId, RoomId, Seat,
    Seq, Team, TournamentId, WebhookId,
};
pub use imported::{ImportedGame, ImportedGamePage, ReplayFlaw, ReplayFormat, ReplaySource};
pub use leaderboard::{Leaderboard, RatingEntry, Ratings, TimeEntry};
pub use learning::{
    Area, Learning, Lesson, Mistake, NextMistake, PatternTally, Puzzle, PuzzleAnswer,
    PuzzleRequest, PuzzleResult,
};
pub use moderation::{
    Activity, Announcement, Evidence, Guesses, LiveFigures, ModeratedResult, ModeratedResultPage,
    NameChange, OpenRoom, OpenRoomPage, Pace, ResultState, WordLists, WordListsChange,
};
pub use pairs::{Hand, PairsView};
pub use position::{Clash, PositionAnalysis};
pub use problem::{ErrorCode, Problem, Refusal};
pub use profile::{
    ClearedDay, GamePage, GameSort, GradedBest, PairsBest, PersonalBest, PlayedGame, PlayerData,
    Profile, RecoveryCode, SentMessage, SoloFigures,
};
pub use record::{
    ExportFormat, GamePlayer, GameRecord, ImportedBoard, NoExport, PointerUpload, RecordedMove,
    RecordedOp,
};
pub use report::{
    OwnReport, Quote, Report, ReportKind, ReportPage, ReportRequest, ReportState, ReportSubject,
    Reporter,
};
pub use rest::{
    KeptPlayer, LevelChoice, NameChoice, NewPlayer, NewRoom, Player, RecoveryStatus, RoomLink,
    RoomListing, RoomPage, ServerInfo,
};
pub use results::{PublicGame, PublicPart, ResultsPage};
pub use review::{Hint, Judgement, Loss, Outlook, Pattern, Pause, Reason, Review, Rule, Verdict};
pub use room::{
    ChatMessage, Cursor, PresenterView, Role, RoomKind, RoomView, SeatView, Silence, Strength,
};
pub use room_record::{
    Agenda, Evening, EveningWinner, PastGame, RoomRecord, VisitedRoom, VisitedRoomPage,
};
pub use run::{RunEntry, RunLeaderboard, RunPart, RunStage, RunView};
pub use settings::{
    Boards, Difficulty, FirstClick, Level, Mode, RaceSettings, Settings, SettingsRequest,
    SpectatorsSee,
};
pub use sign_in::{
    BegunSignIn, Device, Devices, FinishedSignIn, LeftBehind, LinkedAccount, SignInAnswer,
    SignInRequest,
};
pub use solo::{
    CountedGame, Habits, LossCause, Losses, PlayedDay, RankBy, SoloBest, SoloBests, SoloKind,
    SoloOutcome, SoloTrend, SoloWin,
};
pub use tournament::{
    Round, RoundRequest, RoundScore, Tournament, TournamentRequest, TournamentStanding,
};
pub use webhook::{
    Delivery, DeliveryFault, DeliveryList, DeliveryState, NewWebhook, Webhook, WebhookChange,
    WebhookEvent, WebhookFormat, WebhookLanguage, WebhookList, WebhookRequest, WebhookState,
};

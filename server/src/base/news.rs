//! What a webhook is to be told, as it is stored until then.

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_protocol::{ClubId, GameId, Level, Mode, PlayerId, TournamentId, WebhookEvent};
use serde::{Deserialize, Serialize};

/// It holds no names. They are read when it is sent, so a ban or a deletion leaves none behind.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Test,
    DailyCleared(Win),
    DailyTable(Date),
    Record(Win),
    TournamentStarted(TournamentId),
    TournamentEnded(TournamentId),
    Champion { club: ClubId, month: String, level: Level, player: PlayerId, points: u32 },
}

/// A game that ranks. It has nothing of the board, which for a daily is still a secret.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Win {
    pub game: GameId,
    pub players: Vec<PlayerId>,
    pub mode: Mode,
    pub level: Level,
    pub no_guess: bool,
    pub date: Date,
    pub time_ms: Millis,
    pub mines_hit: u8,
    pub suspect: bool,
}

impl News {
    /// `None` for a test, which no webhook has to choose.
    pub fn event(&self) -> Option<WebhookEvent> {
        Some(match self {
            Self::Test => return None,
            Self::DailyCleared(_) => WebhookEvent::DailyCleared,
            Self::DailyTable(_) => WebhookEvent::DailyTable,
            Self::Record(_) => WebhookEvent::RecordSet,
            Self::TournamentStarted(_) => WebhookEvent::TournamentStarted,
            Self::TournamentEnded(_) => WebhookEvent::TournamentEnded,
            Self::Champion { .. } => WebhookEvent::SeasonChampion,
        })
    }
}

//! The ways to run a room. Each is a module, and a line in the table here.
//!
//! [`imported`] has no line: it only makes the setup for an imported game's log.

use minefield_protocol::{Refusal, RoomKind, SettingsRequest, Tournament, TournamentId};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::Millis;
use crate::policy::Policy;
use crate::rules::Rules;
use crate::setup::RoomSetup;

/// The match is exhaustive, so a `RoomKind` with no line doesn't compile.
macro_rules! policies {
    ($($kind:ident => $policy:expr,)*) => {
        #[derive(Serialize, Deserialize)]
        #[serde(remote = "RoomKind", rename_all = "snake_case")]
        pub(crate) enum RoomKindName {
            $($kind,)*
        }

        pub fn of(kind: RoomKind) -> &'static dyn Policy {
            match kind {
                $(RoomKind::$kind => &$policy,)*
            }
        }
    };
}

pub mod challenge;
pub mod daily;
pub mod hosted;
pub mod imported;
pub mod quick;
pub mod run;
pub mod tournament;

policies! {
    Hosted => hosted::Hosted,
    Quick => quick::QuickRace,
    Daily => daily::DailyAttempt,
    Tournament => tournament::TournamentPolicy,
    Challenge => challenge::ChallengeAttempt,
    Run => run::RunPolicy,
}

/// What a policy carries from one game to the next. It is part of the room's setup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Series {
    Tournament(Box<tournament::TournamentState>),
    Run(Box<run::Run>),
}

impl Series {
    pub(crate) fn room_kind(series: Option<&Self>) -> RoomKind {
        match series {
            Some(Self::Tournament(_)) => RoomKind::Tournament,
            Some(Self::Run(_)) => RoomKind::Run,
            None => RoomKind::Hosted,
        }
    }

    fn as_tournament(&self) -> Option<&tournament::TournamentState> {
        let Self::Tournament(tournament) = self else { return None };
        Some(tournament)
    }

    /// The room's series with all that it takes from the setup, if it is one that outlives the room.
    pub fn of(setup: &RoomSetup) -> Option<Self> {
        Some(Self::Tournament(Box::new(tournament::of(setup)?.with_present_entrants(setup))))
    }

    /// Nil unless it outlives the room.
    pub fn id(&self) -> Uuid {
        self.as_tournament().map_or(Uuid::nil(), |tournament| tournament.id.0)
    }

    pub fn has_results(&self) -> bool {
        self.as_tournament().is_some_and(|tournament| tournament.has_begun())
    }

    /// How many ordinary games it is as large as when stored.
    pub fn weight(&self) -> u32 {
        self.as_tournament().map_or(1, |tournament| tournament.weight())
    }

    /// What anyone may know of it. The log has no names, so they are left empty.
    pub fn tournament(&self) -> Option<Tournament> {
        Some(self.as_tournament()?.view())
    }
}

/// What a host's settings come to.
pub struct Plan {
    /// For the next game.
    pub rules: Rules,
    pub series: Option<Series>,
}

impl Plan {
    /// `present` is the room's setup, unless it is being made. A new series gets `id`.
    pub fn new(
        request: &SettingsRequest,
        present: Option<&RoomSetup>,
        id: Uuid,
        date: Millis,
    ) -> Result<Self, Refusal> {
        let request = &SettingsRequest { run: request.run.filter(|&run| run), ..request.clone() };
        let tournament = present.and_then(tournament::of);
        Ok(match tournament::plan(request, tournament, TournamentId(id), date)? {
            Some((rules, planned)) => {
                Self { rules, series: Some(Series::Tournament(Box::new(planned))) }
            }
            None if request.run.is_some() => run::plan(request, present)?,
            None => Self { rules: Rules::new(request)?, series: None },
        })
    }
}

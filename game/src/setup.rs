//! The part of a room that outlasts its games: who sits where, who hosts, and by what rules.

use minefield_protocol::{ChallengeId, PlayerId, RoomKind, Seat, Settings, Strength, Team};
use serde::{Deserialize, Serialize};

use crate::log::{BrokenLog, stored};
use crate::policies::{self, RoomKindName, Series};
use crate::policy::Policy;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSetup {
    #[serde(with = "RoomKindName")]
    pub kind: RoomKind,
    pub rules: Rules,
    pub host: Option<Seat>,
    /// Set while someone stands in as host. Otherwise the host is the owner, as in every room of
    /// the first release, whose log doesn't tell a hand-over from a replacement.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent_owner: Option<Seat>,
    pub locked: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub watch_locked: bool,
    #[serde(default, skip_serializing_if = "Presenter::shows_all")]
    pub presenter: Presenter,
    /// Everyone who has sat here, up to a limit; a member's index is their seat.
    members: Vec<Member>,
    pub kicked: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub muted: Vec<PlayerId>,
    /// The challenge whose board the room plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<ChallengeId>,
}

/// What the host keeps off the presenter screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Presenter {
    pub hides_code: bool,
    pub hides_chat: bool,
}

impl Presenter {
    fn shows_all(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub player: PlayerId,
    pub seated: bool,
    pub last_id: u64,
    pub score: u32,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "stored::optional_strength")]
    pub bot: Option<Strength>,
    /// The team that they last picked or played in. The rules may no longer have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
}

impl Member {
    pub fn new(player: PlayerId) -> Self {
        Self { player, seated: false, last_id: 0, score: 0, bot: None, team: None }
    }
}

impl RoomSetup {
    /// A setup with nobody seated and no host.
    pub fn new(kind: RoomKind, rules: Rules) -> Self {
        Self {
            kind,
            rules,
            host: None,
            absent_owner: None,
            locked: false,
            watch_locked: false,
            presenter: Presenter::default(),
            members: Vec::new(),
            kicked: Vec::new(),
            muted: Vec::new(),
            series: None,
            challenge: None,
        }
    }

    /// The room's creator, or whoever it was last handed to.
    pub fn owner(&self) -> Option<Seat> {
        self.absent_owner.or(self.host)
    }

    pub fn is_host_or_owner(&self, seat: Seat) -> bool {
        [self.host, self.absent_owner].contains(&Some(seat))
    }

    pub fn policy(&self) -> &'static dyn Policy {
        policies::of(self.kind)
    }

    /// The settings of the next game, as everyone in the room is shown them.
    pub fn settings(&self) -> Settings {
        self.policy().describe(self, self.rules.settings())
    }

    pub fn members(&self) -> impl DoubleEndedIterator<Item = (Seat, &Member)> + ExactSizeIterator {
        self.members.iter().enumerate().map(|(index, member)| (Seat(index as u16), member))
    }

    pub fn seated(&self) -> impl DoubleEndedIterator<Item = Seat> {
        self.members().filter(|(_, member)| member.seated).map(|(seat, _)| seat)
    }

    /// The bots that are seated.
    pub fn bots(&self) -> impl Iterator<Item = (Seat, Strength)> {
        self.members()
            .filter_map(|(seat, member)| Some((seat, member.bot.filter(|_| member.seated)?)))
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.member(seat).is_some_and(|member| member.bot.is_some())
    }

    pub fn is_seated(&self, seat: Seat) -> bool {
        self.member(seat).is_some_and(|member| member.seated)
    }

    /// The team that `seat` has for the next game.
    pub fn team_of(&self, seat: Seat) -> Option<Team> {
        self.member(seat)?.team.filter(|team| Some(team.0) < self.rules.teams())
    }

    /// The series decides the room's policy.
    pub fn set_series(&mut self, series: Option<Series>) {
        (self.kind, self.series) = (Series::room_kind(series.as_ref()), series);
    }

    pub fn reset_scores(&mut self) {
        self.members.iter_mut().for_each(|member| member.score = 0);
    }

    pub fn is_full(&self) -> bool {
        self.seated().count() >= self.rules.capacity()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.members().find(|(_, member)| member.player == player).map(|(seat, _)| seat)
    }

    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.get(usize::from(seat.0))
    }

    pub fn member_mut(&mut self, seat: Seat) -> Result<&mut Member, BrokenLog> {
        let member = self.members.get_mut(usize::from(seat.0));
        member.ok_or_else(|| BrokenLog(format!("nobody has seat {seat}")))
    }

    /// Seats a player, in their old seat if they had one.
    pub fn sit(&mut self, player: PlayerId) -> Seat {
        let seat = self.seat_of(player).unwrap_or_else(|| {
            self.members.push(Member::new(player));
            Seat(self.members.len() as u16 - 1)
        });
        self.members[usize::from(seat.0)].seated = true;
        seat
    }
}

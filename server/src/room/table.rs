//! The part of a room that outlasts its games: who sits where, who hosts, and by what rules.

use minefield_protocol::{PlayerId, RoomKind, Seat, Strength};
use serde::{Deserialize, Serialize};

use super::entry::BrokenLog;
use super::rules::Rules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub kind: RoomKind,
    pub rules: Rules,
    pub host: Option<Seat>,
    pub locked: bool,
    /// Everyone who has ever sat here; a member's index is their seat.
    members: Vec<Member>,
    pub kicked: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub player: PlayerId,
    pub seated: bool,
    pub last_id: u64,
    pub score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Strength>,
}

impl Table {
    /// A table with nobody at it and no host.
    pub fn new(kind: RoomKind, rules: Rules) -> Self {
        Self { kind, rules, host: None, locked: false, members: Vec::new(), kicked: Vec::new() }
    }

    pub fn hosted_by(creator: PlayerId, rules: Rules) -> Self {
        let mut table = Self::new(RoomKind::Hosted, rules);
        table.host = Some(table.sit(creator));
        table
    }

    pub fn daily(owner: PlayerId, rules: Rules) -> Self {
        let mut table = Self::new(RoomKind::Daily, rules);
        table.sit(owner);
        table
    }

    /// Whether `player` could ever have a seat here.
    pub fn is_open_to(&self, player: PlayerId) -> bool {
        self.kind != RoomKind::Daily || self.seat_of(player).is_some()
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
            self.members.push(Member { player, seated: false, last_id: 0, score: 0, bot: None });
            Seat(self.members.len() as u16 - 1)
        });
        self.members[usize::from(seat.0)].seated = true;
        seat
    }
}

//! The names of a room and its people, which the log never holds.
//!
//! A name is text that can be changed at will, so it could get round withheld chat. While a contest
//! runs, competitors therefore go on seeing the names of its start, and don't see those who came
//! later. Only a name that one of them chooses reaches them at once.

use std::collections::{HashMap, HashSet};

use minefield_protocol::{ErrorCode, Player, PlayerId, Refusal, RoomView};

use super::LiveRoom;
use crate::base::data::{GivenNames, TextEdit};
use crate::base::limits;

pub struct Names {
    /// Their own.
    members: HashMap<PlayerId, String>,
    given: GivenNames,
    /// `None` unless a contest is running.
    for_competitors: Option<FrozenNames>,
}

struct FrozenNames {
    room: Option<String>,
    /// Of members, spectators and those who spoke.
    players: HashMap<PlayerId, String>,
}

impl Names {
    pub fn new(members: HashMap<PlayerId, String>, given: GivenNames) -> Self {
        Self { members, given, for_competitors: None }
    }

    pub fn of_room(&self) -> Option<&String> {
        self.given.room.as_ref()
    }

    /// The name that this room shows for a player whose own is `own`.
    pub fn shown<'a>(&'a self, player: PlayerId, own: &'a String) -> &'a String {
        self.given.players.get(&player).unwrap_or(own)
    }

    pub fn of_member(&self, member: PlayerId) -> Option<&String> {
        self.members.get(&member).map(|own| self.shown(member, own))
    }

    pub fn for_competitors(&self, player: PlayerId) -> Option<&String> {
        self.for_competitors.as_ref()?.players.get(&player)
    }

    pub fn knows(&self, member: PlayerId) -> bool {
        self.members.contains_key(&member)
    }

    pub fn is_replaced(&self, player: PlayerId) -> bool {
        self.given.players.contains_key(&player)
    }

    pub fn add(&mut self, member: &Player) {
        self.members.insert(member.id, member.name.clone());
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.members.remove(&player);
        self.for_competitors.as_mut().map(|frozen| frozen.players.remove(&player));
    }

    /// As `remove`, and with the name that the host gave them.
    pub fn forget(&mut self, player: PlayerId) {
        self.remove(player);
        self.given.players.remove(&player);
    }
}

impl LiveRoom {
    /// Call when a game starts or ends.
    pub(super) fn freeze_names(&mut self) {
        let is_contest = self.state.running().is_some_and(|game| !game.is_shared());
        self.names.for_competitors = is_contest.then(|| {
            let watchers = self.roster().named_watchers.into_iter().map(|it| (it.id, it.name));
            let members = self.names.members.iter().map(|(&id, name)| (id, name));
            let others = self.chat.authors().chain(members);
            let others = others.map(|(id, own)| (id, self.names.shown(id, own).clone()));
            FrozenNames {
                room: self.names.of_room().cloned(),
                players: watchers.chain(others).collect(),
            }
        });
    }

    /// The roster as competitors may see it, if that differs.
    pub(super) fn competitors_roster(&self, roster: &RoomView) -> Option<Box<RoomView>> {
        let (frozen, game) = self.names.for_competitors.as_ref().zip(self.state.running())?;
        let names = &frozen.players;
        let mut shown = Box::new(roster.clone());
        shown.name.clone_from(&frozen.room);
        shown.named_watchers.retain_mut(|watcher| {
            names.get(&watcher.id).map(|name| watcher.name.clone_from(name)).is_some()
        });
        shown.seats.retain_mut(|seat| {
            if seat.bot.is_none() {
                seat.name = names.get(&seat.player).cloned().unwrap_or_default();
            }
            !seat.name.is_empty()
                || game.has_part(seat.seat)
                || self.state.setup.is_host_or_owner(seat.seat)
        });
        (*shown != *roster).then_some(shown)
    }

    /// The player has changed their own name.
    pub(super) fn rename(&mut self, player: &Player) {
        self.names.members.entry(player.id).and_modify(|name| name.clone_from(&player.name));
        self.audience.rename(player);
        self.chat.rename(player);
        if !self.names.is_replaced(player.id) && !self.state.setup.kicked.contains(&player.id) {
            let seat = self.state.setup.seat_of(player.id);
            self.show_name(player, seat.is_some_and(|seat| self.state.is_competing(seat)));
        }
    }

    pub(super) fn rename_room(&mut self, name: Option<String>) {
        let is_by_competitor = self.is_host_competing();
        if let Some(frozen) = self.names.for_competitors.as_mut().filter(|_| is_by_competitor) {
            frozen.room.clone_from(&name);
        }
        self.outbox.write().edits.push(TextEdit::RoomName(name.clone()));
        self.names.given.room = name;
        // The roster is the answer, even if nothing differs.
        self.broadcasts.resend_roster();
        self.people_changed();
    }

    /// The host gives `player` a name for this room, or with `None` restores their own.
    pub(super) fn replace_name(
        &mut self,
        player: Player,
        name: Option<String>,
    ) -> Result<(), Refusal> {
        let given = &mut self.names.given.players;
        if name.is_some() && given.len() >= limits::MEMBERS && !given.contains_key(&player.id) {
            let message = format!("a room replaces at most {} names", limits::MEMBERS);
            return Err(Refusal::new(ErrorCode::LogFull, message).with_most(limits::MEMBERS));
        }
        given.remove(&player.id);
        given.extend(name.clone().map(|name| (player.id, name)));
        self.outbox.write().edits.push(TextEdit::PlayerName(player.id, name.clone()));
        let is_by_competitor = name.is_some() && self.is_host_competing();
        self.show_name(
            &Player { id: player.id, name: name.unwrap_or(player.name) },
            is_by_competitor,
        );
        self.broadcasts.resend_roster();
        Ok(())
    }

    fn is_host_competing(&self) -> bool {
        self.state.setup.host.is_some_and(|host| self.state.is_competing(host))
    }

    fn show_name(&mut self, shown: &Player, is_by_competitor: bool) {
        if let Some(frozen) = self.names.for_competitors.as_mut().filter(|_| is_by_competitor) {
            frozen.players.entry(shown.id).and_modify(|name| name.clone_from(&shown.name));
        }
        self.rename_in_chat(shown, is_by_competitor);
        self.series.mark_stale();
        self.people_changed();
    }

    /// For someone who was kicked. The empty name is stored for the pages of past tournaments.
    pub(super) fn erase_name(&mut self, player: PlayerId) {
        self.names.forget(player);
        self.outbox.write().edits.push(TextEdit::PlayerName(player, Some(String::new())));
        self.series.mark_stale();
        self.people_changed();
    }

    /// A person who has a seat number, is here or has spoken, under their own name.
    pub(super) fn person(&self, id: PlayerId) -> Option<Player> {
        let present = self.audience.iter().filter_map(|(_, socket)| socket.player.as_ref());
        let mut others = self.chat.authors().chain(present.map(|it| (it.id, &it.name)));
        let name = self.names.members.get(&id).or_else(|| Some(others.find(|it| it.0 == id)?.1))?;
        Some(Player { id, name: name.clone() })
    }

    /// Everyone whose renaming, ban or deletion would show here.
    pub fn known_players(&self) -> HashSet<PlayerId> {
        let members = self.state.setup.members().map(|(_, member)| member.player);
        let present = self.audience.iter().filter_map(|(_, socket)| socket.token_holder);
        members.chain(present).chain(self.chat.authors().map(|(id, _)| id)).collect()
    }
}

//! The sockets in a room: who each is, what it may do, and what it may see.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

use minefield_game::Millis;
use minefield_game::projection::{Viewer, Visibility};
use minefield_game::state::State;
use minefield_protocol::{Player, PlayerId, Role, Seat, Silence};

use crate::base::data::SocketId;
use crate::base::directives::Directives;
use crate::base::limits;
use crate::delivery::SocketSender;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SocketRole {
    /// Came by the watch link, and can never do more than watch and chat.
    WatchLink,
    Watching,
    /// Holds its player's seat, or waits for one.
    Playing,
    /// Was playing until a newer socket of its player came.
    Superseded,
}

pub struct Socket {
    pub sender: SocketSender,
    pub address: Option<IpAddr>,
    pub player: Option<Player>,
    /// Whose ban or leaving ends it, even if it is incognito and so has no `player`.
    pub token_holder: Option<PlayerId>,
    pub socket_role: SocketRole,
    pub viewer: Viewer,
    /// As last told.
    pub role: Role,
    pub visibility: Visibility,
    pub silence: Option<Silence>,
    pub is_paced: bool,
}

impl Socket {
    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    /// Whether it came by the play link with a token.
    pub fn could_play(&self) -> bool {
        self.player.is_some() && self.socket_role != SocketRole::WatchLink
    }

    /// Brings the role and visibility up to date with the state.
    fn review(&mut self, id: SocketId, state: &State, directives: &Directives) -> SocketChange {
        // The seat may since have been given to a newcomer.
        let is_theirs =
            |&seat: &Seat| state.setup.member(seat).map(|it| it.player) == self.player_id();
        let member =
            self.viewer.member.filter(is_theirs).or_else(|| state.setup.seat_of(self.player_id()?));
        self.viewer.member = member;
        self.viewer.as_player =
            matches!(self.socket_role, SocketRole::Playing | SocketRole::Superseded);
        let seat = member.filter(|&seat| self.viewer.as_player && state.can_play(seat));
        let role = Role {
            seat,
            last_id: member
                .and_then(|seat| state.setup.member(seat))
                .map_or(0, |member| member.last_id),
            waiting: self.socket_role == SocketRole::Playing && seat.is_none(),
        };
        let visibility = Visibility::of(state, &self.viewer);
        let silence = self.player_id().and_then(|player| {
            let is_shut_out = state.setup.locked && member.is_none();
            let muted = state.setup.muted.contains(&player).then_some(Silence::Muted);
            let everywhere = directives.muted.contains(&player).then_some(Silence::MutedOnServer);
            everywhere.or(muted).or(is_shut_out.then_some(Silence::Locked))
        });
        let change = SocketChange {
            socket: id,
            role: (role.seat, role.waiting) != (self.role.seat, self.role.waiting),
            visibility: visibility != self.visibility,
            stopped_competing: self.visibility.competing && !visibility.competing,
            silence: silence != self.silence,
        };
        (self.role, self.visibility, self.silence) = (role, visibility, silence);
        change
    }
}

/// What has changed for one socket.
pub struct SocketChange {
    pub socket: SocketId,
    pub role: bool,
    pub visibility: bool,
    pub stopped_competing: bool,
    pub silence: bool,
}

/// Sockets with one visibility, which get the same bytes.
pub struct Group {
    pub visibility: Visibility,
    pub senders: Arc<[SocketSender]>,
}

pub struct Audience {
    sockets: BTreeMap<SocketId, Socket>,
    /// The one `Playing` socket of each player who has one.
    playing: HashMap<PlayerId, SocketId>,
    left_at: HashMap<Seat, Millis>,
    ready: BTreeSet<Seat>,
    /// Since when there has been a socket that could play, and how many there are.
    attended: Option<(Millis, usize)>,
    /// They say who is muted.
    directives: Arc<Directives>,
    loaded_at: Millis,
    last_left_at: Millis,
    /// Worked out when needed, and dropped when a socket comes, goes or changes visibility.
    groups: Option<Vec<Group>>,
    everyone: Option<Arc<[SocketSender]>>,
}

impl Audience {
    pub fn new(now: Millis) -> Self {
        Self {
            sockets: BTreeMap::new(),
            playing: HashMap::new(),
            left_at: HashMap::new(),
            ready: BTreeSet::new(),
            attended: None,
            directives: Arc::default(),
            loaded_at: now,
            last_left_at: now,
            groups: None,
            everyone: None,
        }
    }

    pub fn len(&self) -> usize {
        self.sockets.len()
    }

    pub fn get(&self, id: SocketId) -> Option<&Socket> {
        self.sockets.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (SocketId, &Socket)> {
        self.sockets.iter().map(|(&id, socket)| (id, socket))
    }

    pub fn playing_socket(&self, player: PlayerId) -> Option<SocketId> {
        self.playing.get(&player).copied()
    }

    /// The players who hold a seat or wait for one, in order of arrival.
    pub fn players(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> = self.playing.iter().map(|(&player, &id)| (id, player)).collect();
        players.sort();
        players.into_iter().map(|(_, player)| player).collect()
    }

    /// When the seat's last socket went. Time before the room was loaded doesn't count.
    pub fn left_at(&self, seat: Seat) -> Millis {
        self.left_at.get(&seat).copied().unwrap_or(self.loaded_at)
    }

    pub fn empty_since(&self) -> Option<Millis> {
        self.sockets.is_empty().then_some(self.last_left_at)
    }

    pub fn attended_since(&self) -> Option<Millis> {
        self.attended.map(|(since, _)| since)
    }

    pub fn add(&mut self, id: SocketId, mut socket: Socket, state: &State, now: Millis) {
        socket.review(id, state, &self.directives);
        if socket.could_play() {
            self.attended.get_or_insert((now, 0)).1 += 1;
        }
        if let (SocketRole::Playing, Some(player)) = (socket.socket_role, socket.player_id()) {
            self.playing.insert(player, id);
        }
        self.sockets.insert(id, socket);
        (self.groups, self.everyone) = (None, None);
    }

    pub fn remove(&mut self, id: SocketId, now: Millis) -> Option<Socket> {
        let socket = self.sockets.remove(&id)?;
        if let (SocketRole::Playing, Some(player)) = (socket.socket_role, socket.player_id()) {
            self.playing.remove(&player);
        }
        if let (SocketRole::Playing | SocketRole::Watching, Some(seat)) =
            (socket.socket_role, socket.viewer.member)
        {
            self.left_at.insert(seat, now);
        }
        if socket.could_play() {
            let rest = self.attended.filter(|&(_, count)| count > 1);
            self.attended = rest.map(|(since, count)| (since, count - 1));
        }
        self.last_left_at = now;
        (self.groups, self.everyone) = (None, None);
        Some(socket)
    }

    pub fn set_socket_role(&mut self, id: SocketId, socket_role: SocketRole) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        let Some(player) = socket.player_id() else { return };
        if socket.socket_role == SocketRole::Playing {
            self.playing.remove(&player);
        }
        if socket_role == SocketRole::Playing {
            self.playing.insert(player, id);
        }
        socket.socket_role = socket_role;
    }

    pub fn is_ready(&self, seat: Seat) -> bool {
        self.ready.contains(&seat)
    }

    pub fn set_ready(&mut self, seat: Seat, is_ready: bool) {
        match is_ready {
            true => self.ready.insert(seat),
            false => self.ready.remove(&seat),
        };
    }

    pub fn clear_ready(&mut self) {
        self.ready.clear();
    }

    pub fn set_follow(&mut self, id: SocketId, seats: Vec<Seat>, state: &State) {
        if let Some(socket) = self.sockets.get_mut(&id) {
            socket.viewer.follow = Some(seats);
            socket.review(id, state, &self.directives);
            self.groups = None;
        }
    }

    pub fn rename(&mut self, renamed: &Player) {
        let players = self.sockets.values_mut().filter_map(|socket| socket.player.as_mut());
        players
            .filter(|player| player.id == renamed.id)
            .for_each(|player| *player = renamed.clone());
    }

    /// Gives the sockets that the new directives change.
    pub fn follow(&mut self, directives: Arc<Directives>, state: &State) -> Vec<SocketChange> {
        self.directives = directives;
        self.review(state)
    }

    /// Brings every socket up to date with the state, and gives those that changed.
    pub fn review(&mut self, state: &State) -> Vec<SocketChange> {
        let changes =
            self.sockets.iter_mut().map(|(&id, socket)| socket.review(id, state, &self.directives));
        let changes: Vec<SocketChange> =
            changes.filter(|change| change.role || change.visibility || change.silence).collect();
        if changes.iter().any(|change| change.visibility) {
            self.groups = None;
        }
        changes
    }

    /// Writing to a socket is the cost of an event, so a crowd of spectators gets several in each
    /// write.
    pub fn pace_spectators(&mut self) {
        let is_crowded = self.sockets.len() >= limits::CROWD_SOCKETS;
        for socket in self.sockets.values_mut() {
            let is_paced = is_crowded && socket.role.seat.is_none();
            if std::mem::replace(&mut socket.is_paced, is_paced) != is_paced {
                socket.sender.set_paced(is_paced);
            }
        }
    }

    pub fn groups(&mut self) -> &[Group] {
        self.groups.get_or_insert_with(|| {
            let mut by_visibility: BTreeMap<&Visibility, Vec<SocketSender>> = BTreeMap::new();
            for socket in self.sockets.values() {
                by_visibility.entry(&socket.visibility).or_default().push(socket.sender.clone());
            }
            let group = |(visibility, senders): (&Visibility, Vec<_>)| Group {
                visibility: visibility.clone(),
                senders: senders.into(),
            };
            by_visibility.into_iter().map(group).collect()
        })
    }

    /// The sockets of competitors, or those of everyone else.
    pub fn side(&self, competing: bool) -> Arc<[SocketSender]> {
        let sockets =
            self.sockets.values().filter(|socket| socket.visibility.competing == competing);
        sockets.map(|socket| socket.sender.clone()).collect()
    }

    pub fn everyone(&mut self) -> &Arc<[SocketSender]> {
        self.everyone.get_or_insert_with(|| {
            self.sockets.values().map(|socket| socket.sender.clone()).collect()
        })
    }
}

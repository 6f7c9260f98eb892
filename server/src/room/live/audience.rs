//! The sockets in a room: who each is, what it may do, and what it may see.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use minefield_protocol::{Player, PlayerId, Role, Seat};
use serde::{Deserialize, Serialize};

use crate::clock::Millis;
use crate::limits;
use crate::room::outlet::Outlet;
use crate::room::projection::{Sight, Viewer};
use crate::room::state::State;

/// Rises with each socket, so that ids also give the order of arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SocketId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// Came by the watch link, and can never do more than watch and chat.
    Outside,
    Watching,
    /// Holds its player's seat, or waits for one.
    Playing,
    /// Was playing until a newer socket of its player came.
    Superseded,
}

pub struct Socket {
    pub outlet: Outlet,
    pub player: Option<Player>,
    pub stance: Stance,
    pub viewer: Viewer,
    /// As last told.
    pub role: Role,
    pub sight: Sight,
    pub pace_ms: u32,
}

impl Socket {
    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    /// Brings the role and sight up to date with the state.
    fn review(&mut self, id: SocketId, state: &State) -> Shift {
        let member = self.viewer.member.or_else(|| state.table.seat_of(self.player_id()?));
        self.viewer.member = member;
        self.viewer.as_player = matches!(self.stance, Stance::Playing | Stance::Superseded);
        let seat = member.filter(|&seat| self.viewer.as_player && state.can_play(seat));
        let role = Role {
            seat,
            last_id: member
                .and_then(|seat| state.table.member(seat))
                .map_or(0, |member| member.last_id),
            waiting: self.stance == Stance::Playing && seat.is_none(),
        };
        let sight = Sight::of(state, &self.viewer);
        let shift = Shift {
            socket: id,
            role: (role.seat, role.waiting) != (self.role.seat, self.role.waiting),
            sight: sight != self.sight,
            stopped_competing: self.sight.competing && !sight.competing,
        };
        (self.role, self.sight) = (role, sight);
        shift
    }
}

/// What has changed for one socket.
pub struct Shift {
    pub socket: SocketId,
    pub role: bool,
    pub sight: bool,
    pub stopped_competing: bool,
}

/// Sockets with one sight, which get the same bytes.
pub struct Group {
    pub sight: Sight,
    pub outlets: Arc<[Outlet]>,
}

pub struct Audience {
    sockets: BTreeMap<SocketId, Socket>,
    /// The one `Playing` socket of each player who has one.
    playing: HashMap<PlayerId, SocketId>,
    left_at: HashMap<Seat, Millis>,
    loaded_at: Millis,
    last_left_at: Millis,
    /// Worked out when needed, and dropped when a socket comes, goes or changes sight.
    groups: Option<Vec<Group>>,
    everyone: Option<Arc<[Outlet]>>,
}

impl Audience {
    pub fn new(now: Millis) -> Self {
        Self {
            sockets: BTreeMap::new(),
            playing: HashMap::new(),
            left_at: HashMap::new(),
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

    pub fn add(&mut self, id: SocketId, mut socket: Socket, state: &State) {
        socket.review(id, state);
        if let (Stance::Playing, Some(player)) = (socket.stance, socket.player_id()) {
            self.playing.insert(player, id);
        }
        self.sockets.insert(id, socket);
        (self.groups, self.everyone) = (None, None);
    }

    pub fn remove(&mut self, id: SocketId, now: Millis) -> Option<Socket> {
        let socket = self.sockets.remove(&id)?;
        if let (Stance::Playing, Some(player)) = (socket.stance, socket.player_id()) {
            self.playing.remove(&player);
        }
        if let (Stance::Playing | Stance::Watching, Some(seat)) =
            (socket.stance, socket.viewer.member)
        {
            self.left_at.insert(seat, now);
        }
        self.last_left_at = now;
        (self.groups, self.everyone) = (None, None);
        Some(socket)
    }

    pub fn set_stance(&mut self, id: SocketId, stance: Stance) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        let Some(player) = socket.player_id() else { return };
        if socket.stance == Stance::Playing {
            self.playing.remove(&player);
        }
        if stance == Stance::Playing {
            self.playing.insert(player, id);
        }
        socket.stance = stance;
    }

    pub fn set_follow(&mut self, id: SocketId, seats: Vec<Seat>, state: &State) {
        if let Some(socket) = self.sockets.get_mut(&id) {
            socket.viewer.follow = Some(seats);
            socket.review(id, state);
            self.groups = None;
        }
    }

    pub fn rename(&mut self, renamed: &Player) {
        let players = self.sockets.values_mut().filter_map(|socket| socket.player.as_mut());
        players
            .filter(|player| player.id == renamed.id)
            .for_each(|player| *player = renamed.clone());
    }

    /// Brings every socket up to date with the state, and gives those that changed.
    pub fn review(&mut self, state: &State) -> Vec<Shift> {
        let shifts = self.sockets.iter_mut().map(|(&id, socket)| socket.review(id, state));
        let shifts: Vec<Shift> = shifts.filter(|shift| shift.role || shift.sight).collect();
        if shifts.iter().any(|shift| shift.sight) {
            self.groups = None;
        }
        shifts
    }

    /// Writing to a socket is the cost of an event, so a crowd of spectators gets several in each
    /// write. The pace rises in steps, as changing it means telling every one of them.
    pub fn pace_spectators(&mut self) {
        const SOCKETS_A_STEP: usize = 250;
        const STEP_MS: u32 = 25;
        let crowd_pace_ms =
            limits::SPECTATOR_PACE_MS.min((self.sockets.len() / SOCKETS_A_STEP) as u32 * STEP_MS);
        for socket in self.sockets.values_mut() {
            let pace_ms = if socket.role.seat.is_some() { 0 } else { crowd_pace_ms };
            if std::mem::replace(&mut socket.pace_ms, pace_ms) != pace_ms {
                socket.outlet.set_pace(pace_ms);
            }
        }
    }

    pub fn groups(&mut self) -> &[Group] {
        self.groups.get_or_insert_with(|| {
            let mut by_sight: BTreeMap<&Sight, Vec<Outlet>> = BTreeMap::new();
            for socket in self.sockets.values() {
                by_sight.entry(&socket.sight).or_default().push(socket.outlet.clone());
            }
            let group = |(sight, outlets): (&Sight, Vec<_>)| Group {
                sight: sight.clone(),
                outlets: outlets.into(),
            };
            by_sight.into_iter().map(group).collect()
        })
    }

    pub fn everyone(&mut self) -> &Arc<[Outlet]> {
        self.everyone.get_or_insert_with(|| {
            self.sockets.values().map(|socket| socket.outlet.clone()).collect()
        })
    }
}

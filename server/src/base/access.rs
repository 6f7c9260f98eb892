//! Who may use each route and each socket op. A route that isn't named here is refused to everyone.
//!
//! These rules go by who is asking. What also depends on a room or a game, such as who its host is
//! or whether its layout is still a secret, is checked there as well.

use minefield_protocol::{Access, ClientMessage, ErrorCode, PlayerId, Refusal, ServerRole};

/// Who may use a route. Wherever a token is needed, a banned player's is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteRule {
    Anyone,
    /// Anyone on an open server, and players on a private one.
    Readers,
    /// Readers, and anyone while room links count as invites.
    RoomGuests,
    /// The same, and anyone whose link is the room's watch link.
    RoomViewers,
    Players,
    Moderators,
    Admins,
}

/// `path` is as the OpenAPI document has it.
pub fn route_rule(method: &str, path: &str) -> Option<RouteRule> {
    use RouteRule::*;
    Some(match (method, path.strip_prefix("/api/v1").unwrap_or(path)) {
        ("GET", "/healthz" | "/readyz" | "/metrics" | "/openapi.json")
        | ("GET", "/server" | "/server/settings")
        | ("POST", "/server/origin-check")
        // These check a secret of their own: an invite, a code or the cookie.
        | ("POST", "/players" | "/invites/check" | "/tokens")
        | ("POST", "/sign-in" | "/sign-in/finish")
        | ("GET", "/browser/player")
        // The token comes in `join`, where `visitor_rule` applies.
        | ("GET", "/rooms/{id}/ws") => Anyone,

        ("GET", "/rooms" | "/tournaments/{id}" | "/players/{id}" | "/players/{id}/games")
        | ("GET", "/players/{id}/habits" | "/players/{id}/solo/bests" | "/players/{id}/solo/trend")
        | ("GET", "/daily" | "/daily/{date}" | "/results")
        | ("GET", "/daily/{date}/leaderboard" | "/daily/{date}/histogram")
        | ("GET", "/leaderboards/solo" | "/leaderboards/teams")
        | ("GET", "/leaderboards/pairs" | "/leaderboards/runs" | "/leaderboards/ratings")
        | ("GET", "/games/{id}" | "/games/{id}/review" | "/games/{id}/odds" | "/games/{id}/export")
        | ("GET", "/picture")
        | ("POST", "/analysis")
        | ("POST", "/layouts") => Readers,

        ("GET", "/challenges/{id}" | "/games/{id}/ghost") => Readers,
        ("PUT", "/games/{id}/pointer")
        | ("POST", "/games/{id}/challenge" | "/challenges/{id}/attempts") => Players,

        // Each of a club's routes also has a `ClubRule`.
        ("GET", "/clubs/{id}" | "/clubs/{id}/tournaments")
        | ("GET", "/clubs/{id}/league" | "/clubs/{id}/champions")
        | ("POST", "/clubs/{id}/invite/check") => Readers,
        ("GET", "/players/me/clubs")
        | ("POST", "/clubs" | "/clubs/{id}/invite" | "/clubs/{id}/members" | "/clubs/{id}/rooms")
        | ("PATCH" | "DELETE", "/clubs/{id}")
        | ("PUT" | "DELETE", "/clubs/{id}/members/{player}") => Players,

        ("GET", "/codes/{code}" | "/rooms/{id}/code") => RoomGuests,
        ("GET", "/rooms/{id}") => RoomViewers,

        ("GET" | "PATCH" | "DELETE", "/players/me")
        | ("GET" | "POST", "/players/me/recovery-code")
        | ("GET", "/players/me/data" | "/players/me/rooms" | "/players/me/agenda")
        | ("GET" | "DELETE", "/players/me/tokens")
        | ("DELETE", "/players/me/tokens/{id}")
        | ("GET", "/players/me/achievements/{game}")
        | ("POST", "/reports")
        | ("GET", "/players/me/learning")
        | ("PUT", "/players/me/lessons/{lesson}")
        | ("POST", "/puzzles" | "/puzzles/{id}/answer" | "/players/me/mistakes")
        | ("PUT", "/browser/player")
        | ("POST", "/players/me/invite" | "/rooms" | "/quick-races" | "/daily/attempts")
        | ("POST" | "DELETE", "/rooms/{id}/code") => Players,

        ("POST", "/replays") | ("GET", "/players/me/replays") | ("DELETE", "/replays/{id}") => Players,

        // A club's are for its owner and deputies, and the server's for admins.
        ("GET" | "POST", "/clubs/{id}/webhooks")
        | ("PATCH" | "DELETE", "/webhooks/{id}")
        | ("POST", "/webhooks/{id}/test")
        | ("GET", "/webhooks/{id}/deliveries") => Players,
        ("GET" | "POST", "/admin/webhooks") => Admins,

        ("GET", "/admin/figures" | "/admin/players" | "/admin/rooms" | "/admin/reports")
        | ("GET", "/admin/results" | "/admin/results/{id}/evidence")
        | ("PATCH", "/admin/players/{id}/name")
        | ("POST", "/admin/players/{id}/mute" | "/admin/players/{id}/unmute")
        | ("POST", "/admin/results/{id}/remove" | "/admin/results/{id}/clear")
        | ("POST", "/admin/rooms/{id}/close" | "/admin/reports/{id}/remove-message")
        | ("POST", "/admin/reports/{id}/uphold" | "/admin/reports/{id}/dismiss") => Moderators,

        ("GET" | "POST", "/invites")
        | ("POST", "/invites/{id}/withdraw")
        | ("POST", "/admin/players/{id}/ban" | "/admin/players/{id}/unban")
        | ("PUT", "/admin/players/{id}/role")
        | ("PATCH", "/admin/settings")
        | ("GET" | "PUT", "/admin/blocked-words")
        | ("GET", "/admin/audit") => Admins,

        _ => return None,
    })
}

/// Who may `join` a room with no token.
pub fn visitor_rule(by_watch_link: bool) -> RouteRule {
    if by_watch_link { RouteRule::Anyone } else { RouteRule::RoomGuests }
}

/// Who may send an op, among those who have joined a room. A server role gives no rights there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpRule {
    Viewers,
    /// Those with a token, by either link.
    Talkers,
    /// Those with a token and the play link.
    Entrants,
    Seated,
    /// Whoever the room's policy allows, which in a hosted room is its host.
    Host,
}

pub fn op_rule(message: &ClientMessage, sender: Option<PlayerId>) -> OpRule {
    use ClientMessage::*;
    match message {
        Join(_) | Sync | Echo { .. } | Follow { .. } => OpRule::Viewers,
        Chat { .. } => OpRule::Talkers,
        Sit | Stand => OpRule::Entrants,
        Team { player: Some(player), .. } if Some(*player) != sender => OpRule::Host,
        Reveal(_) | Chord(_) | Flag(_) | Question(_) | Clear(_) | Bomb(_) => OpRule::Seated,
        Resign | Pause { .. } | Hint { .. } | Undo | UndoSeen { .. } | GiveUp => OpRule::Seated,
        Ready { .. } | Team { .. } | Cursor { .. } | Ping { .. } => OpRule::Seated,
        Start | End | Configure { .. } | EndTournament | EndRun => OpRule::Host,
        ShuffleTeams { .. } | ResetScores | AddBot { .. } | Presenter { .. } => OpRule::Host,
        Kick { .. } | Lock { .. } | LockWatching { .. } | HandOver { .. } => OpRule::Host,
        RenameRoom { .. } | RenamePlayer { .. } | Mute { .. } | DeleteMessage { .. } => {
            OpRule::Host
        }
    }
}

impl RouteRule {
    /// Its name in the OpenAPI document.
    pub fn name(self) -> &'static str {
        match self {
            Self::Anyone => "anyone",
            Self::Readers => "readers",
            Self::RoomGuests => "room_guests",
            Self::RoomViewers => "room_viewers",
            Self::Players => "players",
            Self::Moderators => "moderators",
            Self::Admins => "admins",
        }
    }

    /// The least role that it takes, or none if it needs no player.
    pub fn least_role(self, access: Access) -> Option<ServerRole> {
        match (self, access) {
            (Self::Anyone, _)
            | (Self::Readers | Self::RoomGuests | Self::RoomViewers, Access::Open) => None,
            (Self::Readers | Self::RoomGuests | Self::RoomViewers | Self::Players, _) => {
                Some(ServerRole::Guest)
            }
            (Self::Moderators, _) => Some(ServerRole::Moderator),
            (Self::Admins, _) => Some(ServerRole::Admin),
        }
    }

    /// What to tell someone who has no token, or too low a role.
    pub fn refusal(self) -> Refusal {
        const HEADER: &str = "needs the header Authorization: Bearer TOKEN";
        match self {
            Self::Admins => Refusal::new(ErrorCode::NotAllowed, "only an admin can do that"),
            Self::Moderators => {
                Refusal::new(ErrorCode::NotAllowed, "only a moderator or an admin can do that")
            }
            Self::Readers | Self::RoomGuests | Self::RoomViewers => {
                Refusal::new(ErrorCode::BadToken, format!("on a private server, this {HEADER}"))
            }
            Self::Anyone | Self::Players => {
                Refusal::new(ErrorCode::BadToken, format!("this {HEADER}"))
            }
        }
    }
}

pub fn invite_required() -> Refusal {
    Refusal::new(ErrorCode::InviteRequired, "this server is private: ask its admin for an invite")
}

pub fn sign_in_required() -> Refusal {
    Refusal::new(ErrorCode::SignInRequired, "this server is private: sign in on its home page")
}

/// What to tell someone who has no player, and needs one.
pub fn way_in(access: Access) -> Refusal {
    if access == Access::Oidc { sign_in_required() } else { invite_required() }
}

pub fn dead_invite() -> Refusal {
    let message = "this invite is mistyped, used up, expired or withdrawn: ask for another";
    Refusal::new(ErrorCode::InviteRequired, message)
}

/// Otherwise a moderator could lift their own mute, clear their own result or silence an admin.
pub fn check_rank(actor: ServerRole, target: ServerRole) -> Result<(), Refusal> {
    if actor == ServerRole::Admin || target < ServerRole::Moderator {
        return Ok(());
    }
    Err(Refusal::new(ErrorCode::NotAllowed, "only an admin can do that to a moderator or an admin"))
}

pub fn last_admin() -> Refusal {
    let message = "this is the server's last admin: make someone else an admin first";
    Refusal::new(ErrorCode::LastAdmin, message)
}

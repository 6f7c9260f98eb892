//! Identifiers, each with its own type so that they can't be mixed up.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

macro_rules! id {
    ($(#[$attribute:meta])* $name:ident($inner:ty)) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = <$inner as FromStr>::Err;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    };
}

id! {
    /// A player's public identifier in the API. It can't be used to act as them. A bot account's
    /// is a version 8 UUID.
    #[derive(Copy)]
    PlayerId(Uuid)
}

impl PlayerId {
    /// The UUID version of a bot account's id. Everyone else's is 4.
    pub const BOT_VERSION: usize = 8;

    /// Whether this player signed up as a bot. It is part of the id, so whatever shows a player can
    /// label them with no lookup, and an account can never change sides.
    pub fn is_bot(self) -> bool {
        self.0.get_version_num() == Self::BOT_VERSION
    }
}

id! {
    /// One of a player's devices. It can't be used to act as them.
    DeviceId(String)
}

id! {
    /// One game. It is unguessable, and is the link to the game's record.
    #[derive(Copy)]
    GameId(Uuid)
}

id! {
    /// One challenge. It is the link to its page, and gives no way to its game's record.
    #[derive(Copy)]
    ChallengeId(Uuid)
}

id! {
    /// The unguessable part of a room's link, for playing or for watching.
    RoomId(String)
}

id! {
    /// One thing that has been reported to the moderators.
    #[derive(Copy)]
    ReportId(Uuid)
}

id! {
    /// A player's number in a room. A room that has seen very many players uses numbers again.
    #[derive(Copy)]
    Seat(u16)
}

id! {
    /// A puzzle that one player was given.
    #[derive(Copy)]
    PuzzleId(Uuid)
}

id! {
    /// A position in a room's log, whose first entry is 1.
    #[derive(Copy, Default)]
    Seq(u64)
}

id! {
    /// A team's number in a room, from 0.
    #[derive(Copy)]
    Team(u8)
}

id! {
    /// One club. It is the link to its page, and gives no way to join it.
    #[derive(Copy)]
    ClubId(Uuid)
}

id! {
    /// One webhook, as those who manage it name it.
    #[derive(Copy)]
    WebhookId(Uuid)
}

id! {
    /// One tournament. It is the link to its results, and gives no way into its room.
    #[derive(Copy)]
    TournamentId(Uuid)
}

id! {
    /// One invite, as admins and the audit log name it. It isn't its code.
    #[derive(Copy)]
    InviteId(Uuid)
}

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
    /// A player's public name in the API. It gives no power over them.
    #[derive(Copy)]
    PlayerId(Uuid)
}

id! {
    /// One game. It is unguessable, and is the link to the game's record.
    #[derive(Copy)]
    GameId(Uuid)
}

id! {
    /// The unguessable part of a room's link, for playing or for watching.
    RoomId(String)
}

id! {
    /// A player's number in a room. It is theirs for the room's life.
    #[derive(Copy)]
    Seat(u16)
}

id! {
    /// A position in a room's log, whose first entry is 1.
    #[derive(Copy, Default)]
    Seq(u64)
}

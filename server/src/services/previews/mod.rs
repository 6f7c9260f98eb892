//! What a chat service shows for a link: a title, a line and a picture.
//!
//! The service asks as a stranger and shows the answer to a whole channel, so nothing here takes a
//! viewer, and a board comes only through `replay_access`.

mod boards;
mod painter;
mod words;

use jiff::civil::Date;
use minefield_protocol::{
    ChallengeId, ClubId, GameId, PlayerId, RoomId, Settings, Tournament, TournamentId,
};

pub use self::boards::draw;
pub use self::words::{Preview, describe};
use crate::base::rate_limits::ClientAddress;
use crate::runtime::hub::Hub;
use crate::services::{clubs, dailies};
use crate::store::{Result, Store};

/// A page that has a preview of its own.
pub enum Subject {
    Game(GameId),
    Challenge(ChallengeId),
    Tournament(TournamentId),
    Profile(PlayerId),
    Room(RoomId),
    Club(ClubId),
    /// Today's, unless it has a date.
    Daily(Option<Date>),
    Invite,
}

impl Subject {
    /// `page` is in lower case, with no slash at either end.
    pub fn of(page: &str) -> Option<Self> {
        Some(match page.split_once('/').unwrap_or((page, "")) {
            ("g", id) => Self::Game(id.parse().ok()?),
            ("challenge", id) => Self::Challenge(id.parse().ok()?),
            ("t", id) => Self::Tournament(id.parse().ok()?),
            ("p", id) => Self::Profile(id.parse().ok()?),
            ("r", id) => Self::Room(RoomId(id.to_owned())),
            ("c", id) => Self::Club(id.parse().ok()?),
            ("daily", "") => Self::Daily(None),
            ("daily", date) => Self::Daily(Some(date.parse().ok()?)),
            ("invite", "") => Self::Invite,
            _ => return None,
        })
    }
}

struct RoomHeading {
    name: Option<String>,
    settings: Settings,
    is_watch_link: bool,
}

/// A preview tells a right link from a wrong one, so it shares the limit on guessing them.
async fn find_room(
    store: &Store,
    client: &ClientAddress,
    link: &RoomId,
) -> Result<Option<RoomHeading>> {
    if client.check_may_try_link().is_err() {
        return Ok(None);
    }
    let Some(address) = store.find_room(link).await? else {
        let _ = client.count_wrong_link();
        return Ok(None);
    };
    if clubs::check_room(store, address.key, None).await?.is_err() {
        return Ok(None);
    }
    let (name, settings) = store.room_heading(address.key).await?;
    Ok(settings.map(|settings| RoomHeading { name, settings, is_watch_link: address.id != *link }))
}

/// `None` for one that is for a club's members only.
async fn find_tournament(store: &Store, id: TournamentId) -> Result<Option<Tournament>> {
    if clubs::check_tournament(store, id, None).await?.is_err() {
        return Ok(None);
    }
    store.tournament(id).await
}

/// `None` for a day that has had no daily.
async fn find_day(hub: &Hub, date: Option<Date>) -> Result<Option<Date>> {
    let today = dailies::today(&hub.store, hub.clock.now()).await?.date;
    let date = date.unwrap_or(today);
    Ok((hub.store.first_date().await?..=today).contains(&date).then_some(date))
}

//! Making clubs, and letting in only those whom a club's rules allow.

use minefield_game::calendar::Month;
use minefield_protocol::{Club, ClubId, ClubInvite, ClubOverview, PlayerId, Refusal, TournamentId};

use super::{accounts, dailies};
use crate::base::club_rules::{self, ClubRule, MemberChange};
use crate::base::data::{RoomClub, RoomKey};
use crate::base::entropy;
use crate::runtime::hub::Hub;
use crate::store::{NewClub, Result, SignIn, Store};

/// The club, if `caller` passes `rule` in it.
pub async fn require(
    store: &Store,
    id: ClubId,
    caller: Option<PlayerId>,
    rule: ClubRule,
) -> Result<Result<Club, Refusal>> {
    let club = store.club(id, caller).await?.ok_or_else(club_rules::no_such_club);
    Ok(club.and_then(|club| rule.check(&club).map(|()| club)))
}

/// Refuses an outsider if the room is for a club's members only.
pub async fn check_room(
    store: &Store,
    room: RoomKey,
    caller: Option<PlayerId>,
) -> Result<Result<(), Refusal>> {
    check_guest(store, store.club_of_room(room).await?, caller).await
}

/// Whose token an incognito socket has, if the room needs to know. A bad one is as good as none.
pub async fn incognito_member(
    hub: &Hub,
    room: RoomKey,
    token: Option<String>,
) -> Result<Option<SignIn>> {
    match token {
        Some(token) if check_room(&hub.store, room, None).await?.is_err() => {
            Ok(accounts::authenticate(hub, &token).await?.ok())
        }
        _ => Ok(None),
    }
}

/// Refuses an outsider if the tournament is for a club's members only.
pub async fn check_tournament(
    store: &Store,
    id: TournamentId,
    caller: Option<PlayerId>,
) -> Result<Result<(), Refusal>> {
    check_guest(store, store.club_of_tournament(id).await?, caller).await
}

async fn check_guest(
    store: &Store,
    club: Option<RoomClub>,
    caller: Option<PlayerId>,
) -> Result<Result<(), Refusal>> {
    let Some(club) = club.filter(|club| club.members_only) else { return Ok(Ok(())) };
    Ok(require(store, club.id, caller, ClubRule::Members).await?.map(drop))
}

pub async fn create(
    hub: &Hub,
    owner: PlayerId,
    name: String,
    public: bool,
) -> Result<Result<ClubInvite, Refusal>> {
    let (id, invite, now) = (ClubId(entropy::uuid()), entropy::invite_code(), hub.clock.now());
    let first_month = Month::of(dailies::today(&hub.store, now).await?.date);
    let invite_hash = entropy::recovery_hash(&invite);
    let club = NewClub { id, name, public, owner, invite_hash, first_month };
    Ok(hub.store.create_club(&club, now).await?.map(|()| ClubInvite { id, invite }))
}

/// The club's earlier invite stops working.
pub async fn renew_invite(store: &Store, id: ClubId) -> Result<ClubInvite> {
    let invite = entropy::invite_code();
    store.set_club_invite(id, &entropy::recovery_hash(&invite)).await?;
    Ok(ClubInvite { id, invite })
}

/// Someone who leaves is also put out of the club's rooms that are for members only.
pub async fn change_member(
    hub: &Hub,
    club: ClubId,
    by: PlayerId,
    player: PlayerId,
    change: MemberChange,
) -> Result<Result<(), Refusal>> {
    let outcome = hub.store.change_member(club, by, player, change).await?;
    hub.player_changes.catch_up(&hub.store).await;
    Ok(outcome)
}

pub async fn overview(hub: &Hub, club: Club) -> Result<ClubOverview> {
    let (store, now) = (&hub.store, hub.clock.now());
    let today = dailies::today(store, now).await?.date;
    let (members, bests) =
        tokio::try_join!(store.club_members(club.id, today), store.recent_bests(club.id))?;
    // A listing holds the room's links.
    let rooms = match club.role {
        Some(_) => store.open_club_rooms(club.id, now).await?,
        None => Vec::new(),
    };
    Ok(ClubOverview { club, today: today.to_string(), members, rooms, bests })
}

//! Who may do what within a club. A route checks these after its rule in [`super::access`].

use minefield_protocol::{Club, ClubRole, ErrorCode, Refusal};

use super::limits;

/// A role on the server gives no rights here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubRule {
    /// Members, and anyone if the club is public.
    Readers,
    Members,
    /// Deputies and the owner.
    Deputies,
    Owner,
}

impl ClubRule {
    pub fn check(self, club: &Club) -> Result<(), Refusal> {
        if self == Self::Readers && club.public { Ok(()) } else { self.check_role(club.role) }
    }

    fn check_role(self, role: Option<ClubRole>) -> Result<(), Refusal> {
        match (self, role.ok_or_else(members_only)?) {
            (Self::Deputies, ClubRole::Member) => {
                Err(not_allowed("only the club's owner or a deputy can do that"))
            }
            (Self::Owner, ClubRole::Member | ClubRole::Deputy) => {
                Err(not_allowed("only the club's owner can do that"))
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberChange {
    Remove,
    SetRole(ClubRole),
}

impl MemberChange {
    /// Whether someone whose role is `by` may do this to someone whose role is `to`.
    pub fn check(
        self,
        by: Option<ClubRole>,
        to: Option<ClubRole>,
        is_to_self: bool,
    ) -> Result<(), Refusal> {
        let rule = match (self, to) {
            (Self::Remove, _) if is_to_self => ClubRule::Members,
            (Self::Remove, None | Some(ClubRole::Member)) => ClubRule::Deputies,
            _ => ClubRule::Owner,
        };
        rule.check_role(by)?;
        match to {
            None => Err(Refusal::new(ErrorCode::NotFound, "no member of this club has this id")),
            Some(ClubRole::Owner) if self != Self::SetRole(ClubRole::Owner) => {
                Err(not_allowed("a club needs an owner: hand it on first, or delete it"))
            }
            Some(_) => Ok(()),
        }
    }
}

fn not_allowed(message: &str) -> Refusal {
    Refusal::new(ErrorCode::NotAllowed, message)
}

pub fn members_only() -> Refusal {
    Refusal::new(ErrorCode::MembersOnly, "this is for a club's members: ask for its invite link")
}

pub fn no_such_club() -> Refusal {
    Refusal::new(ErrorCode::NotFound, "no club has this id")
}

pub fn bad_invite() -> Refusal {
    let message = "this invite is mistyped, or the club has renewed it: ask for the new one";
    Refusal::new(ErrorCode::BadClubInvite, message)
}

pub fn club_full() -> Refusal {
    let message = format!("a club has at most {} members", limits::CLUB_MEMBERS);
    Refusal::new(ErrorCode::ClubFull, message).with_most(limits::CLUB_MEMBERS)
}

pub fn too_many_clubs() -> Refusal {
    let message = format!("a player is in at most {} clubs: leave one", limits::CLUBS_OF_PLAYER);
    Refusal::new(ErrorCode::TooManyClubs, message).with_most(limits::CLUBS_OF_PLAYER)
}

//! Which player someone is, once the provider has vouched for their account.

use minefield_protocol::{
    Access, ErrorCode, FinishedSignIn, LeftBehind, LinkedAccount, NewPlayer, Player, Refusal,
};

use super::OidcConfig;
use super::admission::Claims;
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::base::{entropy, limits, text};
use crate::room::banned;
use crate::runtime::hub::Hub;
use crate::services::accounts;
use crate::store::{Arrival, Claimant, Result};

/// The browser that is signing in.
pub struct Visitor<'a> {
    pub address: &'a ClientAddress,
    /// The player that it already has, with their token.
    pub player: Option<(&'a Player, &'a str)>,
    /// For a new player, if none of the provider's names will do.
    pub spare_name: &'a str,
}

/// The account's player if it has one, or else the visitor's own, or else a new one. Two players
/// are never merged: each may have played the same daily, or raced the other.
pub async fn arrive(
    hub: &Hub,
    config: &OidcConfig,
    access: Access,
    claims: &Claims,
    visitor: Visitor<'_>,
) -> Result<Result<FinishedSignIn, Refusal>> {
    let account = LinkedAccount {
        issuer: config.issuer.clone(),
        subject: claims.subject.clone(),
        label: label(claims),
        linked_at_ms: hub.clock.now(),
    };
    let token = entropy::token();
    let token_hash = entropy::hash(&token);
    let claimant = visitor.player.map_or(Claimant::Nobody, |(it, _)| Claimant::Existing(it));
    let mut arrival = hub.store.arrive(&account, claimant, &token_hash).await?;
    // On a server that needs invites, an account finds its player but never makes a new one.
    if matches!(arrival, Arrival::Unknown) && access != Access::Invite {
        let player = match new_player(hub, claims, &visitor) {
            Ok(player) => player,
            Err(refusal) => return Ok(Err(refusal)),
        };
        arrival = hub.store.arrive(&account, Claimant::New(&player), &token_hash).await?;
    }
    let (Player { id, name }, token, left_behind) = match (arrival, visitor.player) {
        (Arrival::Caller(player), Some((_, own_token))) => (player, own_token.to_owned(), None),
        (Arrival::Other(player), Some((guest, _))) => {
            (player, token, left_behind(hub, config, guest).await?)
        }
        (Arrival::Caller(player) | Arrival::Other(player), None) => (player, token, None),
        (Arrival::Banned, _) => return Ok(Err(banned())),
        (Arrival::Unknown, _) => {
            let message = "no player here has this account: accept an invite first, then sign in";
            return Ok(Err(Refusal::new(ErrorCode::InviteRequired, message)));
        }
    };
    Ok(Ok(FinishedSignIn { player: NewPlayer { id, name, token }, left_behind }))
}

fn new_player(hub: &Hub, claims: &Claims, visitor: &Visitor<'_>) -> Result<Player, Refusal> {
    let offered = ["name", "given_name", "preferred_username"].map(|claim| claims.text(claim));
    // Names are public, and some providers fill these claims with the email address.
    let mut offered = offered.into_iter().flatten().filter(|name| !name.contains('@'));
    let check = |name: &str| {
        let name = text::clean(name, &limits::NAME)?;
        hub.check_words(&name).map(|()| name)
    };
    let name = match offered.find_map(|name| check(name).ok()) {
        Some(name) => name,
        None => check(visitor.spare_name)?,
    };
    visitor.address.spend(Budget::Players)?;
    Ok(Player { id: entropy::player_id(), name })
}

fn label(claims: &Claims) -> String {
    let known_as = ["email", "preferred_username", "name"].map(|claim| claims.text(claim));
    let mut known_as = known_as.into_iter().flatten();
    let label = known_as.find_map(|text| text::clean(text, &limits::ACCOUNT_LABEL).ok());
    label.unwrap_or_else(|| claims.subject.clone())
}

/// The player that the browser had before, unless they have an account to sign in with again.
async fn left_behind(hub: &Hub, config: &OidcConfig, guest: &Player) -> Result<Option<LeftBehind>> {
    if accounts::signed_in_as(hub, Some(config), guest.id).await?.is_some() {
        return Ok(None);
    }
    let totals = hub.store.player_totals(guest.id).await?;
    Ok(totals.map(|(name, _, games, _)| LeftBehind { name, games }))
}

//! Signing in, and the changes to a player that their rooms must hear of.

use minefield_protocol::{Account, DeviceId, ErrorCode, Player, PlayerId, Refusal};

use super::oidc::OidcConfig;
use crate::base::entropy;
use crate::room::banned;
use crate::runtime::hub::Hub;
use crate::store::{Act, Result, Sanction, SignIn};

pub async fn authenticate(hub: &Hub, token: &str) -> Result<Result<SignIn, Refusal>> {
    Ok(match hub.store.sign_in(&entropy::hash(token), hub.clock.now()).await? {
        Some(account) if account.is_banned => Err(banned()),
        Some(account) => Ok(account),
        None => Err(Refusal::new(
            ErrorCode::BadToken,
            "no player has this token: POST /api/v1/players for one",
        )),
    })
}

/// The label of the player's account at the server's present provider.
pub async fn signed_in_as(
    hub: &Hub,
    provider: Option<&OidcConfig>,
    player: PlayerId,
) -> Result<Option<String>> {
    let Some(provider) = provider else { return Ok(None) };
    let account = hub.store.linked_account(player).await?;
    Ok(account.filter(|it| it.issuer == provider.issuer()).map(|it| it.label))
}

/// Gives `false` if the player has no such device.
pub async fn sign_out(hub: &Hub, player: PlayerId, device: &DeviceId) -> Result<bool> {
    let was_found = hub.store.sign_out(player, device, hub.clock.now()).await?;
    hub.device_sockets.close_signed_out(&hub.store, hub.clock.now()).await;
    Ok(was_found)
}

pub async fn sign_out_others(hub: &Hub, caller: &SignIn) -> Result<()> {
    hub.store.sign_out_others(caller, hub.clock.now()).await?;
    hub.device_sockets.close_signed_out(&hub.store, hub.clock.now()).await;
    Ok(())
}

pub async fn rename(hub: &Hub, player: &Player) -> Result<Result<(), Refusal>> {
    let outcome = hub.store.rename_player(player).await?;
    hub.player_changes.catch_up(&hub.store).await;
    Ok(outcome)
}

pub async fn delete(hub: &Hub, player: PlayerId) -> Result<Result<(), Refusal>> {
    let outcome = hub.store.delete_player(player).await?;
    hub.player_changes.catch_up(&hub.store).await;
    Ok(outcome)
}

pub async fn moderate(
    hub: &Hub,
    player: PlayerId,
    sanction: &Sanction,
    act: &Act,
) -> Result<Result<Account, Refusal>> {
    let outcome = hub.store.moderate(player, sanction, act).await?;
    hub.catch_up().await;
    Ok(outcome)
}

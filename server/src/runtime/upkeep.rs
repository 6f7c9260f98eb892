//! Background jobs. Every process on a database runs them all, and they are safe to run together.

use std::sync::Arc;

use minefield_game::Millis;

use super::census;
use super::hub::Hub;
use crate::base::limits;
use crate::store::StoreError;

pub fn start(hub: &Arc<Hub>) {
    let first_sweep = hub.clock.monotonic_ms() + limits::FIRST_SWEEP_MS;
    hub.spawn_background(follow_players(hub.clone()));
    hub.spawn_background(sweep(hub.clone(), first_sweep));
    hub.spawn_background(census::answer_others(hub.clone()));
}

/// Brings other processes' directives and changes to players to the rooms and sockets, and
/// notes who has been here.
async fn follow_players(hub: Arc<Hub>) {
    loop {
        let began = hub.clock.monotonic_ms();
        hub.catch_up().await;
        let (store, now) = (&hub.store, hub.clock.now());
        hub.device_sockets.close_signed_out(store, now).await;
        // The time is read again, as a token may have been used during the waits above.
        let saved = store.save_visits(now).await.and(store.save_token_uses(hub.clock.now()).await);
        if let Err(error) = saved {
            tracing::warn!(%error, "couldn't note who has visited");
        }
        hub.clock.clone().sleep_until(began + limits::PLAYER_CHANGES_MS).await;
    }
}

async fn sweep(hub: Arc<Hub>, mut due: Millis) {
    loop {
        hub.clock.clone().sleep_until(due).await;
        due = hub.clock.monotonic_ms() + limits::SWEEP_MS;
        if let Err(error) = sweep_once(&hub, hub.clock.now()).await {
            tracing::warn!(%error, "couldn't delete what has expired");
        }
    }
}

async fn sweep_once(hub: &Hub, now: Millis) -> Result<(), StoreError> {
    let store = &hub.store;
    store.keep_rooms(&hub.room_keys(), now).await?;
    store.save_visits(now).await?;
    let chat = store.delete_chat_before(now - limits::CHAT_KEPT_MS).await?;
    let rooms = store.delete_rooms_unused_since(now - limits::ROOM_KEPT_MS).await?;
    let guests = store.delete_guests_unseen_since(now - limits::GUEST_KEPT_MS).await?;
    store.sweep_log().await?;
    let games = store.delete_expired_games(now).await?;
    store.delete_old_player_changes().await?;
    store.delete_tokens_signed_out_before(now - limits::SIGN_OUT_KEPT_MS).await?;
    store.delete_feed_before(now - limits::FEED_KEPT_MS).await?;
    store.delete_deliveries_before(now - limits::DELIVERY_KEPT_MS).await?;
    store.delete_expired_codes(now).await?;
    store.delete_invites_expired_before(now - limits::INVITE_KEPT_MS).await?;
    store.delete_reports_before(now - limits::REPORT_KEPT_MS).await?;
    store.delete_audit_before(now - limits::AUDIT_KEPT_MS).await?;
    if chat + rooms + guests + games > 0 {
        tracing::info!(chat, rooms, guests, games, "deleted what has expired");
    }
    Ok(())
}

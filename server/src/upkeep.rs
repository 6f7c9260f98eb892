//! The server's chores. Every process on a database does them all, and none minds the others.

use std::sync::Arc;

use crate::clock::Millis;
use crate::limits;
use crate::room::hub::Hub;
use crate::room::live::News;
use crate::store::{Account, StoreError};

pub async fn start(hub: &Arc<Hub>) -> Result<(), StoreError> {
    let last_moderation = hub.store.last_moderation().await?;
    let first_sweep = hub.clock.now() + limits::FIRST_SWEEP_MS;
    let chores = futures_util::future::join(
        follow(hub.clone(), last_moderation),
        sweep(hub.clone(), first_sweep),
    );
    hub.tasks.spawn(hub.stopping.clone().run_until_cancelled_owned(chores));
    Ok(())
}

async fn follow(hub: Arc<Hub>, mut last_moderation: i64) {
    loop {
        let now = hub.clock.now();
        if let Err(error) = follow_once(&hub, &mut last_moderation, now).await {
            tracing::warn!(%error, "couldn't catch up with players");
        }
        hub.clock.clone().sleep_until(now + limits::MODERATION_MS).await;
    }
}

/// Brings moderators' acts to the rooms, and notes who has been here.
async fn follow_once(hub: &Hub, last_moderation: &mut i64, now: Millis) -> Result<(), StoreError> {
    for (n, Account { player, is_banned }) in hub.store.moderations_after(*last_moderation).await? {
        let news = if is_banned { News::Banned(player.id) } else { News::Renamed(player) };
        hub.tell_rooms(&news).await;
        *last_moderation = n;
    }
    hub.store.save_sightings(now).await
}

async fn sweep(hub: Arc<Hub>, mut due: Millis) {
    loop {
        hub.clock.clone().sleep_until(due).await;
        let now = hub.clock.now();
        if let Err(error) = sweep_once(&hub, now).await {
            tracing::warn!(%error, "couldn't delete what has expired");
        }
        due = now + limits::SWEEP_MS;
    }
}

async fn sweep_once(hub: &Hub, now: Millis) -> Result<(), StoreError> {
    let store = &hub.store;
    store.keep_rooms(&hub.room_keys(), now).await?;
    store.save_sightings(now).await?;
    let chat = store.delete_chat_before(now - limits::CHAT_KEPT_MS).await?;
    let rooms = store.delete_rooms_unused_since(now - limits::ROOM_KEPT_MS).await?;
    let guests = store.delete_guests_unseen_since(now - limits::GUEST_KEPT_MS).await?;
    store.sweep_log().await?;
    if chat + rooms + guests > 0 {
        tracing::info!(chat, rooms, guests, "deleted what has expired");
    }
    Ok(())
}

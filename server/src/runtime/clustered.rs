//! Running a room on a node of a cluster.

use std::time::Duration;

use anyhow::{Context, bail};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::hub::Hub;
use super::task;
use crate::base::data::RoomAddress;
use crate::base::limits;
use crate::cluster::{Cluster, Term};
use crate::room::Input;
use crate::store::{Claim, StoreError};

/// How soon to ask again for a room whose owner doesn't answer.
const RETRY: Duration = Duration::from_millis(100);

/// Runs the room here if no other node has it, and otherwise relays to the one that has.
pub async fn run_room(
    cluster: &Cluster,
    hub: &Hub,
    address: &RoomAddress,
    inbox: &mut mpsc::Receiver<Input>,
    to_inbox: mpsc::WeakSender<Input>,
) -> anyhow::Result<()> {
    // Joins wait in the inbox meanwhile, so a failover costs a client one reconnect.
    let give_up_at = Instant::now() + limits::OWNER_WAIT;
    while !hub.stopping.is_cancelled() {
        let term = cluster.term().context("this node has lost its lease")?;
        match hub.store.claim_room(address.key, Some(term.node), hub.clock.now()).await {
            Ok(claim) => {
                let gateway = cluster.gateway(term.node, address.key, to_inbox);
                let owning = gateway.beside(task::run(hub, address, claim, inbox));
                let outcome = term.guard(owning).await;
                // Else its sockets would wait here, unserved, for as long as the release takes.
                inbox.close();
                release(hub, claim, &term).await;
                return outcome;
            }
            Err(StoreError::OwnedBy(owner)) => {
                match cluster.relay(owner, address.key).await {
                    Ok(relay) => {
                        return relay
                            .run(inbox, &hub.stopping, |inbox| hub.release(address, inbox))
                            .await;
                    }
                    // The sockets reconnect, and the balancer may bring them to the owner.
                    Err(_) if !cluster.reaches_nats() => {
                        bail!("its owner can't be reached without NATS")
                    }
                    Err(error) if Instant::now() > give_up_at => {
                        bail!("its owner doesn't answer: {error}")
                    }
                    Err(_) => sleep(RETRY).await,
                }
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

/// While this node lives, nobody else can have a room until it lets go, so it keeps trying. A node
/// that is stopping lets go of all its rooms together.
async fn release(hub: &Hub, claim: Claim, term: &Term) {
    while term.is_live()
        && !hub.stopping.is_cancelled()
        && hub.store.release_room(claim).await.is_err()
    {
        sleep(RETRY).await;
    }
}

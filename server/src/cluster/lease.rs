//! A node's lease in Postgres. While it runs, the node's rooms are its own; once it has run out,
//! any node may claim them.
//!
//! The epoch fence is what keeps the log right. The lease sets how soon a dead node's rooms move,
//! and stops a node that was paused from showing anyone its stale rooms.

use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;

use anyhow::anyhow;
use parking_lot::Mutex;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use crate::base::limits::{LEASE, LEASE_RENEWAL};
use crate::store::{Leases, NodeId, StoreError};

/// One unbroken run of the lease. A node that lets it lapse comes back under a new id, with no rooms.
pub struct Term {
    pub node: NodeId,
    /// Counted from before the renewal was sent, so it is never later than Postgres has it.
    ends_at: Mutex<Instant>,
}

impl Term {
    async fn begin(leases: &Leases) -> Result<Arc<Self>, StoreError> {
        let (node, ends_at) = (NodeId::random(), Instant::now() + LEASE);
        leases.take(node, LEASE).await?;
        tracing::info!(%node, "joined the cluster");
        Ok(Arc::new(Self { node, ends_at: Mutex::new(ends_at) }))
    }

    pub fn is_live(&self) -> bool {
        Instant::now() < *self.ends_at.lock()
    }

    async fn renew(&self, leases: &Leases) -> Result<(), StoreError> {
        let renewed_until = Instant::now() + LEASE;
        if leases.renew(self.node, LEASE).await? {
            let mut ends_at = self.ends_at.lock();
            // What has lapsed stays so, as some of its rooms may have stopped already.
            if Instant::now() < *ends_at {
                *ends_at = renewed_until;
            }
        }
        Ok(())
    }

    /// Runs `work`, checking before each of its steps that the term hasn't ended.
    pub async fn guard(
        &self,
        work: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<()> {
        let mut work = pin!(work);
        let step = std::future::poll_fn(|context| match self.is_live() {
            true => work.as_mut().poll(context),
            false => Poll::Ready(Err(anyhow!("this node's lease has run out"))),
        });
        step.await
    }
}

pub struct Lease {
    leases: Leases,
    term: watch::Receiver<Arc<Term>>,
    renewing: AbortOnDropHandle<()>,
}

impl Lease {
    pub async fn take(leases: Leases) -> Result<Self, StoreError> {
        let (current, term) = watch::channel(Term::begin(&leases).await?);
        let renewing = AbortOnDropHandle::new(tokio::spawn(keep(leases.clone(), current)));
        Ok(Self { leases, term, renewing })
    }

    pub fn term(&self) -> Option<Arc<Term>> {
        Some(self.term.borrow().clone()).filter(|term| term.is_live())
    }

    pub async fn give_up(&self) {
        self.renewing.abort();
        let term = self.term.borrow().clone();
        *term.ends_at.lock() = Instant::now();
        if let Err(error) = self.leases.give_up(term.node).await {
            tracing::warn!(%error, "couldn't give up the lease; it will run out");
        }
    }
}

async fn keep(leases: Leases, current: watch::Sender<Arc<Term>>) {
    loop {
        sleep(LEASE_RENEWAL).await;
        let term = current.borrow().clone();
        let keeping = async {
            if term.is_live() {
                return term.renew(&leases).await;
            }
            tracing::warn!(node = %term.node, "the lease has run out");
            Term::begin(&leases).await.map(|term| drop(current.send_replace(term)))
        };
        match timeout(LEASE, keeping).await {
            Ok(Ok(())) => {}
            Ok(Err(error)) => tracing::warn!(%error, "couldn't renew the lease"),
            Err(_) => tracing::warn!("couldn't renew the lease: Postgres didn't answer in time"),
        }
    }
}

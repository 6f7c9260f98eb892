//! Keeps this node's copy of the directives current.
//!
//! Whatever changes them adds an entry to the audit log, so they are read again whenever that has grown.

use std::sync::Arc;

use tokio::sync::{Mutex, watch};

use crate::base::directives::Directives;
use crate::store::{Store, StoreError};

pub struct CurrentDirectives {
    current: watch::Sender<Arc<Directives>>,
    /// The audit log's last entry just before they were read. It is held while reading, so that an
    /// older copy never replaces a newer one.
    read_at: Mutex<i64>,
}

impl CurrentDirectives {
    pub async fn new(store: &Store) -> Result<Self, StoreError> {
        let read_at = Mutex::new(store.last_audit_entry().await?);
        Ok(Self { current: watch::Sender::new(store.directives().await?.into()), read_at })
    }

    pub fn current(&self) -> Arc<Directives> {
        self.current.borrow().clone()
    }

    pub fn subscribe(&self) -> watch::Receiver<Arc<Directives>> {
        self.current.subscribe()
    }

    /// Takes in every change that has been stored. After a failure, the next call does.
    pub async fn catch_up(&self, store: &Store) {
        if let Err(error) = self.read(store).await {
            tracing::warn!(%error, "couldn't read what moderators have decided");
        }
    }

    async fn read(&self, store: &Store) -> Result<(), StoreError> {
        let mut read_at = self.read_at.lock().await;
        let last = store.last_audit_entry().await?;
        if last != *read_at {
            self.current.send_replace(store.directives().await?.into());
            *read_at = last;
        }
        Ok(())
    }
}

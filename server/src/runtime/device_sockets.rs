//! Closes the sockets of devices that have been signed out, by this process or any other.
//!
//! Each check reads all recent sign-outs again. So it needs no order among them, and it also finds
//! a socket that was still joining at the check before.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI64, Ordering};

use minefield_game::Millis;
use minefield_protocol::{DeviceId, ErrorCode, Refusal};
use parking_lot::Mutex;

use crate::base::data::SocketId;
use crate::base::limits;
use crate::delivery::SocketSender;
use crate::store::Store;

/// This node's sockets that joined with a token, wherever their rooms are.
pub struct DeviceSockets {
    sockets: Mutex<BTreeMap<(DeviceId, SocketId), SocketSender>>,
    /// The time of the last check that could read the database.
    checked_at: AtomicI64,
}

/// Keeps a socket in the list until it is dropped.
pub struct Listed<'a> {
    list: &'a DeviceSockets,
    key: (DeviceId, SocketId),
}

impl Drop for Listed<'_> {
    fn drop(&mut self) {
        self.list.sockets.lock().remove(&self.key);
    }
}

impl DeviceSockets {
    pub fn new(now: Millis) -> Self {
        Self { sockets: Mutex::default(), checked_at: now.into() }
    }

    pub fn add(&self, device: DeviceId, socket: SocketId, sender: SocketSender) -> Listed<'_> {
        let key = (device, socket);
        self.sockets.lock().insert(key.clone(), sender);
        Listed { list: self, key }
    }

    /// After a failure, the next call makes up for it.
    pub async fn close_signed_out(&self, store: &Store, now: Millis) {
        let since = self.checked_at.load(Ordering::Relaxed) - limits::SIGN_OUT_OVERLAP_MS;
        let devices = match store.signed_out_since(since).await {
            Ok(devices) => devices,
            Err(error) => return tracing::warn!(%error, "couldn't read who has been signed out"),
        };
        self.checked_at.store(now, Ordering::Relaxed);
        for device in devices {
            let of_device = (device.clone(), SocketId(0))..=(device, SocketId(u64::MAX));
            for (_, sender) in self.sockets.lock().range(of_device) {
                sender.close(Refusal::new(ErrorCode::BadToken, "this device has been signed out"));
            }
        }
    }
}

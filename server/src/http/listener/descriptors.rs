//! Keeping file descriptors back, so that a full server can still say so and reach its database.

use tokio::net::{TcpSocket, TcpStream};

/// For new connections to the database and NATS, and SQLite's files.
#[cfg(unix)]
const RESERVED: u64 = 32;

/// One descriptor, held so that it can be freed to accept a connection and refuse it.
pub struct Spare(Option<TcpSocket>);

impl Spare {
    pub fn new() -> Self {
        Self(TcpSocket::new_v4().ok())
    }

    /// False if it was freed already.
    pub fn free(&mut self) -> bool {
        self.0.take().is_some()
    }

    /// Takes a descriptor again, if need be. False if there is none.
    pub fn restore(&mut self) -> bool {
        if self.0.is_none() {
            *self = Self::new();
        }
        self.0.is_some()
    }
}

/// Whether a new connection took one of the last descriptors. The system always gives out the
/// lowest free number, so a high one means that all below it are in use.
#[cfg(unix)]
pub fn took_reserved(stream: &TcpStream) -> bool {
    use std::os::fd::AsRawFd;

    let limit = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    limit.is_some_and(|limit| stream.as_raw_fd() as u64 + RESERVED.min(limit / 4) >= limit)
}

#[cfg(not(unix))]
pub fn took_reserved(_: &TcpStream) -> bool {
    false
}

//! What nodes say to each other: sockets' messages one way, and finished frames the other.

use std::ops::RangeInclusive;

use anyhow::ensure;
use axum::body::Bytes;
use minefield_protocol::Refusal;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::room::live::Input;
use crate::store::{NodeId, RoomKey};

/// The number in a subject is this format's version: nodes that differ in it don't hear each other.
pub const NEWS: &str = "minefield.1.news";

pub fn to_gateway(owner: NodeId, RoomKey(room): RoomKey) -> String {
    format!("minefield.1.room.{owner}.{room}")
}

pub fn to_relay(relay: Uuid) -> String {
    format!("minefield.1.relay.{relay}")
}

/// From a relay. Number 0 is a request that opens the link, and an empty one keeps it open.
#[derive(Serialize, Deserialize)]
pub struct Upward {
    pub relay: Uuid,
    pub n: u64,
    /// Their socket ids are the relay's own, counted from 0.
    pub inputs: Vec<Input>,
}

/// From a gateway. An empty one keeps the link open.
#[derive(Serialize, Deserialize)]
pub struct Downward {
    pub n: u64,
    pub parcels: Vec<Parcel>,
}

/// One thing for any number of a relay's sockets, so that it crosses to their node once.
#[derive(Serialize, Deserialize)]
pub struct Parcel {
    pub to: Vec<RangeInclusive<u64>>,
    pub content: Content,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Frame(String),
    Close(Refusal),
    Pace(u32),
    /// The room has stopped, for all the relay's sockets.
    End(Refusal),
}

pub fn encode(message: &impl Serialize) -> Bytes {
    serde_json::to_vec(message).expect("these messages have string keys only").into()
}

/// Counts the messages of one direction. Core NATS may drop some, and that must be noticed.
#[derive(Default)]
pub struct Numbering(u64);

impl Numbering {
    pub fn next(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }

    pub fn check(&mut self, n: u64) -> anyhow::Result<()> {
        ensure!(n == self.next(), "NATS dropped a message");
        Ok(())
    }
}

//! What nodes say to each other: sockets' messages one way, and finished frames the other.

use anyhow::ensure;
use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::base::data::RoomKey;
use crate::delivery::Delivery;
use crate::room::Input;
use crate::store::NodeId;

/// The number in a subject is this format's version: nodes that differ in it don't hear each other.
pub fn to_gateway(owner: NodeId, RoomKey(room): RoomKey) -> String {
    format!("minefield.1.room.{owner}.{room}")
}

pub fn to_relay(relay: Uuid) -> String {
    format!("minefield.1.relay.{relay}")
}

/// For a question that every other node answers.
pub const TO_ALL: &str = "minefield.1.census";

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
    #[serde(rename = "parcels")]
    pub deliveries: Vec<Delivery>,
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

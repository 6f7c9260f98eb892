//! A socket client written from the protocol's documentation, on raw JSON.
//!
//! It keeps the boards that its events describe, and checks on every event what must always hold:
//! `seq` rises, and the heartbeat's checksum matches.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(90);

pub struct Client {
    pub socket: WebSocketStream<TcpStream>,
    /// Every event so far.
    pub events: Vec<Value>,
    pub seq: u64,
    pub last_id: u64,
    /// The latest `game` and `room` objects.
    pub game: Value,
    pub room: Value,
    pub board: Vec<String>,
    pub boards: BTreeMap<u64, Vec<String>>,
    /// The close frame's code and reason, once it has come.
    pub closed: Option<(u16, String)>,
    seat: Value,
}

impl Client {
    pub async fn connect(
        address: SocketAddr,
        link: &str,
        headers: HeaderMap,
    ) -> Result<Self, Error> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{address}/api/v1/rooms/{link}/ws");
        let mut request = url.into_client_request()?;
        request.headers_mut().extend(headers);
        Ok(Self {
            socket: client_async(request, stream).await?.0,
            events: Vec::new(),
            seq: 0,
            last_id: 0,
            game: Value::Null,
            room: Value::Null,
            board: Vec::new(),
            boards: BTreeMap::new(),
            closed: None,
            seat: Value::Null,
        })
    }

    /// Opens a new socket and resumes on it, keeping the boards as a real client does.
    pub async fn reconnect(&mut self, address: SocketAddr, link: &str, join: Value) -> Vec<Value> {
        let seen = self.events.len();
        self.try_resume(address, link, join).await.expect("the server didn't take the socket");
        self.drain().await;
        self.events[seen..self.events.len() - 1].to_vec()
    }

    /// The same, as far as the `welcome`.
    pub async fn try_resume(&mut self, address: SocketAddr, link: &str, join: Value) -> Option<()> {
        self.socket = Self::connect(address, link, HeaderMap::new()).await.ok()?.socket;
        self.closed = None;
        let join = super::with(join, json!({"op": "join", "since": self.seq}));
        self.socket.send(Message::text(join.to_string())).await.ok()?;
        while self.next().await?["ev"] != "welcome" {}
        Some(())
    }

    pub async fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).await.unwrap();
    }

    /// The next event, or `None` once the socket has closed.
    pub async fn next(&mut self) -> Option<Value> {
        // One deadline, as the server's pings would renew a wait for each frame for ever.
        let give_up_at = tokio::time::Instant::now() + PATIENCE;
        loop {
            let Ok(received) = tokio::time::timeout_at(give_up_at, self.socket.next()).await else {
                panic!(
                    "no event came; the last were {:#?}",
                    self.events.iter().rev().take(3).collect::<Vec<_>>()
                );
            };
            match received?.ok()? {
                Message::Text(text) => {
                    let event: Value = serde_json::from_str(&text).unwrap();
                    self.absorb(&event);
                    return Some(event);
                }
                Message::Close(frame) => {
                    self.closed = frame.map(|frame| (frame.code.into(), frame.reason.to_string()));
                }
                _ => {}
            }
        }
    }

    /// Skips to the first event that passes `test`. An error on the way fails the test.
    pub async fn until(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        loop {
            let event = self.next().await.expect("the socket closed");
            if test(&event) {
                return event;
            }
            assert_ne!(event["ev"], "error", "{event}");
        }
    }

    pub async fn expect(&mut self, ev: &str) -> Value {
        self.until(|event| event["ev"] == ev).await
    }

    /// Reads on until the room is as `test` wants it.
    pub async fn until_room(&mut self, test: impl Fn(&Value) -> bool) {
        while !test(&self.room) {
            self.expect("room").await;
        }
    }

    /// Every event up to now. An `echo` passes through the room, behind all that came before it.
    pub async fn drain(&mut self) -> Vec<Value> {
        self.send(json!({"op": "echo", "n": 0})).await;
        let mut events = Vec::new();
        loop {
            match self.next().await.expect("the socket closed") {
                event if event["ev"] == "echo" => return events,
                event => events.push(event),
            }
        }
    }

    /// Sends a message that must be accepted, and gives the events up to and including its own.
    pub async fn tell(&mut self, message: Value) -> Vec<Value> {
        self.send(message).await;
        let events = self.drain().await;
        assert!(events.iter().all(|event| event["ev"] != "error"), "{events:?}");
        events
    }

    /// Sends a message that must be refused, and gives the error's code.
    pub async fn refusal(&mut self, message: Value) -> String {
        self.send(message.clone()).await;
        let errors: Vec<_> =
            self.drain().await.into_iter().filter(|event| event["ev"] == "error").collect();
        assert_eq!(errors.len(), 1, "{message} gave {errors:?}");
        assert_eq!(errors[0]["id"], message["id"]);
        super::text(&errors[0]["code"])
    }

    pub async fn start(&mut self) {
        self.tell(json!({"op": "start"})).await;
    }

    /// Makes a move with the next id, and gives its answer: `cells`, `ack` or `error`.
    pub async fn play(&mut self, op: &str, r: usize, c: usize) -> Value {
        self.try_play(op, r, c).await.expect("the socket closed")
    }

    pub async fn try_play(&mut self, op: &str, r: usize, c: usize) -> Option<Value> {
        self.last_id += 1;
        let message = json!({"op": op, "r": r, "c": c, "id": self.last_id});
        self.socket.send(Message::text(message.to_string())).await.ok()?;
        loop {
            let event = self.next().await?;
            if event["id"] == self.last_id && (event["ev"] != "cells" || event["by"] == self.seat) {
                return Some(event);
            }
        }
    }

    /// Reads to the end of the socket, and gives the close frame's code and reason.
    pub async fn until_closed(&mut self) -> (u16, String) {
        while self.closed.is_none() && self.next().await.is_some() {}
        self.closed.clone().expect("the socket closed with no reason")
    }

    pub fn all(&self, ev: &str) -> Vec<&Value> {
        self.events.iter().filter(|event| event["ev"] == ev).collect()
    }

    /// The latest event of a kind.
    pub fn last(&self, ev: &str) -> &Value {
        self.all(ev).pop().unwrap_or_else(|| panic!("no {ev} has come"))
    }

    /// A team's board is under its lowest seat.
    fn board_key(&self, seat: &Value) -> Option<u64> {
        let racers = self.game["race"]["racers"].as_array().into_iter().flatten();
        let own = racers.clone().find(|racer| racer["seat"] == *seat && racer["team"].is_u64());
        let Some(own) = own else { return seat.as_u64() };
        racers.filter(|it| it["team"] == own["team"]).filter_map(|it| it["seat"].as_u64()).min()
    }

    fn absorb(&mut self, event: &Value) {
        let ev = event["ev"].as_str().unwrap();
        if let Some(seq) = event["seq"].as_u64() {
            assert!(
                seq > self.seq || (ev == "sync" && seq == self.seq),
                "{event} after {}",
                self.seq
            );
            self.seq = seq;
        }
        if let "welcome" | "role" = ev {
            self.seat = event["seat"].clone();
            self.last_id = self.last_id.max(event["last_id"].as_u64().unwrap());
        }
        match ev {
            "welcome" | "room" => self.room = event["room"].clone(),
            "sync" | "game" => {
                self.game = event["game"].clone();
                self.board = serde_json::from_value(self.game["board"].clone()).unwrap_or_default();
                self.boards =
                    serde_json::from_value(self.game["boards"].clone()).unwrap_or_default();
            }
            "cells" | "over" if !self.game.is_null() => {
                let key = self.board_key(&event["by"]);
                let followed = key.and_then(|key| self.boards.get_mut(&key));
                let board = followed.unwrap_or(&mut self.board);
                let cells: Vec<(usize, usize, String)> =
                    serde_json::from_value(event["cells"].clone()).unwrap();
                for (r, c, symbol) in cells {
                    board[r].replace_range(c..=c, &symbol);
                }
            }
            // A client that resumed on a fresh `Client` has no board to check.
            "heartbeat" if !self.game.is_null() => {
                let symbols = self
                    .board
                    .iter()
                    .chain(self.boards.values().flatten())
                    .flat_map(|row| row.bytes());
                let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
                assert_eq!(
                    event["checksum"],
                    symbols.fold(2_166_136_261, mix),
                    "the board has diverged"
                );
            }
            _ => {}
        }
        self.events.push(event.clone());
    }
}

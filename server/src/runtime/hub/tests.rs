use minefield_game::rules::Rules;
use minefield_protocol::{ClientMessage, Join, Player, SettingsRequest};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::base::data::SocketId;
use crate::base::entropy;
use crate::delivery::{Flusher, SendQueue, SocketSender};
use crate::room::JoinRequest;

/// A socket whose task and flusher are the test.
struct Guest {
    inbox: Inbox,
    id: SocketId,
    queue: Arc<SendQueue>,
    line: tokio::sync::Mutex<mpsc::UnboundedReceiver<Arc<SendQueue>>>,
}

impl Guest {
    async fn join(hub: &Arc<Hub>, room: &RoomAddress, player: Option<&Player>) -> Self {
        let (prompt, line) = mpsc::unbounded_channel();
        let flusher = Flusher { paced: prompt.clone(), prompt };
        let (inbox, id) = (hub.inbox(room), SocketId::next());
        let queue = Arc::new(SendQueue::new(None, flusher));
        let request = JoinRequest {
            socket: id,
            sender: SocketSender::Local(queue.clone()),
            player: player.cloned(),
            token_holder: None,
            by_watch_link: player.is_none(),
            knows_layout: false,
            closed_at: None,
            last_change: Some(0),
            address: None,
            join: Join::default(),
        };
        inbox.send(Input::Join(Box::new(request))).await.unwrap();
        Self { inbox, id, queue, line: line.into() }
    }

    /// Reads up to the first event named `ev`.
    async fn ask(&self, message: Value, ev: &str) -> Vec<Value> {
        let message: ClientMessage = serde_json::from_value(message).unwrap();
        self.inbox.send(Input::Message(self.id, message)).await.unwrap();
        let mut events = Vec::new();
        loop {
            self.line.lock().await.recv().await;
            for frame in self.queue.take().0 {
                events.push(frame.parse::<Value>().unwrap());
                if events[events.len() - 1]["ev"] == ev {
                    return events;
                }
            }
        }
    }

    async fn refusal(&self) -> Option<ErrorCode> {
        let mut line = self.line.lock().await;
        tokio::select! {
            _ = line.recv() => {}
            _ = self.queue.closed() => {}
        }
        self.queue.take().1.map(|refusal| refusal.code)
    }
}

async fn start_hub() -> (Arc<Hub>, TempDir) {
    let folder = TempDir::new().unwrap();
    let url = format!("sqlite://{}/test.db", folder.path().display());
    let (store, clock) = (Store::open(&url).await.unwrap(), Clock::manual(0));
    let address_limits = Arc::new(AddressLimits::new(&clock, false, 0));
    (Hub::start(store, clock, address_limits, None).await.unwrap(), folder)
}

fn player(name: &str) -> Player {
    Player { id: entropy::player_id(), name: name.to_owned() }
}

async fn new_game(hub: &Arc<Hub>, host: &Player) -> (RoomAddress, Guest) {
    let setup = minefield_game::policies::hosted::setup(
        host.id,
        Rules::new(&SettingsRequest::default()).unwrap(),
    );
    let room = hub.store.create_room(setup, None, None, None, hub.clock.now()).await.unwrap();
    let host = Guest::join(hub, &room, Some(host)).await;
    host.ask(json!({"op": "start"}), "game").await;
    (room, host)
}

fn flag(c: u8) -> Value {
    json!({"op": "flag", "r": 0, "c": c})
}

#[tokio::test]
async fn a_panic_stops_only_its_own_room_which_then_returns_whole() {
    let ((hub, _folder), ada) = (start_hub().await, player("Ada"));
    let ((room, unlucky), (_, neighbour)) =
        (new_game(&hub, &ada).await, new_game(&hub, &ada).await);
    unlucky.ask(flag(0), "cells").await;

    unlucky.inbox.send(Input::Panic).await.unwrap();
    unlucky.inbox.closed().await;
    neighbour.ask(flag(0), "cells").await;
    assert_eq!(hub.rooms_in_memory(), 1);
    let events =
        Guest::join(&hub, &room, Some(&ada)).await.ask(json!({"op": "sync"}), "sync").await;
    assert_eq!(events.last().unwrap()["game"]["board"][0], "F........");
}

#[tokio::test]
async fn a_socket_stands_in_line_once_for_all_that_waits() {
    let (hub, _folder) = start_hub().await;
    let (room, ada) = new_game(&hub, &player("Ada")).await;
    let bo = Guest::join(&hub, &room, Some(&player("Bo"))).await;
    bo.ask(json!({"op": "echo", "n": 1}), "echo").await;

    for c in 0..3 {
        ada.ask(flag(c), "cells").await;
    }
    assert_eq!(bo.line.lock().await.len(), 1);
    let events = bo.ask(json!({"op": "echo", "n": 2}), "echo").await;
    let columns: Vec<_> = events.iter().filter_map(|event| event["cells"][0][1].as_u64()).collect();
    assert_eq!(columns, [0, 1, 2]);
}

#[tokio::test]
async fn a_room_of_10_000_sockets_refuses_a_spectator_and_still_admits_its_players() {
    let ((hub, _folder), ada) = (start_hub().await, player("Ada"));
    let (room, _first_tab) = new_game(&hub, &ada).await;
    for _ in 2..10_000 {
        Guest::join(&hub, &room, None).await;
    }
    assert_eq!(Guest::join(&hub, &room, None).await.refusal().await, None);
    assert_eq!(Guest::join(&hub, &room, None).await.refusal().await, Some(ErrorCode::RoomFull));
    Guest::join(&hub, &room, Some(&ada)).await.ask(flag(0), "cells").await;
}

#[tokio::test]
async fn a_ban_between_signing_in_and_joining_still_closes_the_socket() {
    let ((hub, _folder), pest) = (start_hub().await, player("Pest"));
    let (room, _ada) = new_game(&hub, &player("Ada")).await;
    hub.store.create_player(&pest, b"token", 0).await.unwrap();
    let act = crate::store::Act { by: None, at: 0, reason: None };
    hub.store.moderate(pest.id, &crate::store::Sanction::Ban, &act).await.unwrap().unwrap();
    hub.player_changes.catch_up(&hub.store).await;

    let late = Guest::join(&hub, &room, Some(&pest)).await;
    let closed = async {
        loop {
            if let Some(code) = late.refusal().await {
                return code;
            }
        }
    };
    let closed = tokio::time::timeout(std::time::Duration::from_secs(30), closed).await;
    assert_eq!(closed, Ok(ErrorCode::Banned));
}

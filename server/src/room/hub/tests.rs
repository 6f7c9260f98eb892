use minefield_protocol::{ClientMessage, Join, Player, SettingsRequest};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::entropy;
use crate::room::live::Arrival;
use crate::room::outlet::{Outlet, SendQueue};
use crate::room::rules::Rules;
use crate::room::table::Table;

/// A socket whose task is the test.
struct Guest {
    inbox: Inbox,
    id: SocketId,
    queue: Arc<SendQueue>,
    /// The line of a courier that never comes.
    line: mpsc::UnboundedReceiver<Arc<SendQueue>>,
}

impl Guest {
    async fn join(hub: &Arc<Hub>, room: &RoomAddress, player: Option<&Player>) -> Self {
        let (courier, line) = mpsc::unbounded_channel();
        let (inbox, id) = (hub.inbox(room), hub.new_socket_id());
        let queue = Arc::new(SendQueue::new(None, courier));
        let arrival = Arrival {
            socket: id,
            outlet: Outlet::Local(queue.clone()),
            player: player.cloned(),
            by_watch_link: player.is_none(),
            knows_layout: false,
            join: Join::default(),
        };
        inbox.send(Input::Join(Box::new(arrival))).await.unwrap();
        Self { inbox, id, queue, line }
    }

    /// Reads up to the first event named `ev`.
    async fn ask(&self, message: Value, ev: &str) -> Vec<Value> {
        let message: ClientMessage = serde_json::from_value(message).unwrap();
        self.inbox.send(Input::Message(self.id, message)).await.unwrap();
        let mut events = Vec::new();
        loop {
            self.queue.ready(0).await;
            for frame in self.queue.take().0 {
                events.push(frame.parse::<Value>().unwrap());
                if events[events.len() - 1]["ev"] == ev {
                    return events;
                }
            }
        }
    }

    async fn refusal(&self) -> Option<ErrorCode> {
        self.queue.ready(0).await;
        self.queue.take().1.map(|refusal| refusal.code)
    }
}

async fn start_hub() -> (Arc<Hub>, TempDir) {
    let folder = TempDir::new().unwrap();
    let url = format!("sqlite://{}/test.db", folder.path().display());
    (Hub::start(Store::open(&url).await.unwrap(), Clock::manual(0), None), folder)
}

fn player(name: &str) -> Player {
    Player { id: entropy::player_id(), name: name.to_owned() }
}

async fn new_game(hub: &Arc<Hub>, host: &Player) -> (RoomAddress, Guest) {
    let table = Table::hosted_by(host.id, Rules::new(&SettingsRequest::default()).unwrap());
    let room = hub.store.create_room(table, None, hub.clock.now()).await.unwrap();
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
async fn only_teammates_wait_for_the_courier_and_an_answer_brings_what_waited() {
    let (hub, _folder) = start_hub().await;
    let (room, ada) = new_game(&hub, &player("Ada")).await;
    let bo = Guest::join(&hub, &room, Some(&player("Bo"))).await;
    bo.ask(json!({"op": "echo", "n": 1}), "echo").await;

    for c in 0..3 {
        ada.ask(flag(c), "cells").await;
    }
    assert!(bo.queue.ready(0).now_or_never().is_none());
    assert_eq!(bo.line.len(), 1);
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

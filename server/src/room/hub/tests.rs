use minefield_protocol::{ClientMessage, Join, Player, SettingsRequest};
use serde_json::{Value, json};

use super::*;
use crate::entropy;
use crate::room::live::Arrival;
use crate::room::outlet::{Outlet, SendQueue};
use crate::room::rules::Rules;
use crate::room::table::Table;

struct Seated(Inbox, SocketId, Arc<SendQueue>);

impl Seated {
    async fn join(hub: &Arc<Hub>, room: &RoomAddress, player: &Player) -> Self {
        let seated = Self(hub.inbox(room), hub.new_socket_id(), Arc::default());
        let arrival = Arrival {
            socket: seated.1,
            outlet: Outlet::Local(seated.2.clone()),
            player: Some(player.clone()),
            by_watch_link: false,
            knows_layout: false,
            join: Join::default(),
        };
        seated.0.send(Input::Join(Box::new(arrival))).await.unwrap();
        seated
    }

    async fn ask(&self, message: Value, ev: &str) -> Value {
        let message: ClientMessage = serde_json::from_value(message).unwrap();
        self.0.send(Input::Message(self.1, message)).await.unwrap();
        loop {
            self.2.ready(0).await;
            let frames = self.2.take().0;
            let mut events = frames.iter().map(|text| text.parse::<Value>().unwrap());
            if let Some(event) = events.find(|event| event["ev"] == ev) {
                return event;
            }
        }
    }
}

#[tokio::test]
async fn a_panic_stops_only_its_own_room_which_then_returns_whole() {
    let folder = tempfile::TempDir::new().unwrap();
    let url = format!("sqlite://{}/test.db", folder.path().display());
    let hub = &Hub::start(Store::open(&url).await.unwrap(), Clock::default(), None);
    let ada = Player { id: entropy::player_id(), name: "Ada".to_owned() };
    let new_room = async || {
        let table = Table::hosted_by(ada.id, Rules::new(&SettingsRequest::default()).unwrap());
        let room = hub.store.create_room(table, None, hub.clock.now()).await.unwrap();
        let seated = Seated::join(hub, &room, &ada).await;
        seated.ask(json!({"op": "start"}), "game").await;
        (room, seated)
    };
    let ((room, unlucky), (_, neighbour)) = (new_room().await, new_room().await);
    let flag = json!({"op": "flag", "r": 0, "c": 0});
    unlucky.ask(flag.clone(), "cells").await;

    unlucky.0.send(Input::Panic).await.unwrap();
    unlucky.0.closed().await;
    neighbour.ask(flag, "cells").await;
    assert_eq!(hub.rooms_in_memory(), 1);
    let sync = Seated::join(hub, &room, &ada).await.ask(json!({"op": "sync"}), "sync").await;
    assert_eq!(sync["game"]["board"][0], "F........");
}

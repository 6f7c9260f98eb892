//! What is done on one node holds on all, and each node's figures are the whole cluster's.

use std::time::Duration;

use reqwest::Method;
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::Cluster;
use crate::harness::{Client, minefield, text, wait_until};

/// Nodes look every second, and the rest is for a loaded machine.
const REACH: Duration = Duration::from_secs(30);

async fn in_time<T>(what: &str, waiting: impl Future<Output = T>) -> T {
    timeout(REACH, waiting).await.unwrap_or_else(|_| panic!("{what} never came"))
}

async fn all_hear(clients: &mut [Client], what: &str, test: impl Fn(&Value) -> bool) {
    in_time(what, futures_util::future::join_all(clients.iter_mut().map(|it| it.until(&test))))
        .await;
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn every_action_reaches_every_node_and_the_figures_count_each_player_once() {
    let cluster = Cluster::start().await;
    let link = minefield(&cluster.database.url, &["invite", "--admin"]).await.unwrap();
    // Node 0 owns the room, and the admin acts through node 2.
    let desk = cluster.api(2);
    let admin = desk.invited("Admin", link.trim().rsplit('#').next().unwrap()).await;
    let (room, [ada, ben, cy], mut clients) = cluster.table(json!({"mode": "coop"})).await;
    let _elsewhere = cluster.api(1).table::<1>(json!({"mode": "coop"})).await;
    clients[0].start().await;

    let read = async |node, path| cluster.api(node).get(path, Some(&admin)).await.json;
    for node in 0..3 {
        let figures = read(node, "/api/v1/admin/figures").await;
        assert_eq!(figures["now"], json!({"rooms": 2, "games": 1, "players": 4, "watchers": 0}));
        assert_eq!([&figures["nodes"], &figures["silent_nodes"]], [3, 0]);
    }
    let rooms = read(2, "/api/v1/admin/rooms").await["rooms"].take();
    assert_eq!([&rooms[0]["players"], &rooms[1]["players"]], [1, 3]);

    desk.call(Method::PUT, "admin/blocked-words", &admin, json!({"blocked": "darn"})).await;
    desk.call(Method::PATCH, "admin/settings", &admin, json!({"notice": "Hello"})).await;
    let on_pages = wait_until("the notice", async || {
        let notice_on =
            async |node| read(node, "/api/v1/server").await["announcement"]["notice"] == "Hello";
        notice_on(0).await && notice_on(1).await
    });
    let in_rooms =
        all_hear(&mut clients, "the notice", |event| event["announcement"]["notice"] == "Hello");
    tokio::join!(in_time("the notice", on_pages), in_rooms);
    for (node, client) in clients.iter_mut().enumerate() {
        assert_eq!(client.refusal(json!({"op": "chat", "text": "Darn"})).await, "blocked_word");
        let sign_up =
            cluster.api(node).post("/api/v1/players", None, json!({"name": "Darn"})).await;
        assert_eq!(sign_up.json["code"], "blocked_word");
    }

    clients[1].tell(json!({"op": "chat", "text": "rude"})).await;
    cluster.api(1).report(&ada, json!({"kind": "message", "room": room.id, "n": 1}), "").await;
    let report = text(&read(2, "/api/v1/admin/reports").await["reports"][0]["id"]);
    desk.act(&admin, &format!("reports/{report}/remove-message")).await;
    all_hear(&mut clients, "the removal", |event| event["ev"] == "chat_deleted").await;

    minefield(&cluster.database.url, &["moderate", "mute", &ben.id]).await.unwrap();
    all_hear(&mut clients[1..2], "the mute", |event| event["cause"] == "muted_on_server").await;

    let path = format!("admin/players/{}/name", ben.id);
    desk.call(Method::PATCH, &path, &admin, json!({"name": "Calm", "locked": true})).await;
    all_hear(&mut clients, "the name", |event| event["room"]["seats"][1]["name"] == "Calm").await;

    desk.act(&admin, &format!("players/{}/ban", cy.id)).await;
    assert_eq!(in_time("the ban", clients[2].until_closed()).await.1, "banned");

    desk.act(&admin, &format!("rooms/{}/close", rooms[1]["key"])).await;
    for client in &mut clients[..2] {
        assert_eq!(in_time("the closing", client.until_closed()).await.1, "room_closed");
    }

    // Its lease runs for some seconds yet, so its room is known to be missing.
    cluster.signal(1, Signal::STOP);
    let figures = read(2, "/api/v1/admin/figures").await;
    assert_eq!([&figures["nodes"], &figures["silent_nodes"], &figures["now"]["rooms"]], [3, 1, 0]);
}

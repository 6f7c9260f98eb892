//! With nothing failing, three nodes are one server.

use futures_util::StreamExt;
use serde_json::json;

use super::Cluster;
use crate::coop::BOARD;
use crate::fuzz::{fuzz_on, send_mangled_messages};
use crate::harness::{drawn, minefield, text, wait_until, with};
use crate::race::{TRACK, column, open_cells};

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn coop_is_played_and_watched_from_every_node() {
    let cluster = Cluster::start().await;
    let (room, players, mut clients) = cluster.table(drawn("coop", &TRACK)).await;
    let mut spectator = cluster.api(2).watch(&room).await;
    clients[0].start().await;
    open_cells(&mut clients[1], 0..2).await;
    assert_eq!(clients[2].play("reveal", 9, 9).await["code"], "out_of_bounds");
    let join = json!({"token": players[2].token});
    let resumed = clients[2].reconnect(cluster.api(1).address, &room.id, join).await;
    assert!(resumed.iter().all(|event| event["ev"] != "sync"));
    open_cells(&mut clients[2], 2..4).await;

    for client in clients.iter_mut().chain([&mut spectator]) {
        assert_eq!(client.expect("over").await["result"], "won");
        assert_eq!(client.board, ["001F1", "00222", "001F1"]);
    }
    let game = cluster.api(1).get(&format!("/api/v1/games/{}", spectator.game_id()), None).await;
    assert_eq!(game.json["result"], "won");
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_race_is_run_and_watched_from_every_node() {
    let cluster = Cluster::start().await;
    let (room, _, mut racers) = cluster.table(drawn("race", &TRACK)).await;
    let mut spectator = cluster.api(1).watch(&room).await;
    racers[0].start().await;
    for racer in &mut racers {
        racer.until(|event| event["game"]["phase"] == "playing").await;
    }
    open_cells(&mut racers[2], 0..4).await;
    racers[1].drain().await;
    assert!(racers[1].all("cells").is_empty(), "a racer saw a rival's board");
    open_cells(&mut racers[1], 0..4).await;
    open_cells(&mut racers[0], 0..4).await;

    assert_eq!(column(&spectator.expect("over").await["standings"], "seat"), json!([2, 1, 0]));
    assert_eq!(spectator.all("cells").len(), 12);
    assert_eq!(racers[2].expect("over").await["result"], "won");
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_card_of_pairs_is_seen_on_every_node() {
    let cluster = Cluster::start().await;
    let (_, _, [mut ada, mut ben, mut cy]) = cluster.table(json!({"mode": "pairs"})).await;
    ada.start().await;
    assert_eq!(ben.play("reveal", 0, 0).await["code"], "not_your_turn");
    let turned = ada.play("reveal", 0, 0).await;
    assert_eq!(ben.expect("cells").await, turned);
    assert_eq!(cy.expect("cells").await, turned);
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn an_event_crosses_nats_once_a_node_and_no_secret_does() {
    let cluster = Cluster::start().await;
    let listener = async_nats::connect(cluster.nats.url()).await.unwrap();
    let mut messages = listener.subscribe(">").await.unwrap();
    listener.flush().await.unwrap();

    let (room, players, [mut ada, mut ben, _cy]) =
        cluster.table(json!({"mode": "coop", "level": "expert"})).await;
    let mut spectators = Vec::new();
    for nth in 0..20 {
        spectators.push(cluster.api(1 + nth % 2).watch(&room).await);
    }
    ada.start().await;
    ben.play("reveal", 8, 8).await;
    for spectator in &mut spectators {
        spectator.expect("cells").await;
    }

    listener.publish("end", "".into()).await.unwrap();
    let mut traffic = String::new();
    while let Some(message) =
        messages.next().await.filter(|message| message.subject.as_str() != "end")
    {
        traffic += &String::from_utf8_lossy(&message.payload);
    }
    assert_eq!(traffic.matches(r#"\"ev\":\"cells\""#).count(), 2, "{traffic}");
    let sql = "SELECT count(*) FROM log WHERE entry LIKE '%\"seed\"%'";
    assert_eq!(cluster.database.number(sql).await, 1);
    for secret in ["\"seed", "\"layout\":[", &players[1].token] {
        assert!(!traffic.replace('\\', "").contains(secret), "{secret} is in {traffic}");
    }
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn the_room_list_quick_races_and_the_daily_are_the_same_on_every_node() {
    let cluster = Cluster::start().await;
    let (room, players, _clients) =
        cluster.table(with(drawn("coop", &BOARD), json!({"public": true}))).await;
    let today = cluster.api(0).get("/api/v1/daily", None).await.json;
    assert!(today["levels"][0]["seed_hash"].is_string(), "{today}");
    for node in 0..3 {
        let api = cluster.api(node);
        wait_until("the room is listed", async || {
            let rooms = api.get("/api/v1/rooms", None).await.json["rooms"].take();
            (column(&rooms, "id"), column(&rooms, "players")) == (json!([room.id]), json!([3]))
        })
        .await;
        assert_eq!(api.get("/api/v1/daily", None).await.json["levels"], today["levels"]);
    }

    let ask = async |node: usize, path, player: usize| {
        let reply =
            cluster.api(node).post(path, Some(&players[player]), json!({"level": "beginner"}));
        text(&reply.await.json["room"])
    };
    let (quick, daily) = ("/api/v1/quick-races", "/api/v1/daily/attempts");
    let rooms = tokio::join!(ask(0, quick, 0), ask(1, quick, 1), ask(2, quick, 2));
    assert_eq!((&rooms.0, &rooms.0), (&rooms.1, &rooms.2));
    let rooms = tokio::join!(ask(0, daily, 0), ask(1, daily, 0), ask(2, daily, 0));
    assert_eq!((&rooms.0, &rooms.0), (&rooms.1, &rooms.2));
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn renames_kicks_and_bans_reach_every_node() {
    let cluster = Cluster::start().await;
    let (room, players, [mut ada, mut ben, mut cy]) = cluster.table(json!({"mode": "coop"})).await;
    let api = cluster.api(2);
    let rename = api.request(reqwest::Method::PATCH, "/api/v1/players/me", Some(&players[1]));
    assert_eq!(api.send(rename.json(&json!({"name": "Benedict"}))).await.status, 200);
    cy.until_room(|room| room["seats"][1]["name"] == "Benedict").await;

    ada.tell(json!({"op": "rename_player", "player": players[1].id, "name": "Ben"})).await;
    ada.tell(json!({"op": "mute", "player": players[1].id, "muted": true})).await;
    assert_eq!(ben.expect("silenced").await["cause"], "muted");
    cy.until_room(|room| room["seats"][1]["name"] == "Ben").await;

    ada.tell(json!({"op": "kick", "player": players[1].id})).await;
    assert_eq!(ben.until_closed().await.1, "kicked");
    let mut again = api.connect(&room.id).await;
    again.send(json!({"op": "join", "token": players[1].token})).await;
    assert_eq!(again.until_closed().await.1, "kicked");

    minefield(&cluster.database.url, &["moderate", "ban", &players[2].id]).await.unwrap();
    assert_eq!(cy.until_closed().await.1, "banned");
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn mangled_messages_through_a_relay_leave_every_socket_open() {
    let cluster = Cluster::start().await;
    let (owner, relay) = (&cluster.nodes[0], &cluster.nodes[1]);
    fuzz_on(&[relay, owner], async |api, mangler| {
        send_mangled_messages(&owner.api, api, mangler).await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_rooms_code_is_made_used_and_withdrawn_on_any_node() {
    let cluster = Cluster::start().await;
    let (room, [ada, ben, _], mut clients) = cluster.table(json!({"mode": "race"})).await;
    let code = cluster.api(1).code(&room, &ada).await;
    assert_eq!(cluster.api(2).try_code(&code).await.json["room"], room.id);
    clients[0].tell(json!({"op": "hand_over", "player": ben.id})).await;
    let withdrawn = cluster.api(2).code_route(reqwest::Method::DELETE, &room.id, Some(&ben)).await;
    assert_eq!(withdrawn.status, 204);
    assert_eq!(cluster.api(0).try_code(&code).await.status, 404);
}

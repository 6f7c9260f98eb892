//! The public list and quick races.

use serde_json::{Value, json};

use crate::harness::{Backend, Client, Room, TestServer, text};
use crate::people::leave;
use crate::race::column;

on_both_databases!(
    public_rooms_are_listed_in_pages_and_private_ones_nowhere,
    a_quick_race_gathers_players_and_starts_on_its_timer
);

async fn public_rooms_are_listed_in_pages_and_private_ones_nowhere(backend: Backend) {
    let server = TestServer::on(backend).await;
    let public = json!({"mode": "coop", "public": true});
    let (first, _, [mut host]) = server.table(public.clone()).await;
    let (_, _, _private) = server.table::<1>(json!({"mode": "coop"})).await;
    let (second, _, _second) = server.table::<1>(public.clone()).await;
    server.room(&server.player("Nobody comes").await, public).await;
    let list = async |query: &str| server.get(&format!("/api/v1/rooms{query}"), None).await.json;

    let page = list("?limit=1").await;
    assert_eq!(column(&page["rooms"], "id"), json!([second.id]));
    let page = list(&format!("?limit=1&cursor={}", text(&page["next"]))).await;
    assert_eq!((column(&page["rooms"], "id"), &page["next"]), (json!([first.id]), &Value::Null));
    assert_eq!(
        (&page["rooms"][0]["host_name"], &page["rooms"][0]["players"]),
        (&json!("Player 0"), &json!(1))
    );

    server.advance(1_000);
    host.tell(json!({"op": "lock", "locked": true})).await;
    let locked = &list("").await["rooms"][1];
    assert_eq!((&locked["id"], &locked["watch_id"]), (&Value::Null, &json!(first.watch_id)));
    server.advance(1_000);
    host.tell(json!({"op": "configure", "settings": {"mode": "coop"}})).await;
    assert_eq!(column(&list("").await["rooms"], "id"), json!([second.id]));
}

async fn quick_race(server: &TestServer, level: &str) -> (Room, Client) {
    let player = server.player("Quick").await;
    let reply = server.post("/api/v1/quick-races", Some(&player), json!({ "level": level })).await;
    let client = server.join(&text(&reply.json["room"]), json!({"token": player.token})).await;
    (Room { id: text(&reply.json["room"]), watch_id: text(&client.room["watch_id"]) }, client)
}

async fn a_quick_race_gathers_players_and_starts_on_its_timer(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ((room, mut ada), (same, _ben)) =
        tokio::join!(quick_race(&server, "beginner"), quick_race(&server, "beginner"));
    assert_eq!(room.id, same.id);
    assert_ne!(quick_race(&server, "expert").await.0.id, room.id);
    ada.until_room(|room| room["starts_in_ms"] == 10_000).await;
    assert_eq!(
        (&ada.room["host"], &ada.room["settings"]["race"]["boards"]),
        (&Value::Null, &json!("twin"))
    );
    assert_eq!(ada.refusal(json!({"op": "start"})).await, "not_allowed");

    server.advance(10_000);
    assert_eq!(ada.expect("game").await["game"]["phase"], "countdown");
    assert_ne!(
        quick_race(&server, "beginner").await.0.id,
        room.id,
        "the next player gets a new lobby"
    );
    assert_eq!(
        server.play(&room, &server.player("Late").await).await.events[0]["seat"],
        Value::Null
    );
}

#[tokio::test]
async fn leaving_stops_a_quick_races_timer_and_later_counts_as_resigning() {
    let server = TestServer::start().await;
    let (_, mut ada) = quick_race(&server, "beginner").await;
    let (_, ben) = quick_race(&server, "beginner").await;
    leave(ben, 1, &mut ada).await;
    server.advance(20_000);
    ada.drain().await;
    assert_eq!((&ada.game, column(&ada.room["seats"], "seat")), (&Value::Null, json!([0])));

    let (_, cy) = quick_race(&server, "beginner").await;
    server.advance(10_000);
    ada.expect("game").await;
    leave(cy, 1, &mut ada).await;
    server.advance(30_000);
    let finished = ada.expect("finished").await;
    assert_eq!((&finished["seat"], &finished["outcome"]), (&json!(2), &json!("resigned")));
}

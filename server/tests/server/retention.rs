//! What expires, and what never does.

use serde_json::json;

use crate::harness::{Backend, TestServer};

on_both_databases!(
    chat_rooms_and_unused_guests_expire_while_results_and_replays_stay,
    a_room_that_stays_in_use_outlives_every_expiry_with_its_bot,
);

const DAY: i64 = 24 * 3_600_000;

async fn chat_rooms_and_unused_guests_expire_while_results_and_replays_stay(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [unused, regular], [mut ada, mut ben]) = server.table(json!({"mode": "coop"})).await;
    ada.tell(json!({"op": "chat", "text": "hello"})).await;
    ada.start().await;
    let (winner, careful) = (server.player("Winner").await, server.player("Careful").await);
    let game = server.win_alone(&winner, json!({"no_guess": true}), 20_000).await;
    server.post("/api/v1/players/me/recovery-code", Some(&careful), json!({})).await;
    server.until_rooms_leave_memory(&mut [&mut ada, &mut ben]).await;
    let replay = server.read(&format!("games/{game}"), None).await;

    server.advance(8 * DAY);
    server.eventually("SELECT 1 - count(*) FROM chat").await;
    assert_eq!(server.database.number("SELECT count(*) FROM rooms").await, 2);

    server.advance(23 * DAY);
    server.eventually("SELECT 1 - count(*) FROM rooms").await;
    server.eventually("SELECT 1 - count(*) FROM log").await;
    let mut late = server.connect(&room.id).await;
    late.send(json!({"op": "join", "token": regular.token})).await;
    assert_eq!(late.until_closed().await.1, "room_not_found");
    server.read("players/me", Some(&regular)).await;

    server.advance(60 * DAY);
    server.eventually("SELECT 4 - count(*) FROM players").await;
    assert_eq!(server.get("/api/v1/players/me", Some(&unused)).await.status, 401);
    for kept in [&regular, &winner, &careful] {
        server.read("players/me", Some(kept)).await;
    }
    assert_eq!(server.read(&format!("games/{game}"), None).await, replay);
    assert_eq!(server.column("leaderboards/solo?no_guess=true", "name").await, json!(["Winner"]));
}

async fn a_room_that_stays_in_use_outlives_every_expiry_with_its_bot(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [player], [mut ada]) = server.table(json!({"mode": "coop"})).await;
    ada.tell(json!({"op": "add_bot", "strength": "novice"})).await;
    server.post("/api/v1/players/me/recovery-code", Some(&player), json!({})).await;
    server.player("Unused").await;
    let before = server.watch(&room).await.room;

    server.advance(91 * DAY);
    server.eventually("SELECT 1 - count(*) FROM players WHERE name = 'Unused'").await;
    ada.tell(json!({"op": "lock", "locked": false})).await;
    let server = server.restart().await;
    let after = server.play(&room, &player).await.room;
    assert_eq!(after["seats"][1]["bot"], "novice");
    assert_eq!(after["seats"], before["seats"]);
}

//! A name is text that its player chooses, so it must not get round withheld chat.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Player, TestServer, drawn};
use crate::race::{TRACK, go, open_cells};

async fn rename(server: &TestServer, player: &Player, name: &str) {
    let request = server.request(Method::PATCH, "/api/v1/players/me", Some(player));
    assert_eq!(server.send(request.json(&json!({ "name": name }))).await.status, 200);
}

#[tokio::test]
async fn a_racer_learns_no_new_name_from_anyone_who_sees_other_boards_until_they_finish() {
    let server = TestServer::start().await;
    let (room, [finisher, racer, rival], [mut ada, mut ben, mut cy]) =
        server.table(drawn("race", &TRACK)).await;
    let watcher = server.player("Watcher").await;
    let mut watching = server.join(&room.watch_id, json!({"token": watcher.token})).await;
    watching.tell(json!({"op": "chat", "text": "good luck"})).await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    open_cells(&mut ada, 0..4).await;

    rename(&server, &watcher, "mine one").await;
    rename(&server, &finisher, "mine two").await;
    rename(&server, &rival, "Cyril").await;
    let _late = server.play(&room, &server.player("mine three").await).await;
    ben.drain().await;
    let mut reloaded = server.play(&room, &racer).await;
    for client in [&ben, &reloaded] {
        let told = json!(client.events).to_string();
        assert!(!told.contains("mine ") && told.contains("Cyril"), "{told}");
    }

    open_cells(&mut reloaded, 0..4).await;
    for client in [&mut watching, &mut reloaded] {
        client.drain().await;
        let room = client.room.to_string();
        assert!(["mine one", "mine two", "mine three"].iter().all(|name| room.contains(name)));
    }
    assert_eq!(reloaded.last("chat_history")["messages"][0]["name"], "mine one");
}

#[tokio::test]
async fn a_dailys_player_learns_no_new_name_from_someone_who_has_cleared_it() {
    let server = TestServer::start().await;
    let (ada, ben) = (server.player("Ada").await, server.player("Ben").await);
    server.clear_daily(&ada, 9_000).await;
    let (room, mut playing) = server.begin_daily(&ben).await;
    let _watching = server.join(&room.watch_id, json!({"token": ada.token})).await;
    rename(&server, &ada, "mine at 0,0").await;
    playing.drain().await;
    assert!(!json!(playing.events).to_string().contains("mine at"));
    playing.solve().await;
    assert_eq!(playing.room["named_watchers"][0]["name"], "mine at 0,0");
}

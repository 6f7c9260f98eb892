//! The path of a solo player's pointer: who may add one, its limits, and where it shows.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Api, Backend, Client, Player, Reply, TestServer, drawn, text};
use crate::replays::start_race;

const BOARD: [&str; 3] = ["...*", "....", "...*"];

on_both_databases!(a_path_is_taken_once_shown_exported_and_deleted_with_its_player);

impl Api {
    pub async fn add_path(&self, game: &str, by: &Player, points: Value) -> Reply {
        let request = self.request(Method::PUT, &format!("/api/v1/games/{game}/pointer"), Some(by));
        self.send(request.json(&json!({"points": points}))).await
    }
}

/// A win of two clicks, 500 ms apart.
async fn win(server: &TestServer) -> (Player, Client) {
    let (_, [player], [mut client]) = server.table(drawn("coop", &BOARD)).await;
    client.start().await;
    client.play("reveal", 1, 0).await;
    server.advance(500);
    client.play("reveal", 1, 3).await;
    client.drain().await;
    (player, client)
}

async fn a_path_is_taken_once_shown_exported_and_deleted_with_its_player(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, client) = win(&server).await;
    let game = client.game_id();
    let without = server.read(&format!("games/{game}"), None).await;
    assert!(without.get("pointer").is_none());

    let points = json!([[0, 3, 20], [250, 30, 47], [480, 63, 17], [501, 0, 0]]);
    assert_eq!(server.add_path(&game, &ada, points).await.status, 204);
    let again = server.add_path(&game, &ada, json!([[0, 1, 1]])).await;
    assert!(again.status == 403 && again.text.contains("has its path already"), "{}", again.text);

    let mut record = server.read(&format!("games/{game}"), None).await;
    let shown = record.as_object_mut().unwrap().remove("pointer");
    assert_eq!(shown, Some(json!([[0, 3, 20], [250, 30, 47], [480, 63, 17]])));
    assert_eq!(record, without, "it decides nothing");
    let file = server.get(&format!("/api/v1/games/{game}/export?format=rawvf"), None).await.text;
    let events = "Events:\n0.000 lc 1 2 (3 20)\n0.000 lr 1 2 (3 20)\n0.250 mv 2 3 (30 47)\n\
                  0.480 mv 4 2 (63 17)\n0.500 lc 4 2 (63 17)\n0.500 lr 4 2 (63 17)\n";
    assert!(file.ends_with(events), "{file}");

    server.send(server.request(Method::DELETE, "/api/v1/players/me", Some(&ada))).await;
    assert!(server.read(&format!("games/{game}"), None).await.get("pointer").is_none());
}

#[tokio::test]
async fn a_bad_path_is_refused_with_its_cause_and_the_longest_fits_a_body() {
    let server = TestServer::start().await;
    let (ada, client) = win(&server).await;
    let zigzag = |count: i64| json!(Vec::from_iter((0..count).map(|nth| [nth / 20, nth % 64, 9])));
    for (points, code, cause) in [
        (json!([[0, 1, 1], [5, 64, 1]]), "bad_message", "point 1 is off the board"),
        (json!([[0, 1, -1]]), "bad_message", "x runs from 0 to 63 and y to 47"),
        (json!([[9, 1, 1], [8, 2, 2]]), "bad_message", "point 1 goes back in time"),
        (json!([[-1, 1, 1]]), "bad_message", "point 0 goes back in time"),
        (json!([[0, 1.5, 1]]), "bad_message", "points[0][1]"),
        (json!([[0, 1]]), "bad_message", "points[0]"),
        (zigzag(10_001), "too_large", "at most 10000 points"),
    ] {
        let reply = server.add_path(&client.game_id(), &ada, points).await;
        assert_eq!(reply.json["code"], code, "{}", reply.text);
        assert!(text(&reply.json["detail"]).contains(cause), "{}", reply.text);
    }
    assert_eq!(server.add_path(&client.game_id(), &ada, zigzag(10_000)).await.status, 204);
    let record = server.read(&format!("games/{}", client.game_id()), None).await;
    assert!(record["pointer"] == zigzag(10_000));
    assert!(json!({"points": vec![[u32::MAX, 1599, 1599]; 10_000]}).to_string().len() < 256 * 1024);
}

#[tokio::test]
async fn only_the_one_who_played_alone_to_the_end_can_add_a_path() {
    let server = TestServer::start().await;
    let status = async |client: &Client, by: &Player| {
        server.add_path(&client.game_id(), by, json!([[0, 1, 1]])).await.status
    };
    let (_, solo) = win(&server).await;
    let (_, [ada, _], [mut host, mut guest]) = server.table(drawn("coop", &BOARD)).await;
    assert_eq!(status(&solo, &ada).await, 403, "another's");

    host.start().await;
    host.play("reveal", 1, 0).await;
    assert_eq!(status(&host, &ada).await, 404, "running");
    host.tell(json!({"op": "end"})).await;
    assert_eq!(status(&host, &ada).await, 403, "aborted");

    host.start().await;
    guest.play("flag", 2, 3).await;
    host.play("reveal", 0, 3).await;
    host.drain().await;
    assert_eq!(status(&host, &ada).await, 403, "shared");

    let race = drawn("race", &["...*", "s...", "...*"]);
    host.tell(json!({"op": "configure", "settings": race})).await;
    start_race(&server, &mut [&mut host, &mut guest]).await;
    guest.tell(json!({"op": "resign"})).await;
    host.play("reveal", 1, 3).await;
    host.drain().await;
    assert_eq!(status(&host, &ada).await, 403, "a race");
}

#[tokio::test]
async fn a_dailys_path_is_as_secret_as_its_layout() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let (_, mut loser) = server.begin_daily(&ada).await;
    loser.tell(json!({"op": "resign"})).await;
    assert_eq!(server.add_path(&loser.game_id(), &ada, json!([[0, 7, 7]])).await.status, 204);

    let game = format!("games/{}", loser.game_id());
    assert_eq!(server.get(&format!("/api/v1/{game}"), Some(&ada)).await.status, 403);
    server.advance(24 * 3_600_000);
    assert_eq!(server.read(&game, None).await["pointer"], json!([[0, 7, 7]]));
}

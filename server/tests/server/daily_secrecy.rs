//! A daily's layout is only for those who have cleared it, until it is published.

use std::collections::BTreeMap;

use serde_json::json;

use crate::harness::{Client, TestServer, text};
use crate::site::{read, reads};

const DAY: i64 = 24 * 3_600_000;

fn assert_saw_no_board(client: &Client) {
    assert!(client.all("cells").is_empty());
    let everything = json!(client.events).to_string();
    assert!(!everything.contains("\"board\"") && !everything.contains("bbbv"), "{everything}");
    assert_eq!(client.last("over")["cells"], json!([]));
}

/// Each cell of a spreadsheet that isn't empty, after its heading.
fn filled_cells(csv: &str) -> String {
    let mut sheet = csv::Reader::from_reader(csv.as_bytes());
    let rows = sheet.deserialize::<BTreeMap<String, String>>().flat_map(Result::unwrap);
    format!("{:?}", rows.filter(|(_, cell)| !cell.is_empty()).collect::<Vec<_>>())
}

#[tokio::test]
async fn only_those_who_have_cleared_it_can_watch_a_board() {
    let server = TestServer::start().await;
    let [ada, bob, cyd] =
        [server.player("Ada").await, server.player("Bob").await, server.player("Cyd").await];
    server.clear_daily(&ada, 9_000).await;
    let (room, mut player) = server.begin_daily(&bob).await;
    let mut finisher = server.join(&room.watch_id, json!({"token": ada.token})).await;
    let mut outsiders = [
        server.watch(&room).await,
        server.play(&room, &cyd).await,
        server.join(&room.watch_id, json!({"token": cyd.token, "follow": [0], "since": 1})).await,
    ];
    assert_eq!(finisher.refusal(json!({"op": "chat", "text": "0,0"})).await, "not_allowed");

    player.tell(json!({"op": "cursor", "at": [0.5, 0.5]})).await;
    player.solve().await;
    finisher.drain().await;
    assert_eq!(finisher.board, player.board);
    for outsider in &mut outsiders {
        outsider.tell(json!({"op": "follow", "seats": [0]})).await;
        outsider.tell(json!({"op": "sync"})).await;
        assert_saw_no_board(outsider);
        assert!(outsider.all("cursors").is_empty());
    }
    assert_saw_no_board(&server.resume(&room, &cyd, 1).await);
}

#[tokio::test]
async fn a_loser_sees_no_mines_and_no_statistics_until_the_day_is_published() {
    let server = TestServer::start().await;
    let mines = server.clear_daily(&server.player("Ada").await, 9_000).await.cells_showing('F');
    let bob = server.player("Bob").await;
    let (room, mut loser) = server.begin_daily(&bob).await;
    let (r, c) = loser.next_move().unwrap();
    loser.play("flag", r, c).await;
    for &(r, c) in &mines[..3] {
        loser.play("reveal", r, c).await;
    }
    let over = loser.expect("over").await;
    assert!(over["cells"] == json!([]) && over["stats"].is_null(), "{over}");
    let reloaded = server.play(&room, &bob).await;
    assert_eq!(reloaded.board, loser.board);
    assert!(reloaded.game["summary"]["stats"].is_null());

    server.advance(DAY);
    let next_day = server.play(&room, &bob).await;
    assert_eq!((next_day.cells_showing('*').len(), next_day.cells_showing('W').len()), (7, 1));
}

#[tokio::test]
async fn no_route_gives_away_the_seed_the_layout_or_its_3bv() {
    let server = TestServer::start().await;
    let (ada, bob) = (server.player("Ada").await, server.player("Bob").await);
    let winner = server.clear_daily(&ada, 9_000).await;
    let (room, mut loser) = server.begin_daily(&bob).await;
    loser.tell(json!({"op": "resign"})).await;

    let mut told = json!(loser.events).to_string();
    for game in [winner.game_id(), loser.game_id()] {
        for path in reads(&server, &room, &game, &ada).await {
            for by in [None, Some(&bob)] {
                let reply = read(&server, &path, by, 403).await;
                if path.contains("format=csv") {
                    told += &filled_cells(&reply.text);
                // The document describes those fields, and holds none.
                } else if !path.ends_with("openapi.json") {
                    told += &reply.text;
                }
            }
        }
    }
    assert!(!told.replace("\"bbbv\":null", "").contains("bbbv"), "{told}");
    assert!(!told.contains("\"layout\""));

    server.advance(DAY);
    let seed = text(&server.read("daily/2027-01-15", None).await["levels"][0]["board"]["seed"]);
    assert!(!told.contains(&seed) && !json!(winner.events).to_string().contains(&seed));
}

#[tokio::test]
async fn a_replay_is_for_those_who_cleared_it_and_is_neither_kept_nor_exported_until_published() {
    let server = TestServer::start().await;
    let (ada, bob) = (server.player("Ada").await, server.player("Bob").await);
    let winner = server.clear_daily(&ada, 9_000).await;
    let (_, mut loser) = server.begin_daily(&bob).await;
    loser.tell(json!({"op": "resign"})).await;
    let games = [&winner, &loser].map(|client| format!("/api/v1/games/{}", client.game_id()));

    for game in &games {
        for route in ["", "/review", "/odds?step=0", "/export?format=mbf"] {
            for by in [None, Some(&bob)] {
                assert_eq!(server.get(&format!("{game}{route}"), by).await.status, 403, "{route}");
            }
        }
        let seen = server.get(game, Some(&ada)).await;
        assert_eq!(seen.status, 200);
        assert_eq!(seen.json["layout"], json!(winner.cells_showing('F')));
        assert!(seen.headers["cache-control"] == "no-store" && !seen.headers.contains_key("etag"));
        assert_eq!(server.get(&format!("{game}/export?format=mbf"), Some(&ada)).await.status, 403);
    }
    server.advance(DAY);
    for game in &games {
        let seen = server.get(game, None).await;
        assert!(seen.status == 200 && seen.headers.contains_key("etag"), "{}", seen.text);
        assert_eq!(server.get(&format!("{game}/export?format=mbf"), None).await.status, 200);
    }
}

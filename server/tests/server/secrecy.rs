//! Two layouts that differ only in covered cells give every viewer the same bytes.

use serde_json::json;

use crate::harness::{Client, TestServer, drawn, with};

/// The same to the left of the wall of mines, and different in every statistic beyond it.
pub const LAYOUTS: [[&str; 4]; 2] = [
    ["s..*....*", "...*....*", "...*.....", ".*.*....."],
    ["s..*.....", "...*..*..", "...*.....", ".*.*..*.."],
];

/// The text with every player, game, room and device id blanked, as they are random.
pub fn without_ids(text: &str) -> String {
    let is_id_character = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let words = text.split_inclusive(|c| !is_id_character(c));
    let is_id =
        |word: &str| matches!(word.trim_end_matches(|c| !is_id_character(c)).len(), 16 | 20 | 36);
    words.map(|word| if is_id(word) { "#" } else { word }).collect()
}

/// All that the clients received.
pub fn transcript(clients: &[&Client]) -> Vec<String> {
    let events = clients.iter().flat_map(|client| &client.events);
    events.map(|event| without_ids(&event.to_string())).collect()
}

/// Gives the transcripts from before and after the end of the game.
async fn play_coop(layout: &[&str]) -> [Vec<String>; 2] {
    let server = TestServer::start().await;
    let (room, players, [mut ada, mut ben]) =
        server.table(with(drawn("coop", layout), json!({"lives": 2}))).await;
    let mut spectator = server.watch(&room).await;
    ada.start().await;
    ben.play("reveal", 0, 3).await;
    // A flag and a question mark, each on a mine in only one of the layouts.
    ada.play("flag", 0, 8).await;
    ben.play("question", 1, 6).await;
    ada.play("reveal", 0, 8).await;
    ada.play("chord", 1, 2).await;
    ben.play("reveal", 9, 9).await;
    server.advance(10_000);
    ada.expect("heartbeat").await;
    ada.tell(json!({"op": "sync"})).await;

    let late = server.watch(&room).await;
    let resumed_spectator = server.join(&room.watch_id, json!({"since": 1})).await;
    let resumed_player = server.resume(&room, &players[1], 2).await;
    assert_eq!(resumed_player.all("cells").len(), 3);
    for client in [&mut ada, &mut ben, &mut spectator] {
        client.drain().await;
    }
    let before = transcript(&[&ada, &ben, &spectator, &late, &resumed_spectator, &resumed_player]);

    ada.tell(json!({"op": "end"})).await;
    [before, transcript(&[&ada])]
}

#[tokio::test]
async fn coop_tells_nothing_of_covered_cells_live_or_resumed() {
    let ([first, first_ended], [second, second_ended]) =
        (play_coop(&LAYOUTS[0]).await, play_coop(&LAYOUTS[1]).await);
    assert_eq!(first, second);
    assert_ne!(first_ended, second_ended, "the comparison can tell the layouts apart");
}

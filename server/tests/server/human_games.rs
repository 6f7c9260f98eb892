//! Games that people played elsewhere, played again over a socket.

use serde_json::{Value, json};

use crate::harness::{Client, Player, TestServer};

pub fn games() -> Vec<Value> {
    let folder = std::env::var("MINEFIELD_REFERENCE_DATA").expect("set MINEFIELD_REFERENCE_DATA");
    let games = std::fs::read_to_string(format!("{folder}/human_games.jsonl")).unwrap();
    assert_eq!(games.lines().count(), 66);
    games.lines().map(|game| serde_json::from_str(game).unwrap()).collect()
}

/// Plays a game to its end, calling `wait` with the milliseconds before each move.
pub async fn play(server: &TestServer, game: &Value, wait: impl Fn(i64)) -> (Player, Client) {
    let settings = json!({"mode": "coop", "rows": game["rows"], "cols": game["cols"], "layout": game["layout"]});
    let (_, [owner], [mut player]) = server.table(settings).await;
    player.start().await;
    let mut last_ms = 0;
    for op in game["ops"].as_array().unwrap() {
        let [r, c, ms] = ["r", "c", "ms"].map(|key| op[key].as_u64().unwrap() as usize);
        wait((ms - std::mem::replace(&mut last_ms, ms)) as i64);
        // A game that ended early would refuse this.
        let answer = player.play(op["op"].as_str().unwrap(), r, c).await;
        assert_ne!(answer["ev"], "error", "{}: {op} gave {answer}", game["git_blob"]);
    }
    player.drain().await;
    (owner, player)
}

#[tokio::test]
#[ignore = "needs the reference data in MINEFIELD_REFERENCE_DATA"]
async fn reference_games_end_with_their_result_on_their_last_move() {
    let (server, games) = (TestServer::start().await, games());
    let replays = games.iter().enumerate().map(|(line, game)| replay(&server, line + 1, game));
    futures_util::future::join_all(replays).await;
}

async fn replay(server: &TestServer, line: usize, game: &Value) {
    let (_, player) = play(server, game, drop).await;
    let over = player.last("over");
    assert_eq!(over["result"], game["result"], "line {line}");
    assert_eq!(over["stats"]["clicks"], game["ops"].as_array().unwrap().len(), "line {line}");
    for figure in ["bbbv", "openings", "islands", "zini"] {
        assert_eq!(over["stats"][figure], game[figure], "line {line}: {figure}");
    }
}

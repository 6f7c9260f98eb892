//! Games that people played elsewhere, played again over a socket.

use serde_json::{Value, json};

use crate::harness::TestServer;

#[tokio::test]
#[ignore = "needs the reference data in MINEFIELD_REFERENCE_DATA"]
async fn reference_games_end_with_their_result_on_their_last_move() {
    let folder = std::env::var("MINEFIELD_REFERENCE_DATA").expect("set MINEFIELD_REFERENCE_DATA");
    let games = std::fs::read_to_string(format!("{folder}/human_games.jsonl")).unwrap();
    assert_eq!(games.lines().count(), 66);

    let server = TestServer::start().await;
    let replays = games.lines().enumerate().map(|(line, game)| replay(&server, line + 1, game));
    futures_util::future::join_all(replays).await;
}

async fn replay(server: &TestServer, line: usize, game: &str) {
    let game: Value = serde_json::from_str(game).unwrap();
    let settings = json!({"mode": "coop", "rows": game["rows"], "cols": game["cols"], "layout": game["layout"]});
    let (_, _, [mut player]) = server.table(settings).await;
    player.start().await;
    let ops = game["ops"].as_array().unwrap();
    for op in ops {
        let [r, c] = ["r", "c"].map(|axis| op[axis].as_u64().unwrap() as usize);
        // A game that ended early would refuse this.
        let answer = player.play(op["op"].as_str().unwrap(), r, c).await;
        assert_ne!(answer["ev"], "error", "line {line}: {op} gave {answer}");
    }
    player.drain().await;
    let over = player.last("over");
    assert_eq!(over["result"], game["result"], "line {line}");
    assert_eq!(over["stats"]["clicks"], ops.len(), "line {line}");
    for figure in ["bbbv", "openings", "islands", "zini"] {
        assert_eq!(over["stats"][figure], game[figure], "line {line}: {figure}");
    }
}

//! Boards of a chosen difficulty: in rooms, in results and on leaderboards.

use minefield_engine::graded::grade;
use minefield_engine::{Layout, Pos, Size};
use serde_json::{Value, json};

use crate::harness::{Backend, TestServer, drawn, with};

on_both_databases!(only_hard_and_evil_expert_boards_rank_and_on_their_own_leaderboards);

/// The difficulty of a finished game's board, worked out again from its record.
fn grade_of(record: &Value) -> String {
    let pos =
        |cell: &Value| Pos::new(cell[0].as_u64().unwrap() as u8, cell[1].as_u64().unwrap() as u8);
    let size = Size::new(record["rows"].as_i64().unwrap(), record["cols"].as_i64().unwrap());
    let layout = Layout::new(size.unwrap(), record["layout"].as_array().unwrap().iter().map(pos));
    grade(&layout.unwrap(), pos(&record["start"])).unwrap().to_string()
}

#[tokio::test]
async fn a_room_keeps_its_difficulty_across_a_restart_and_its_result_shows_it() {
    let server = TestServer::start().await;
    let (room, [player], [ada]) = server.table(json!({"mode": "coop", "difficulty": "evil"})).await;
    let settings = &ada.room["settings"];
    assert_eq!((&settings["difficulty"], &settings["no_guess"]), (&json!("evil"), &json!(true)));
    drop(ada);
    let server = server.restart().await;
    let mut ada = server.play(&room, &player).await;
    let game = server.win(&mut ada, &mut [], 30_000).await;
    assert_eq!(ada.last("over")["stats"]["difficulty"], "evil");
    assert_eq!(grade_of(&server.read(&format!("games/{game}"), None).await), "evil");
}

#[tokio::test]
async fn the_result_of_any_board_with_a_start_has_its_difficulty_unless_it_takes_a_guess() {
    let server = TestServer::start().await;
    let boards: [(&[&str], Value); 2] =
        [(&["s..", "...", "*.*"], json!("medium")), (&["s.*", "..."], Value::Null)];
    for (rows, difficulty) in boards {
        let (_, _, [mut ada]) = server.table(drawn("coop", rows)).await;
        ada.start().await;
        ada.tell(json!({"op": "end"})).await;
        let stats = &ada.last("over")["stats"];
        assert!(stats["bbbv"].is_number());
        assert_eq!(stats["difficulty"], difficulty);
    }
}

#[tokio::test]
async fn every_racer_has_a_board_of_the_difficulty() {
    let server = TestServer::start().await;
    for boards in ["same", "twin"] {
        let settings = json!({"mode": "race", "difficulty": "hard", "boards": boards});
        let (_, _, [mut ada, _ben]) = server.table(settings).await;
        ada.start().await;
        server.advance(3_000);
        ada.tell(json!({"op": "end"})).await;
        let record =
            async |seat| server.read(&format!("games/{}?seat={seat}", ada.game_id()), None).await;
        let (first, second) = (record(0).await, record(1).await);
        assert_eq!([grade_of(&first), grade_of(&second)], ["hard", "hard"]);
        assert_eq!(first["layout"] == second["layout"], boards == "same");
    }
}

#[tokio::test]
async fn a_round_takes_the_rooms_difficulty_unless_it_says_otherwise() {
    let server = TestServer::start().await;
    let rounds = json!([{}, {"difficulty": "evil"}, {"no_guess": false}]);
    let settings = json!({"mode": "race", "difficulty": "easy", "tournament": {"rounds": rounds}});
    let made = server.post("/api/v1/rooms", Some(&server.player("Ada").await), settings).await;
    let path = format!("tournaments/{}", made.json["tournament"].as_str().unwrap());
    let rounds = server.read(&path, None).await["rounds"].take();
    let chosen =
        rounds.as_array().unwrap().iter().map(|round| round["settings"]["difficulty"].clone());
    assert_eq!(Value::from_iter(chosen), json!(["easy", "evil", null]));
}

#[tokio::test]
async fn settings_that_cannot_have_the_difficulty_are_refused_with_the_cause() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    for (settings, cause) in [
        (json!({"rows": 4, "cols": 4, "mines": 2}), "at least 8 rows"),
        (json!({"rows": 9, "cols": 9, "mines": 2}), "at least 10 mines"),
        (json!({"rows": 9, "cols": 9, "mines": 40}), "at most 28"),
        (json!({"no_guess": false}), "implies no_guess"),
        (json!({"rows": 9, "cols": 9, "layout": [[0, 0]]}), "a given layout"),
        (json!({"mode": "pairs"}), "difficulty means nothing"),
        (json!({"difficulty": "nightmare"}), "`evil`"),
    ] {
        let settings = with(json!({"mode": "coop", "difficulty": "evil"}), settings);
        let reply = server.post("/api/v1/rooms", Some(&ada), settings).await;
        assert!((400..500).contains(&reply.status) && reply.text.contains(cause), "{}", reply.text);
    }
}

async fn only_hard_and_evil_expert_boards_rank_and_on_their_own_leaderboards(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    server.win_alone(&ada, json!({"difficulty": "hard"}), 30_000).await;
    server.win_alone(&ada, json!({"level": "expert", "difficulty": "easy"}), 90_000).await;
    let team = json!({"mode": "coop", "difficulty": "medium", "lives": 3});
    let (_, _, [mut ben, mut cy]) = server.table(team).await;
    server.win(&mut ben, &mut [&mut cy], 30_000).await;
    assert_eq!(server.database.number("SELECT COUNT(*) FROM standings").await, 0);

    server.win_alone(&ada, json!({"level": "expert", "difficulty": "evil"}), 200_000).await;
    for (query, times) in [
        ("difficulty=evil", json!([200_000])),
        ("level=expert&difficulty=evil&no_guess=true&period=week", json!([200_000])),
        ("level=expert&difficulty=hard", json!([])),
        ("level=expert&difficulty=easy", json!([])),
        ("level=expert&no_guess=true", json!([])),
    ] {
        assert_eq!(server.column(&format!("leaderboards/solo?{query}"), "time_ms").await, times);
    }
    let profile = server.read(&format!("players/{}", ada.id), None).await;
    assert_eq!(
        (&profile["bests"], &profile["graded_bests"][0]["difficulty"]),
        (&json!([]), &json!("evil"))
    );
}

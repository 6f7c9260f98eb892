//! Lessons, rated puzzles and puzzles from a player's own mistakes.

use minefield_engine::View;
use minefield_engine::solver::analyze;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Api, Backend, Client, Player, Reply, TestServer, drawn, text};

/// A dig at the top leaves 1-2-1 over three cells: two mines, and a safe one between them.
const ONE_TWO_ONE: [&str; 4] = ["...", "...", "*.*", ".*."];

impl Api {
    async fn finish_lesson(&self, player: &Player, lesson: &str) -> u16 {
        let path = format!("/api/v1/players/me/lessons/{lesson}");
        self.send(self.request(Method::PUT, &path, Some(player))).await.status
    }

    async fn learning(&self, player: &Player) -> Value {
        self.get("/api/v1/players/me/learning", Some(player)).await.json
    }

    async fn puzzle(&self, player: &Player, request: Value) -> Value {
        let reply = self.post("/api/v1/puzzles", Some(player), request).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.json
    }

    async fn answer(&self, player: &Player, puzzle: &Value, answer: Value) -> Reply {
        let path = format!("/api/v1/puzzles/{}/answer", text(&puzzle["id"]));
        self.post(&path, Some(player), answer).await
    }

    async fn next_mistake(&self, player: &Player) -> Value {
        loop {
            let reply = self.post("/api/v1/players/me/mistakes", Some(player), json!({})).await;
            assert_eq!(reply.status, 200, "{}", reply.text);
            if reply.json["has_more_games"] == false {
                return reply.json;
            }
        }
    }

    /// Opens the top of `ONE_TWO_ONE`, and digs a mine that it proves.
    async fn lose_needlessly(&self, player: &Player) -> Client {
        let room = self.room(player, drawn("coop", &ONE_TWO_ONE)).await;
        let mut client = self.play(&room, player).await;
        client.start().await;
        client.play("reveal", 0, 0).await;
        client.play("reveal", 2, 0).await;
        client.drain().await;
        client
    }

    /// Leaves a row in each table of learning.
    pub async fn learn_a_little(&self, player: &Player) {
        assert_eq!(self.finish_lesson(player, "numbers").await, 204);
        self.puzzle(player, json!({})).await;
        self.lose_needlessly(player).await;
        assert_ne!(self.next_mistake(player).await["unsolved"], 0);
    }
}

fn view_of(board: &Value) -> View {
    View::from_rows(&serde_json::from_value::<Vec<String>>(board.clone()).unwrap()).unwrap()
}

/// For a puzzle about its whole board.
fn solution(puzzle: &Value) -> Value {
    let view = view_of(&puzzle["board"]);
    let analysis = analyze(&view, puzzle["mines"].as_u64().unwrap() as usize).unwrap();
    let safe: Vec<_> = analysis.safe_cells().map(|pos| [pos.r, pos.c]).collect();
    let unflagged = analysis.mine_cells().filter(|&pos| view.cell(pos).symbol() == '.');
    json!({"safe": safe, "mines": unflagged.map(|pos| [pos.r, pos.c]).collect::<Vec<_>>()})
}

fn give_up() -> Value {
    json!({"safe": [], "mines": []})
}

on_both_databases!(
    progress_is_kept_with_the_player_and_goes_with_them,
    only_the_first_answer_to_a_puzzle_moves_the_rating,
    a_mistake_comes_back_until_it_is_solved_without_luck,
    searches_at_once_find_each_mistake_once,
);

async fn progress_is_kept_with_the_player_and_goes_with_them(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo] = [server.player("Ada").await, server.player("Bo").await];
    for (lesson, status) in [("one-one", 204), ("one-one", 204), ("juggling", 404)] {
        assert_eq!(server.finish_lesson(&ada, lesson).await, status);
    }
    server.learn_a_little(&ada).await;

    let server = server.restart().await;
    let learning = server.learning(&ada).await;
    assert_eq!(learning["lessons"], json!(["numbers", "one-one"]));
    assert_eq!(server.read("players/me/data", Some(&ada)).await["learning"], learning);
    let nothing = json!({"lessons": [], "rating": 700, "patterns": [], "mistakes": []});
    assert_eq!(server.learning(&bo).await, nothing);

    let rows = "SELECT count(*) FROM (SELECT player FROM lessons
        UNION ALL SELECT player FROM puzzle_players UNION ALL SELECT player FROM pattern_tallies
        UNION ALL SELECT player FROM searched_games UNION ALL SELECT player FROM mistakes) rows_";
    assert_eq!(server.database.number(rows).await, 6);
    server.send(server.request(Method::DELETE, "/api/v1/players/me", Some(&ada))).await;
    assert_eq!(server.database.number(rows).await, 0);
}

async fn only_the_first_answer_to_a_puzzle_moves_the_rating(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo] = [server.player("Ada").await, server.player("Bo").await];
    let one_one = json!({"pattern": "one_one"});
    let first = server.puzzle(&ada, one_one.clone()).await;
    assert_eq!(server.puzzle(&ada, json!({})).await, first, "a reload can't skip it");
    assert_eq!(server.answer(&bo, &first, solution(&first)).await.status, 404);

    let answer = || server.answer(&ada, &first, solution(&first));
    let (one, other) = tokio::join!(answer(), answer());
    assert!(one.json["is_solved"] == true && other.json["is_solved"] == true, "{}", one.text);
    let changes = [one, other].map(|reply| reply.json["rating_change"].as_i64());
    let [gain] = Vec::from_iter(changes.into_iter().flatten())[..] else { panic!("{changes:?}") };
    assert!(gain > 0);

    let second = server.puzzle(&ada, one_one).await;
    assert_eq!(server.answer(&ada, &first, solution(&first)).await.status, 404);
    let failed = server.answer(&ada, &second, give_up()).await.json;
    assert_eq!((&failed["is_solved"], &failed["solution"]), (&json!(false), &solution(&second)));
    let loss = failed["rating_change"].as_i64().unwrap();
    assert!(loss < 0);
    let copied = server.answer(&ada, &second, failed["solution"].clone()).await.json;
    assert_eq!(copied["rating_change"], Value::Null);

    let learning = server.learning(&ada).await;
    assert_eq!(learning["rating"], 700 + gain + loss);
    let tally = json!({"pattern": "one_one", "solved": 1, "failed": 1, "missed_in_games": 0});
    assert_eq!(learning["patterns"], json!([tally]));
}

async fn a_mistake_comes_back_until_it_is_solved_without_luck(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    let older = server.lose_needlessly(&ada).await.game_id();
    server.advance(1_000);
    let newer = server.lose_needlessly(&ada).await.game_id();

    let next = server.next_mistake(&ada).await;
    let puzzle = &next["puzzle"];
    assert_eq!((&next["unsolved"], &puzzle["game"]), (&json!(2), &json!(newer)));
    assert_eq!(puzzle["board"], json!(["000", "121", "...", "..."]));
    let right = json!({"safe": [[2, 1]], "mines": [[2, 0], [2, 2]]});
    // That corner holds no mine, but nothing proves it.
    let lucky = json!({"safe": [[2, 1], [3, 0]], "mines": [[2, 0], [2, 2]]});
    let result = server.answer(&ada, puzzle, lucky).await.json;
    assert_eq!((&result["is_solved"], &result["solution"]), (&json!(false), &right));

    for game in [older, newer] {
        let puzzle = &server.next_mistake(&ada).await["puzzle"];
        assert_eq!(puzzle["game"], game);
        assert_eq!(server.answer(&ada, puzzle, right.clone()).await.json["is_solved"], true);
    }
    let none = json!({"puzzle": null, "unsolved": 0, "has_more_games": false});
    assert_eq!(server.next_mistake(&ada).await, none);
    let learning = server.learning(&ada).await;
    let tally = json!({"pattern": "one_two_one", "solved": 0, "failed": 0, "missed_in_games": 2});
    assert_eq!((&learning["patterns"], &learning["rating"]), (&json!([tally]), &json!(700)));
}

async fn searches_at_once_find_each_mistake_once(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    // More than one request searches.
    for _ in 0..22 {
        server.lose_needlessly(&ada).await;
    }
    let (one, other) = tokio::join!(server.next_mistake(&ada), server.next_mistake(&ada));
    assert_eq!((&one["unsolved"], &other["unsolved"]), (&json!(22), &json!(22)));
    assert_eq!(server.learning(&ada).await["patterns"][0]["missed_in_games"], 22);
}

#[tokio::test]
async fn a_needless_guess_counts_against_whoever_made_it_even_in_a_win() {
    let server = TestServer::start().await;
    let (_, players, [mut ada, mut bo]) = server.table(drawn("coop", &ONE_TWO_ONE)).await;
    ada.start().await;
    ada.play("reveal", 0, 0).await;
    // A right flag, which the puzzle keeps, and a wrong one, which it mustn't.
    ada.play("flag", 2, 0).await;
    ada.play("flag", 2, 1).await;
    bo.play("reveal", 3, 0).await;
    ada.play("clear", 2, 1).await;
    ada.drain().await;
    ada.solve().await;
    assert_eq!(ada.last("over")["result"], "won");

    assert_eq!(server.next_mistake(&players[0]).await["unsolved"], 0);
    let puzzle = &server.next_mistake(&players[1]).await["puzzle"];
    assert_eq!(puzzle["board"], json!(["000", "121", "F..", "..."]));
    assert_eq!(puzzle["cells"], 2);
}

#[tokio::test]
async fn a_guess_that_could_not_be_avoided_is_no_mistake() {
    let server = TestServer::start().await;
    let (_, [player], [mut ada]) = server.table(drawn("coop", &["..*", "..."])).await;
    ada.start().await;
    ada.play("reveal", 0, 0).await;
    ada.play("reveal", 0, 2).await;
    ada.drain().await;
    assert_eq!(server.next_mistake(&player).await["unsolved"], 0);
    assert_eq!(server.database.number("SELECT count(*) FROM searched_games").await, 1);
}

#[tokio::test]
async fn a_daily_gives_no_puzzle_until_it_is_published_even_to_one_who_cleared_it() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let (_, mut client) = server.begin_daily(&ada).await;
    let mine = loop {
        let analysis = analyze(&view_of(&json!(client.board)), 10).unwrap();
        if let Some(mine) = analysis.mine_cells().next() {
            break mine;
        }
        let (r, c) = client.next_move().unwrap();
        client.play("reveal", r, c).await;
    };
    client.play("reveal", mine.r.into(), mine.c.into()).await;
    client.solve().await;
    assert_eq!(client.last("over")["result"], "won");

    assert_eq!(server.next_mistake(&ada).await["unsolved"], 0);
    assert_eq!(server.learning(&ada).await["patterns"], json!([]));
    server.advance(2 * 24 * 3_600_000);
    assert_eq!(server.next_mistake(&ada).await["puzzle"]["game"], client.game_id());
}

#[tokio::test]
async fn a_mistake_is_withheld_while_its_layout_is_played_again() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let mut client = server.lose_needlessly(&ada).await;
    let puzzle = server.next_mistake(&ada).await["puzzle"].take();

    client.tell(json!({"op": "start"})).await;
    let next = server.next_mistake(&ada).await;
    assert_eq!((&next["puzzle"], &next["unsolved"]), (&Value::Null, &json!(1)));
    let refused = server.answer(&ada, &puzzle, give_up()).await;
    assert_eq!((refused.status, &refused.json["code"]), (403, &json!("not_allowed")));
    client.tell(json!({"op": "end"})).await;
    assert_eq!(server.next_mistake(&ada).await["puzzle"], puzzle);
}

#[tokio::test]
async fn an_answer_that_makes_no_sense_is_refused_with_its_cause() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    server.lose_needlessly(&ada).await;
    let puzzle = server.next_mistake(&ada).await["puzzle"].take();
    for (answer, cause) in [
        (json!({"safe": [[0, 0]], "mines": []}), "[0, 0] is open"),
        (json!({"safe": [[2, 1]], "mines": [[2, 1]]}), "[2, 1] is in both"),
        (json!({"safe": [], "mines": [[200, 0]]}), "200"),
        (json!({"safe": []}), "mines"),
    ] {
        let reply = server.answer(&ada, &puzzle, answer).await;
        assert!(reply.status == 400 && reply.text.contains(cause), "{}", reply.text);
    }
    assert_eq!(server.database.number("SELECT max(failures) FROM mistakes").await, 0);
}

#[tokio::test]
async fn one_player_is_limited_before_their_address_is() {
    let server = TestServer::configured(Backend::Sqlite, |config| config.rate_limits = true).await;
    let [ada, bo] = [server.player("Ada").await, server.player("Bo").await];
    for _ in 0..30 {
        server.puzzle(&ada, json!({})).await;
    }
    assert_eq!(server.post("/api/v1/puzzles", Some(&ada), json!({})).await.status, 429);
    server.puzzle(&bo, json!({})).await;
    server.advance(1_000);
    server.puzzle(&ada, json!({})).await;
}

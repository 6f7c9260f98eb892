//! `POST /analysis`: what it says of a position, and to whom.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Api, Backend, Player, Reply, TestServer, text};

on_both_databases!(
    it_is_closed_to_a_player_until_their_daily_or_rated_race_is_over,
    an_admin_switches_it_off_and_on
);

const COIN_TOSS: &str = "3x2x1\n01H\n01H";

async fn analyse(api: &Api, query: &str, by: Option<&Player>, position: &str) -> Reply {
    let request = api.request(Method::POST, &format!("/api/v1/analysis{query}"), by);
    api.send(request.body(position.to_owned())).await
}

/// The code that `by` is refused with, or null.
async fn refusal(api: &Api, by: Option<&Player>) -> Value {
    let reply = analyse(api, "", by, COIN_TOSS).await;
    assert_eq!(reply.status, if reply.json["code"].is_null() { 200 } else { 403 });
    reply.json["code"].clone()
}

#[tokio::test]
async fn a_position_gets_its_odds_proofs_and_best_guess() {
    let server = TestServer::start().await;
    let toss = analyse(&server, "", None, COIN_TOSS).await.json;
    let expected = json!({
        "view": ["01.", "01."], "mines": 1, "mines_assumed": false, "clash": null,
        "p": [[null, null, 0.5], [null, null, 0.5]], "complete": true, "steps": [], "guess": [0, 2],
    });
    assert_eq!(toss, expected);

    let position = r#"{"mines":3,"view":["121","...","..."]}"#;
    for (query, cell, is_mine) in [("", [1, 1], false), ("?r=1&c=2", [1, 2], true)] {
        let answer = analyse(&server, query, None, position).await.json;
        let last = answer["steps"].as_array().unwrap().last().unwrap();
        assert_eq!(json!([last["cell"], last["is_mine"]]), json!([cell, is_mine]));
        assert_eq!(answer["guess"], Value::Null);
    }
    assert_eq!(analyse(&server, "?r=2&c=0", None, position).await.json["steps"], json!([]));
    assert_eq!(analyse(&server, "?mines=2", None, position).await.json["p"][2][0], 0.0);
    let uncounted = analyse(&server, "", None, "01.\n01.").await.json;
    assert_eq!(json!([uncounted["mines"], uncounted["mines_assumed"]]), json!([1, true]));
}

#[tokio::test]
async fn a_contradiction_names_what_clashes_and_bad_input_its_cause() {
    let server = TestServer::start().await;
    let clash = async |position| analyse(&server, "", None, position).await.json["clash"].take();
    let numbers = json!({"kind": "numbers", "numbers": [[0, 0], [1, 0]]});
    assert_eq!(clash("5x2x3\n1HHH1\n2HHHH").await, numbers);
    assert_eq!(clash("4x2x9\n01HH\n01HH").await, json!({"kind": "mine_count", "allowed": [1, 3]}));

    let fault = json!({"kind": "not_in_position", "line": 2, "column": 3, "found": "#"});
    assert_eq!(analyse(&server, "", None, "01.\n01#").await.json["fault"], fault);
    for (query, code) in
        [("?r=2&c=0", "out_of_bounds"), ("?r=0", "bad_message"), ("?mines=-1", "bad_message")]
    {
        let reply = analyse(&server, query, None, COIN_TOSS).await;
        assert_eq!((reply.status, &reply.json["code"]), (400, &json!(code)), "{query}");
    }
}

#[tokio::test]
async fn the_answer_is_the_same_whether_or_not_the_position_is_of_a_secret_daily() {
    let (server, elsewhere) = (TestServer::start().await, TestServer::start().await);
    let (_, ada) = server.begin_daily(&server.player("Ada").await).await;

    let position = json!({"mines": 10, "view": ada.board}).to_string();
    let answer = analyse(&server, "", None, &position).await;
    assert_eq!((answer.status, &answer.json["clash"]), (200, &Value::Null));
    assert_eq!(answer.text, analyse(&elsewhere, "", None, &position).await.text);
}

async fn it_is_closed_to_a_player_until_their_daily_or_rated_race_is_over(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let (_, mut attempt) = server.begin_daily(&ada).await;
    assert_eq!(refusal(&server, Some(&ada)).await, "still_competing");
    assert_eq!(refusal(&server, Some(&bo)).await, Value::Null);
    attempt.solve().await;
    assert_eq!(refusal(&server, Some(&ada)).await, Value::Null);

    let mut racers = Vec::new();
    for player in [&ada, &bo] {
        let found = server.post("/api/v1/quick-races", Some(player), json!({"level": "beginner"}));
        let room = text(&found.await.json["room"]);
        racers.push(server.join(&room, json!({"token": player.token})).await);
    }
    assert_eq!(refusal(&server, Some(&ada)).await, Value::Null, "it is open while they wait");
    for (ms, phase) in [(10_000, "countdown"), (3_000, "playing")] {
        server.advance(ms);
        racers[0].until(|event| event["game"]["phase"] == phase).await;
        assert_eq!(refusal(&server, Some(&ada)).await, "still_competing");
    }
    racers[0].solve().await;
    racers[0].drain().await;
    assert_eq!(refusal(&server, Some(&ada)).await, Value::Null);

    // A node that has never held the room knows too.
    let server = server.restart().await;
    assert_eq!(refusal(&server, Some(&bo)).await, "still_competing");
    server.advance(3_600_000);
    server.eventually("SELECT count(*) FROM games WHERE mode = 'race'").await;
    assert_eq!(refusal(&server, Some(&bo)).await, Value::Null);
}

async fn an_admin_switches_it_off_and_on(backend: Backend) {
    let server = TestServer::on(backend).await;
    let admin = server.first_admin(&server.database).await;
    for (is_open, code, action) in [
        (false, json!("analysis_off"), "close_analysis_board"),
        (true, Value::Null, "open_analysis_board"),
    ] {
        server
            .call(Method::PATCH, "admin/settings", &admin, json!({"analysis_board": is_open}))
            .await;
        assert_eq!(server.read("server/settings", None).await["analysis_board"], is_open);
        assert_eq!(refusal(&server, None).await, code);
        assert_eq!(server.read("admin/audit", Some(&admin)).await["entries"][0]["action"], action);
    }
}

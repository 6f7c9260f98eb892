//! A hint's steps, and hints for a solo player in a room without assistance.

use serde_json::{Value, json};

use crate::harness::{Client, TestServer, drawn, with};
use crate::secrecy::{LAYOUTS, transcript};

const SOLO_BOARD: &str = "leaderboards/solo?no_guess=true";

async fn unranked_hint(client: &mut Client) -> Value {
    client.send(json!({"op": "hint", "unranked": true})).await;
    client.expect("hint").await["hint"].take()
}

#[tokio::test]
async fn a_hint_has_steps_that_end_in_its_reason_and_a_review_has_the_same() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(drawn("coop", &["s..", "...", "*.*", ".*."])).await;
    ada.start().await;
    let hint = unranked_hint(&mut ada).await;
    let mine = json!({
        "cell": [2, 0], "is_mine": true, "rule": "pair", "numbers": [[1, 1], [1, 2]],
        "given_mines": [], "given_safe": [], "pattern": "one_two_one", "reduced": false,
    });
    let safe = json!({
        "cell": [2, 1], "is_mine": false, "rule": "number", "numbers": [[1, 0]],
        "given_mines": [[2, 0]], "given_safe": [], "pattern": "has_all", "reduced": false,
    });
    assert_eq!(hint, json!({"kind": "safe", "reason": safe, "steps": [mine, safe]}));

    ada.play("reveal", 2, 0).await;
    ada.drain().await;
    let loss = server.read(&format!("games/{}/review", ada.game_id()), None).await["loss"].take();
    assert_eq!((&loss["safe_steps"], &loss["mine_steps"]), (&hint["steps"], &json!([mine])));
}

#[tokio::test]
async fn a_flag_that_is_proven_wrong_comes_before_a_nearer_cell() {
    let server = TestServer::start().await;
    let settings = drawn("coop", &[".*.*.*.*.", ".........", "s........"]);
    let (_, _, [mut ada]) = server.table(with(settings, json!({"assisted": true}))).await;
    ada.start().await;
    assert_eq!(unranked_hint(&mut ada).await["reason"]["cell"], json!([0, 0]));
    ada.play("flag", 0, 6).await;
    assert_eq!(unranked_hint(&mut ada).await["reason"]["cell"], json!([0, 6]));
}

#[tokio::test]
async fn a_solo_player_agrees_once_and_that_game_alone_goes_unranked_even_after_a_restart() {
    let server = TestServer::start().await;
    let settings = json!({"mode": "coop", "level": "intermediate", "no_guess": true});
    let (room, [player], [mut ada]) = server.table(settings).await;
    ada.start().await;
    assert_eq!(unranked_hint(&mut ada).await, json!({"kind": "start"}));
    ada.play("reveal", 8, 8).await;
    assert_eq!(ada.refusal(json!({"op": "hint"})).await, "not_allowed");
    assert_eq!(unranked_hint(&mut ada).await["kind"], "safe");

    drop(ada);
    let server = server.restart().await;
    let mut ada = server.play(&room, &player).await;
    ada.send(json!({"op": "hint"})).await;
    assert_eq!(ada.expect("hint").await["hint"]["kind"], "safe");
    server.advance(60_000);
    ada.solve().await;
    let over = ada.last("over");
    assert_eq!((&over["result"], &over["hinted"]), (&json!("won"), &json!(true)));
    assert_eq!(server.database.number("SELECT COUNT(*) FROM standings").await, 0);

    ada.tell(json!({"op": "configure", "settings": {"mode": "coop", "no_guess": true}})).await;
    server.win(&mut ada, &mut [], 20_000).await;
    assert!(ada.last("over")["hinted"].is_null());
    assert_eq!(server.column(SOLO_BOARD, "time_ms").await, json!([20_000]));
}

#[tokio::test]
async fn agreeing_gets_no_hint_in_company_in_a_race_or_in_a_daily() {
    let server = TestServer::start().await;
    let ask = json!({"op": "hint", "unranked": true});
    let (_, [player, _], [mut ada, _ben]) = server.table(drawn("coop", &LAYOUTS[0])).await;
    ada.start().await;
    assert_eq!(ada.refusal(ask.clone()).await, "not_allowed");

    // A bot is no company, so only the mode stands in the way.
    let (_, _, [mut racer]) = server.table(json!({"mode": "race"})).await;
    racer.tell(json!({"op": "add_bot", "strength": "novice"})).await;
    racer.start().await;
    let (_, mut daily) = server.begin_daily(&player).await;
    for client in [&mut racer, &mut daily] {
        assert_eq!(client.refusal(ask.clone()).await, "not_allowed");
    }
}

#[tokio::test]
async fn a_solo_hint_tells_nothing_of_covered_cells() {
    let seen = async |layout: &[&str]| {
        let server = TestServer::start().await;
        let (_, _, [mut ada]) = server.table(drawn("coop", layout)).await;
        ada.start().await;
        // This flag is on a mine in only one of the layouts.
        ada.play("flag", 0, 8).await;
        assert_eq!(unranked_hint(&mut ada).await["kind"], "safe");
        transcript(&[&ada])
    };
    assert_eq!(seen(&LAYOUTS[0]).await, seen(&LAYOUTS[1]).await);
}

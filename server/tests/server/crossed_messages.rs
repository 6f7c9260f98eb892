//! Messages that are sent before the answer to an earlier one, or that cross on the wire.

use serde_json::{Value, json};

use crate::coop::BOARD;
use crate::harness::{TestServer, drawn, with};

fn assisted() -> Value {
    with(drawn("coop", &BOARD), json!({"assisted": true}))
}

#[tokio::test]
async fn a_move_sent_right_behind_a_start_is_played_on_the_new_board() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(json!({"mode": "coop", "level": "expert"})).await;
    ada.start().await;
    let old = ada.game["id"].clone();
    ada.send(json!({"op": "start"})).await;
    ada.tell(json!({"op": "reveal", "r": 4, "c": 4, "id": 1, "after": old})).await;
    assert_ne!(ada.game["id"], old);
    assert_eq!(&ada.board[4][4..5], "0");
}

#[tokio::test]
async fn a_move_behind_a_refused_start_never_lands_on_the_old_board() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, _ben]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    assert_eq!(ada.refusal(json!({"op": "start"})).await, "game_running");
    let on_a_mine = json!({"op": "reveal", "r": 0, "c": 3, "id": 1, "after": ada.game["id"]});
    assert_eq!(ada.refusal(on_a_mine).await, "stale_game");
    assert_eq!(ada.board, vec!["....."; 3]);
}

#[tokio::test]
async fn two_undos_of_one_mine_take_back_only_the_mine() {
    let server = TestServer::start().await;
    let (room, [_, ben], [mut ada, _]) = server.table(assisted()).await;
    ada.start().await;
    ada.play("flag", 2, 3).await;
    let undo = json!({"op": "undo_seen", "seen": ada.play("reveal", 0, 3).await["seq"]});
    ada.tell(undo.clone()).await;
    drop(ada);

    let server = server.restart().await;
    let mut ben = server.play(&room, &ben).await;
    assert_eq!(ben.refusal(undo).await, "stale_undo");
    assert_eq!(ben.board, [".....", ".....", "...F."]);
}

#[tokio::test]
async fn an_undo_is_outdated_by_a_change_to_the_board_and_by_nothing_else() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) = server.table(assisted()).await;
    ada.start().await;
    let first = ada.play("flag", 0, 3).await["seq"].take();
    let second = ben.play("flag", 2, 3).await["seq"].take();
    assert_eq!(ada.refusal(json!({"op": "undo_seen", "seen": first})).await, "stale_undo");

    assert_eq!(ben.play("flag", 2, 3).await["ev"], "ack");
    ada.tell(json!({"op": "lock", "locked": true})).await;
    ada.tell(json!({"op": "undo_seen", "seen": second})).await;
    assert_eq!(ada.board, ["...F.", ".....", "....."]);
}

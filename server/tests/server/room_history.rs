//! What a room remembers: its evening, its streak, its best times and its games.

use serde_json::json;

use crate::harness::{Backend, Client, TestServer, drawn};
use crate::hunt::{BOARD, reveal_all};
use crate::race::column;

on_both_databases!(a_room_keeps_its_evening_and_its_best_time_on_each_kind_of_board);

/// Wins a no-guess board of the room's in `ms`.
async fn clear(server: &TestServer, client: &mut Client, ms: i64) {
    client.start().await;
    client.play("reveal", 0, 0).await;
    server.advance(ms);
    client.solve().await;
}

async fn a_room_keeps_its_evening_and_its_best_time_on_each_kind_of_board(backend: Backend) {
    let server = TestServer::on(backend).await;
    let custom =
        |mines| json!({"mode": "coop", "rows": 12, "cols": 12, "mines": mines, "no_guess": true});
    let configure = |settings| json!({"op": "configure", "settings": settings});
    let (room, _, [mut ada]) = server.table(drawn("coop", &["*.", ".."])).await;
    let read = async || server.read(&format!("rooms/{}", room.id), None).await;
    assert_eq!(read().await["evening"], json!(null));
    ada.start().await;
    ada.play("reveal", 0, 0).await;
    ada.tell(configure(custom(30))).await;
    clear(&server, &mut ada, 30_000).await;
    let evening = read().await["evening"].clone();
    assert_eq!([&evening["wins"], &evening["losses"], &evening["streak"]], [1, 1, 1]);

    server.advance(7 * 3_600_000);
    for ms in [20_000, 25_000] {
        clear(&server, &mut ada, ms).await;
    }
    ada.tell(configure(custom(31))).await;
    ada.start().await;
    clear(&server, &mut ada, 40_000).await;
    let record = read().await;
    let evening = &record["evening"];
    assert_eq!([&evening["wins"], &evening["losses"], &evening["streak"]], [3, 0, 4]);
    assert_eq!(column(&record["bests"], "time_ms"), json!([40_000, 20_000]));
    assert_eq!(record["bests"][1]["settings"]["mines"], 30);
    assert_eq!(
        column(&record["history"], "result"),
        json!(["won", "aborted", "won", "won", "won", "lost"])
    );
    assert_eq!(column(&record["history"], "game"), record["games"]);
}

#[tokio::test]
async fn games_against_each_other_count_for_their_winners_under_the_rooms_names() {
    let server = TestServer::start().await;
    let (room, players, [mut ada, mut ben]) = server.table(drawn("hunt", &BOARD)).await;
    let mines = [(0, 0), (0, 2), (0, 4), (0, 6)];
    ada.start().await;
    reveal_all(&mut ada, &mines).await;
    ada.start().await;
    reveal_all(&mut ben, &mines).await;
    ada.start().await;
    reveal_all(&mut ada, &[(1, 0)]).await;
    reveal_all(&mut ben, &mines).await;
    ada.tell(json!({"op": "rename_player", "player": players[1].id, "name": "Benny"})).await;

    let record = server.read(&format!("rooms/{}", room.watch_id), None).await;
    let winners = &record["evening"]["winners"];
    assert_eq!(
        (column(winners, "wins"), column(winners, "streak")),
        (json!([2, 1]), json!([2, 0]))
    );
    assert_eq!((&winners[0]["player"]["name"], &record["bests"]), (&json!("Benny"), &json!([])));
    ada.tell(json!({"op": "kick", "player": players[1].id})).await;
    let record = server.read(&format!("rooms/{}", room.watch_id), None).await;
    assert_eq!(record["history"][0]["winners"][0]["name"], "");
}

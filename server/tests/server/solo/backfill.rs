//! Games from before the rankings were kept.

use serde_json::{Value, json};

use super::{RANKINGS, Soloist, WEEK, board};
use crate::harness::{Backend, TestServer, drawn, minefield, wait_until};

on_both_databases!(stored_games_give_the_rankings_that_playing_them_gave);

/// Puts the database back as the migration leaves it, and damages the log of the last game.
const FORGET: &str = "
    DELETE FROM solo_games;
    DELETE FROM standings WHERE board LIKE '%/by-%';
    DELETE FROM tallies WHERE board LIKE '%/by-%';
    INSERT INTO solo_backfill (room, first_seq) VALUES (0, 0);
    UPDATE games SET chapter = substr(chapter, 1, 9) WHERE room = (SELECT max(room) FROM games)";

async fn all_pages(server: &TestServer) -> Vec<Value> {
    let mut pages = Vec::new();
    for by in RANKINGS {
        for period in ["all_time", "week", "week&date=2027-01-15"] {
            pages.push(server.read(&format!("{}&period={period}", board(by)), None).await);
        }
    }
    pages
}

async fn stored_games_give_the_rankings_that_playing_them_gave(backend: Backend) {
    let server = TestServer::on(backend).await;
    let mut ada = Soloist::new(&server, "Ada").await;
    // More than one step reads.
    ada.play(&server, &format!("WWLW{}WW", "A".repeat(97))).await;
    let mut bo = Soloist::new(&server, "Bo").await;
    bo.play(&server, "W").await;
    let removed = bo.win(&server, 5_000).await;
    bo.play(&server, "W").await;
    let mut banned = Soloist::new(&server, "Cy").await;
    banned.play(&server, "WW").await;
    for (verb, id) in [("remove-result", &removed), ("ban", &banned.player.id)] {
        minefield(&server.database.url, &["moderate", verb, id]).await.unwrap();
    }
    // The first release kept aborted games for good.
    server.database.execute("UPDATE games SET expires_at = NULL").await;
    server.advance(WEEK);
    let mut ada = Soloist::in_new_room(&server, ada.player).await;
    ada.play(&server, "W").await;
    for settings in [json!({"mode": "coop", "lives": 3}), drawn("coop", &["*..", "..*"])] {
        let mut other = server.play(&server.room(&bo.player, settings).await, &bo.player).await;
        other.start().await;
        other.play("reveal", 0, 1).await;
        other.tell(json!({"op": "end"})).await;
    }
    let played = all_pages(&server).await;
    assert_eq!(server.column(&board("streak"), "value").await, json!([3.0, 1.0]));

    let TestServer { server, config, database, .. } = server;
    server.stop().await;
    database.execute(FORGET).await;
    let server = TestServer::launch(config, database).await;
    let is_filled = async || server.read(&board("streak"), None).await["filling"] == false;
    wait_until("the rankings are filled", is_filled).await;
    for (filled, played) in all_pages(&server).await.into_iter().zip(played) {
        assert_eq!(filled, played);
    }
    server.eventually("SELECT count(*) FROM solo_games WHERE cause = 'provable_mine'").await;

    let mut ada = Soloist::in_new_room(&server, ada.player).await;
    ada.play(&server, "W").await;
    assert_eq!(ada.form(&server).await, [4, 4, 4]);
}

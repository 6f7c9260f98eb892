//! The feed of finished games, as a poller and the database see it.

use serde_json::{Value, json};
use sqlx::Connection;

use crate::harness::{Backend, TestServer, minefield, text};

on_both_databases!(
    a_poller_gets_each_public_game_once_and_no_private_one,
    a_long_feed_is_paged_whole_and_keeps_what_a_reader_has_yet_to_take,
    a_tournament_enters_its_start_and_its_end_once,
);

const DAY: i64 = 24 * 3_600_000;
/// A reader has no row until its first page, so the lack of a row that lags would prove nothing.
const WEBHOOKS_HAVE_READ_ALL: &str = "SELECT count(*) FROM feed_positions
    WHERE name = 'webhooks' AND position = (SELECT count(*) FROM feed)";

/// The games from `cursor` on, read one to a page, and the cursor after them.
async fn poll(server: &TestServer, cursor: &str) -> (Vec<Value>, String) {
    let (mut games, mut cursor) = (Vec::new(), cursor.to_owned());
    loop {
        let page = server.read(&format!("results?limit=1&cursor={cursor}"), None).await;
        assert_eq!(page["missed"], false);
        games.extend(page["games"].as_array().unwrap().clone());
        cursor = text(&page["next"]);
        if page["more"] == false {
            return (games, cursor);
        }
    }
}

fn ids(games: &[Value]) -> Vec<String> {
    games.iter().map(|game| text(&game["game"])).collect()
}

async fn a_poller_gets_each_public_game_once_and_no_private_one(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, ben) = (server.player("Ada").await, server.player("Ben").await);
    let (none, start) = poll(&server, "").await;
    assert!(none.is_empty());

    let open = server.win_alone(&ada, json!({"no_guess": true, "public": true}), 20_000).await;
    server.win_alone(&ada, json!({"no_guess": true}), 10_000).await;
    let daily = server.clear_daily(&ben, 30_000).await.game_id();
    server.begin_daily(&ada).await.1.tell(json!({"op": "resign"})).await;
    assert_eq!(server.database.number("SELECT count(*) FROM feed").await, 4);
    let (games, cursor) = poll(&server, &start).await;
    assert_eq!(ids(&games), [open.clone(), daily.clone()]);
    // All of it, so that a new field can't give away something of the board unnoticed.
    let result = json!({"player": ben.id, "name": "Ben", "result": "won", "time_ms": 30_000,
        "mines_hit": 0, "place": null});
    let expected = json!({"game": daily, "mode": "daily", "level": "beginner", "no_guess": true,
        "ranked": true, "players": 1, "date": "2027-01-15", "ended_at_ms": games[1]["ended_at_ms"],
        "results": [result]});
    assert_eq!(games[1], expected);
    assert_eq!(poll(&server, "end").await, (Vec::new(), cursor.clone()));

    let race = server.run_quick_race([&ada, &ben]).await;
    let server = server.restart().await;
    let (games, cursor) = poll(&server, &cursor).await;
    assert_eq!(ids(&games), std::slice::from_ref(&race));
    assert_eq!(games[0]["results"][1]["place"], 2);

    minefield(&server.database.url, &["moderate", "ban", &ben.id]).await.unwrap();
    let (games, _) = poll(&server, "").await;
    assert_eq!(ids(&games), [open, race]);
    assert!(!json!(games).to_string().contains("Ben"));

    for bad in ["-1", "1_2", "first"] {
        assert_eq!(server.get(&format!("/api/v1/results?cursor={bad}"), None).await.status, 400);
    }
    server.eventually(WEBHOOKS_HAVE_READ_ALL).await;
    server.advance(8 * DAY);
    server.eventually("SELECT 1 - count(*) FROM feed").await;
    let late = server.read(&format!("results?cursor={start}"), None).await;
    assert_eq!(late, json!({"games": [], "next": cursor, "more": false, "missed": true}));
    assert_eq!(poll(&server, &cursor).await, (Vec::new(), cursor));
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES"]
async fn an_entry_that_commits_late_holds_up_no_other_and_is_not_skipped() {
    let server = TestServer::on(Backend::Postgres).await;
    let first = server.clear_daily(&server.player("Ada").await, 30_000).await.game_id();
    let (_, cursor) = poll(&server, "").await;

    // As a slow node would: its entry has the lower id, and is the last to commit.
    let mut connection = server.database.postgres().await;
    let mut slow = connection.begin().await.unwrap();
    let sql = "INSERT INTO feed (kind, subject, room, added_at)
               SELECT kind, subject, room, added_at FROM feed";
    sqlx::raw_sql(sql).execute(&mut *slow).await.unwrap();
    let second = server.clear_daily(&server.player("Ben").await, 30_000).await.game_id();
    let (games, cursor) = poll(&server, &cursor).await;
    assert_eq!(ids(&games), [second]);
    slow.commit().await.unwrap();
    assert_eq!(ids(&poll(&server, &cursor).await.0), [first]);
}

async fn a_long_feed_is_paged_whole_and_keeps_what_a_reader_has_yet_to_take(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    server.win_alone(&ada, json!({"no_guess": true}), 10_000).await;
    let sql = "INSERT INTO feed_positions VALUES ('a slow reader', 1200);
               WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 2500)
               INSERT INTO feed (kind, subject, room, added_at)
               SELECT kind, subject, room, added_at FROM feed CROSS JOIN copies";
    server.database.execute(sql).await;
    let daily = server.clear_daily(&ada, 30_000).await.game_id();
    assert_eq!(ids(&poll(&server, "").await.0), [daily]);

    server.eventually(WEBHOOKS_HAVE_READ_ALL).await;
    server.advance(8 * DAY);
    server.eventually("SELECT 1 - count(*) FROM feed WHERE position <= 1200").await;
    assert_eq!(server.database.number("SELECT count(*) FROM feed").await, 1_302);
}

async fn a_tournament_enters_its_start_and_its_end_once(backend: Backend) {
    let server = TestServer::on(backend).await;
    let settings = json!({"mode": "race", "tournament": {"rounds": [{}]}});
    let (room, [host, _], [mut ada, mut ben]) = server.table(settings).await;
    ada.start().await;
    ada.tell(json!({"op": "end"})).await;
    ada.start().await;
    server.advance(3_000);
    ada.until(|event| event["game"]["phase"] == "playing").await;
    ben.tell(json!({"op": "resign"})).await;
    ada.solve().await;
    assert_eq!(ada.last("tournament")["tournament"]["finished"], true);
    let server = server.restart().await;
    server.play(&room, &host).await.tell(json!({"op": "lock", "locked": true})).await;

    let sql = "SELECT string_agg(kind, ' ' ORDER BY id) FROM feed";
    assert_eq!(server.database.text(sql).await, "tournament_started game tournament_ended");
}

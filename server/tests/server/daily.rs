//! One attempt a day: its room, its clock and its end.

use futures_util::future::join_all;
use serde_json::json;

use crate::harness::{Backend, TestServer};

on_both_databases!(
    a_cleared_daily_stands_on_the_leaderboard,
    simultaneous_requests_share_one_attempt,
    an_abandoned_attempt_ends_after_an_hour_even_out_of_memory,
    a_hundred_games_ending_at_once_give_a_hundred_results,
);

async fn a_cleared_daily_stands_on_the_leaderboard(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bob) = (server.player("Ada").await, server.player("Bob").await);
    let first = server.clear_daily(&ada, 30_000).await;
    let second = server.clear_daily(&bob, 12_345).await;
    assert_eq!(first.board, second.board);
    let [countdown, opened] = first.all("game")[..] else { panic!("two game events come") };
    assert_eq!(countdown["game"]["phase"], "countdown");
    assert_eq!(countdown["game"]["board"], json!(vec!["........."; 9]));
    assert_eq!(opened["game"]["clock"], json!({"ms": 0, "running": true}));

    let page = server.read("daily/today/leaderboard?level=beginner&limit=1", Some(&ada)).await;
    assert_eq!((&page["date"], &page["total"]), (&json!("2027-01-15"), &json!(2)));
    let (best, own) = (&page["entries"][0], &page["own"]);
    assert_eq!(json!([best["rank"], best["name"], best["time_ms"]]), json!([1, "Bob", 12_345]));
    assert_eq!(json!([own["rank"], own["game"]]), json!([2, first.game_id()]));

    let today = server.read("daily", Some(&ada)).await;
    assert_eq!(today["levels"][0]["attempt"]["state"], "cleared");
    assert_eq!(today["levels"][0]["attempt"]["result"]["rank"], 2);
    assert!(today["levels"][1]["attempt"].is_null());
    assert_eq!(today["streak"], json!({"current": 1, "longest": 1}));
    let bars = server.read("daily/today/histogram", None).await;
    assert_eq!(
        json!([bars["from_ms"], bars["counts"][0], bars["counts"][18]]),
        json!([12_000, 1, 1])
    );
}

async fn simultaneous_requests_share_one_attempt(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    let rooms = join_all((0..8).map(|_| server.attempt_room(&ada, "expert"))).await;
    assert!(rooms.iter().all(|room| room.id == rooms[0].id));
    assert_eq!(server.database.number("SELECT COUNT(*) FROM rooms").await, 1);
    assert_ne!(server.attempt_room(&ada, "beginner").await.id, rooms[0].id);
}

async fn an_abandoned_attempt_ends_after_an_hour_even_out_of_memory(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    let (room, mut client) = server.begin_daily(&ada).await;
    let passed = server.until_rooms_leave_memory(&mut [&mut client]).await;
    assert_eq!(server.read("daily", Some(&ada)).await["levels"][0]["attempt"]["state"], "playing");

    server.advance(3_600_000 - passed);
    server.eventually("SELECT COUNT(*) FROM results").await;
    let attempt = &server.read("daily", Some(&ada)).await["levels"][0]["attempt"];
    assert_eq!(
        json!([attempt["state"], attempt["result"]["time_ms"]]),
        json!(["failed", 3_600_000])
    );
    assert_eq!(server.attempt_room(&ada, "beginner").await.id, room.id);
    assert_eq!(
        server.play(&room, &ada).await.refusal(json!({"op": "start"})).await,
        "attempt_used"
    );
    assert_eq!(server.read("daily/today/leaderboard", None).await["total"], 0);
}

async fn a_hundred_games_ending_at_once_give_a_hundred_results(backend: Backend) {
    let server = TestServer::on(backend).await;
    let begin = async |nth: usize| {
        let player = server.player(&format!("Player {nth}")).await;
        let mut client =
            server.play(&server.attempt_room(&player, "beginner").await, &player).await;
        client.start().await;
        client
    };
    let mut clients = Vec::new();
    for first in (0..100).step_by(10) {
        clients.extend(join_all((first..first + 10).map(begin)).await);
    }
    server.advance(3_000);
    join_all(clients.iter_mut().map(|client| client.drain())).await;
    server.advance(20_000);

    // They share a board, so the same moves keep them all in step up to the last.
    let read_pages = async {
        while server.read("daily/today/leaderboard", None).await["total"] != 100 {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    };
    let play = async {
        while let Some((r, c)) = clients[0].next_move() {
            join_all(clients.iter_mut().map(|client| client.play("reveal", r, c))).await;
        }
    };
    tokio::join!(play, tokio::time::timeout(std::time::Duration::from_secs(120), read_pages))
        .1
        .unwrap();
    assert_eq!(server.database.number("SELECT COUNT(*) FROM results").await, 100);
    let ranks = server.column("daily/today/leaderboard?limit=100", "rank").await;
    assert_eq!(ranks, json!((1..=100).collect::<Vec<_>>()));
}

#[tokio::test]
async fn a_mine_adds_twenty_seconds_and_the_third_ends_the_attempt() {
    let server = TestServer::start().await;
    let mines = server.clear_daily(&server.player("Ada").await, 5_000).await.cells_showing('F');

    let (_, mut bob) = server.begin_daily(&server.player("Bob").await).await;
    server.advance(4_000);
    let hit = bob.play("reveal", mines[0].0, mines[0].1).await;
    assert_eq!(json!([hit["lives"], hit["ms"]]), json!([2, 24_000]));
    bob.play("reveal", mines[1].0, mines[1].1).await;
    bob.solve().await;
    assert_eq!(bob.last("over")["ms"], 44_000);

    let (_, mut cyd) = server.begin_daily(&server.player("Cyd").await).await;
    for &(r, c) in &mines[..3] {
        cyd.play("reveal", r, c).await;
    }
    assert_eq!(cyd.expect("over").await["result"], "lost");
    assert_eq!(server.column("daily/today/leaderboard", "time_ms").await, json!([5_000, 44_000]));
    assert_eq!(server.column("daily/today/leaderboard", "mines_hit").await, json!([0, 2]));
}

#[tokio::test]
async fn a_second_tab_or_a_restart_resumes_the_attempt_with_its_clock_running() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let (room, first_tab) = server.begin_daily(&ada).await;
    server.advance(7_000);
    let second_tab = server.play(&server.attempt_room(&ada, "beginner").await, &ada).await;
    assert_eq!(second_tab.game["clock"], json!({"ms": 7_000, "running": true}));
    assert_eq!(second_tab.board, first_tab.board);

    let server = server.restart().await;
    server.advance(9_000);
    let mut client = server.play(&room, &ada).await;
    client.solve().await;
    assert_eq!(client.last("over")["ms"], 16_000);
}

#[tokio::test]
async fn a_daily_room_seats_only_its_owner_and_has_no_host() {
    let server = TestServer::start().await;
    let (ada, bob) = (server.player("Ada").await, server.player("Bob").await);
    let room = server.attempt_room(&ada, "beginner").await;
    let (mut owner, mut guest) = (server.play(&room, &ada).await, server.play(&room, &bob).await);
    assert_eq!(json!([guest.events[0]["seat"], guest.events[0]["waiting"]]), json!([null, false]));
    assert_eq!(guest.refusal(json!({"op": "start"})).await, "not_allowed");
    owner.tell(json!({"op": "stand"})).await;
    assert_eq!(guest.refusal(json!({"op": "sit"})).await, "not_allowed");

    owner.tell(json!({"op": "sit"})).await;
    owner.start().await;
    server.advance(3_000);
    assert_eq!(owner.refusal(json!({"op": "start"})).await, "attempt_used");
    for message in [
        json!({"op": "end"}),
        json!({"op": "lock", "locked": true}),
        json!({"op": "kick", "player": bob.id}),
        json!({"op": "configure", "settings": {"mode": "coop"}}),
        json!({"op": "chat", "text": "hello"}),
        json!({"op": "hint"}),
        json!({"op": "undo"}),
    ] {
        assert_eq!(owner.refusal(message).await, "not_allowed");
    }
    owner.tell(json!({"op": "resign"})).await;
    assert_eq!(owner.last("over")["result"], "lost");
    assert_eq!(owner.refusal(json!({"op": "start"})).await, "attempt_used");
}

#[tokio::test]
async fn the_daily_mode_cannot_be_asked_for_in_settings() {
    let server = TestServer::start().await;
    let (_, [ada], [mut host]) = server.table(json!({"mode": "coop"})).await;
    let made = server.post("/api/v1/rooms", Some(&ada), json!({"mode": "daily"})).await;
    assert_eq!((made.status, &made.json["code"]), (400, &json!("bad_settings")));
    let configure = json!({"op": "configure", "settings": {"mode": "daily"}});
    assert_eq!(host.refusal(configure).await, "bad_settings");
}

#[tokio::test]
async fn a_time_beyond_people_is_marked_and_listed_last_despite_its_penalty() {
    let server = TestServer::start().await;
    let mines = server.clear_daily(&server.player("Bot").await, 833).await.cells_showing('F');
    let (_, mut sly) = server.begin_daily(&server.player("Sly").await).await;
    sly.play("reveal", mines[0].0, mines[0].1).await;
    sly.solve().await;
    server.clear_daily(&server.player("Ada").await, 90_000).await;
    server.clear_daily(&server.player("Ace").await, 834).await;

    let path = "daily/today/leaderboard";
    assert_eq!(server.column(path, "name").await, json!(["Ace", "Ada", "Bot", "Sly"]));
    assert_eq!(server.column(path, "suspect").await, json!([false, false, true, true]));
}

//! The system's clock is set back or forward under the server.

use minefield::Clock;
use serde_json::json;

use crate::harness::{Backend, START_MS, TestServer, drawn};
use crate::race::{TRACK, open_cells};

on_both_databases!(a_daily_that_has_closed_stays_closed_after_a_restart_on_an_earlier_clock);

const HOUR: i64 = 3_600_000;
const DAY: i64 = 24 * HOUR;

#[tokio::test]
async fn a_step_either_way_changes_no_games_time() {
    for step in [-12_000, -DAY, 12_000, DAY] {
        let server = TestServer::start().await;
        let (_, _, [mut ada]) = server.table(drawn("coop", &TRACK)).await;
        ada.start().await;
        server.advance(8_000);
        ada.drain().await;
        server.config.clock.step(step);
        server.advance(8_000);
        open_cells(&mut ada, 0..4).await;
        assert_eq!(ada.expect("over").await["ms"], 16_000, "a step of {step}");

        let record = server.read(&format!("games/{}", ada.game_id()), None).await;
        assert_eq!(record["ended_at_ms"], START_MS + 16_000 + step.max(0));
    }
}

#[tokio::test]
async fn a_countdown_runs_on_through_a_step_back_and_a_restart_on_the_earlier_clock() {
    let mut server = TestServer::start().await;
    let (room, players, [mut ada, _ben]) = server.table(drawn("race", &TRACK)).await;
    ada.start().await;
    server.config.clock.step(-HOUR);
    server.advance(3_000);
    ada.drain().await;
    assert_eq!(ada.game["phase"], "playing");

    server.config.clock = Clock::manual(START_MS - HOUR);
    let server = server.restart().await;
    let mut ada = server.play(&room, &players[0]).await;
    server.advance(2_000);
    assert_eq!(ada.play("reveal", 1, 3).await["ms"], 2_000);
}

async fn a_daily_that_has_closed_stays_closed_after_a_restart_on_an_earlier_clock(
    backend: Backend,
) {
    for days in [1, 5] {
        let mut server = TestServer::on(backend).await;
        let (ada, ben) = (server.player("Ada").await, server.player("Ben").await);
        let unstarted = server.attempt_room(&ada, "beginner").await;
        server.advance(days * DAY);
        assert!(server.read("daily/2027-01-15", None).await["levels"][0]["board"].is_object());

        server.config.clock = Clock::manual(START_MS);
        let server = server.restart().await;
        let mut client = server.play(&unstarted, &ada).await;
        assert_eq!(client.refusal(json!({"op": "start"})).await, "attempt_lapsed");
        let (_, fresh) = server.begin_daily(&ben).await;
        assert_ne!(fresh.room["settings"]["date"], "2027-01-15");
    }
}

#[tokio::test]
async fn an_attempt_whose_board_was_published_under_it_does_not_rank() {
    let server = TestServer::start().await;
    let (_, mut ada) = server.begin_daily(&server.player("Ada").await).await;
    server.config.clock.step(DAY);
    assert!(server.read("daily/2027-01-15", None).await["levels"][0]["board"].is_object());
    server.advance(9_000);
    ada.solve().await;
    assert_eq!(ada.last("over")["result"], "won");
    assert_eq!(server.read("daily/2027-01-15/leaderboard", None).await["total"], 0);
}

//! At least once: through failures, restarts and a receiver that never answers.

use minefield::{Clock, Config};
use reqwest::Method;
use serde_json::json;
use standardwebhooks::Webhook;
use tokio::process::Command;

use super::{DAY, LOOPBACK, Receiver, start};
use crate::harness::{BINARY, Backend, Database, ServerProcess, TestServer};

on_both_databases!(
    signed_events_survive_a_failing_receiver_and_a_kill,
    retries_back_off_until_the_hook_is_switched_off,
    hooks_that_share_a_page_of_news_each_keep_their_own_order_and_outcome,
);

async fn signed_events_survive_a_failing_receiver_and_a_kill(backend: Backend) {
    let (database, mut receiver) = (Database::create(backend).await, Receiver::start().await);
    let mut command = Command::new(BINARY);
    let process =
        ServerProcess::spawn(command.args(["--webhook-allow", LOOPBACK]), &database.url).await;
    let (api, admin) = (&process.api, process.api.first_admin(&database).await);
    let hook =
        api.hook("admin", &admin, json!({"url": receiver.url, "events": ["daily.cleared"]})).await;
    let verifier = Webhook::new(&hook.secret).unwrap();
    let (mut ada, mut ben, mut cy) =
        tokio::join!(api.open_daily("Ada"), api.open_daily("Ben"), api.open_daily("Cy"));

    // At the kill, one has failed, one is being sent, and one has only just been committed.
    receiver.answer(500);
    ada.solve().await;
    let refused = receiver.next().await;
    api.until_tried(&hook, &admin, 1).await;
    receiver.fall_silent();
    ben.solve().await;
    let unanswered = receiver.next().await;
    cy.solve().await;
    process.kill().await;
    verifier.verify(refused.body.as_bytes(), &refused.headers).unwrap();
    assert!(
        verifier.verify(refused.body.replace("Ada", "Eve").as_bytes(), &refused.headers).is_err()
    );

    receiver.answer(200);
    let config = TestServer::config(&database, Clock::default().now() + 25_000);
    let config = Config { webhook_allow: LOOPBACK.parse().unwrap(), ..config };
    let server = TestServer::launch(config, database).await;
    let again = [receiver.next().await, receiver.next().await, receiver.next().await];
    for (request, name) in again.iter().zip(["Ada", "Ben", "Cy"]) {
        verifier.verify(request.body.as_bytes(), &request.headers).unwrap();
        assert_eq!(request.json["data"]["name"], name);
    }
    for earlier in [refused, unanswered] {
        assert!(again.iter().any(|it| (it.id(), &it.body) == (earlier.id(), &earlier.body)));
    }
    server.until_delivered().await;
    receiver.expect_no_more();
}

async fn retries_back_off_until_the_hook_is_switched_off(backend: Backend) {
    let (server, admin) = start(backend).await;
    let mut receiver = Receiver::start().await;
    let body = json!({"url": receiver.url, "events": ["daily.cleared"]});
    let hook = server.hook("admin", &admin, body).await;
    receiver.answer(500);
    server.clear_daily(&server.player("Ada").await, 30_000).await;

    let (first, mut waits) = (receiver.next().await, Vec::new());
    while let Some(at) =
        server.until_tried(&hook, &admin, waits.len() as u64 + 1).await["next_try_at_ms"].as_i64()
    {
        receiver.expect_no_more();
        waits.push(at - server.config.clock.now());
        server.advance(at - server.config.clock.now());
        assert_eq!(receiver.next().await.id(), first.id());
    }
    assert!(waits[0] <= 30_000 && waits.is_sorted(), "{waits:?}");
    assert!((DAY * 9 / 10..DAY * 11 / 10).contains(&waits.iter().sum()), "{waits:?}");
    server.until_hook_is(&hook, &admin, "kept_failing").await;

    receiver.answer(200);
    server.clear_daily(&server.player("Unheard").await, 30_000).await;
    server.until_announced().await;
    let path = format!("/api/v1/webhooks/{}", hook.id);
    let switch_on = server.request(Method::PATCH, &path, Some(&admin)).json(&json!({"on": true}));
    assert_eq!(server.send(switch_on).await.json["state"], "on");
    server.clear_daily(&server.player("Ben").await, 30_000).await;
    assert_eq!(receiver.next().await.json["data"]["name"], "Ben");
    server.until_tried(&hook, &admin, 1).await;
    let listed = server.deliveries(&hook, &admin).await;
    assert_eq!([&listed[0]["state"], &listed[1]["state"]], ["delivered", "failed"]);
    assert_eq!((&listed[1]["id"], &listed[1]["status"]), (&json!(first.id()), &json!(500)));

    server.advance(8 * DAY);
    server.eventually("SELECT 1 - count(*) FROM deliveries").await;
}

async fn hooks_that_share_a_page_of_news_each_keep_their_own_order_and_outcome(backend: Backend) {
    let (server, admin) = start(backend).await;
    let mut hooked = Vec::new();
    for status in [200, 204, 410] {
        let receiver = Receiver::start().await;
        receiver.answer(status);
        let body = json!({"url": receiver.url, "events": ["daily.cleared"]});
        hooked.push((server.hook("admin", &admin, body).await, receiver, status));
    }
    server.database.execute("UPDATE webhooks SET state = 'gone'").await;
    let names = ["Ada", "Ben", "Cy"];
    for name in names {
        server.clear_daily(&server.player(name).await, 30_000).await;
    }
    server.until_announced().await;
    let read_again = "UPDATE webhooks SET state = 'on';
                      UPDATE feed_positions SET position = 0 WHERE name = 'webhooks'";
    server.database.execute(read_again).await;
    server.advance(5_000);
    server.until_delivered().await;

    for (hook, mut receiver, status) in hooked {
        let (heard, states) = match status {
            410 => (&names[..1], ["failed"; 3]),
            _ => (&names[..], ["delivered"; 3]),
        };
        for name in heard {
            assert_eq!(receiver.next().await.json["data"]["name"], *name);
        }
        receiver.expect_no_more();
        let listed = server.deliveries(&hook, &admin).await;
        assert_eq!([0, 1, 2].map(|nth| listed[nth]["state"].clone()), states);
        assert_eq!(listed[2]["status"], status);
    }
}

#[tokio::test]
async fn a_refused_event_holds_up_no_other_and_a_silent_receiver_no_other_hook() {
    let (server, admin) = start(Backend::Sqlite).await;
    let (mut silent, mut picky) = (Receiver::start().await, Receiver::start().await);
    silent.fall_silent();
    server.hook("admin", &admin, json!({"url": silent.url})).await;
    let hook = server.hook("admin", &admin, json!({"url": picky.url})).await;
    let (_, mut ada) = server.begin_daily(&server.player("Ada").await).await;
    let (_, mut ben) = server.begin_daily(&server.player("Ben").await).await;

    picky.answer(400);
    ada.solve().await;
    silent.next().await;
    picky.next().await;
    server.until_tried(&hook, &admin, 1).await;
    picky.answer(200);
    ben.solve().await;
    server.advance(1_000);
    assert_eq!(picky.next().await.json["data"]["name"], "Ben");
    silent.expect_no_more();
}

#[tokio::test]
async fn a_receiver_can_ask_for_only_so_long_a_rest_and_a_backlog_is_bounded() {
    let (server, admin) = start(Backend::Sqlite).await;
    let receiver = Receiver::start().await;
    let hook = server.hook("admin", &admin, json!({"url": receiver.url})).await;
    receiver.answer_with(429, Some(("retry-after", "1e99")));
    server.test_hook(&hook, &admin).await;
    let rest_ms = server.database.number("SELECT ready_at - created_at FROM webhooks").await;
    assert_eq!(rest_ms, 3_600_000);

    let sql = "WITH RECURSIVE copies (nth) AS (SELECT 2 UNION ALL SELECT nth + 1 FROM copies WHERE nth < 10000)
               INSERT INTO deliveries (webhook, n, id, news, created_at, next_try_at)
               SELECT webhook, nth, id, news, created_at, created_at FROM deliveries CROSS JOIN copies;
               UPDATE webhooks SET last_n = 10000";
    server.database.execute(sql).await;
    server.clear_daily(&admin, 30_000).await;
    server.until_announced().await;
    assert_eq!(server.database.number("SELECT count(*) FROM deliveries").await, 10_000);
    let listed = server.deliveries(&hook, &admin).await;
    assert_eq!(listed[0]["event"], "daily.cleared");
    assert_eq!(listed.as_array().unwrap().len(), 50);
}

//! Who hears of what.

use serde_json::{Value, json};

use super::{DAY, Receiver, SITE, start};
use crate::harness::{Backend, minefield};

on_both_databases!(
    a_record_is_news_where_it_is_the_best,
    the_days_table_waits_for_the_last_attempt_and_the_champion_for_the_month,
);

async fn a_record_is_news_where_it_is_the_best(backend: Backend) {
    let (server, admin) = start(backend).await;
    let members = [server.player("Ada").await, server.player("Ben").await];
    let (club, outsider) =
        (server.club_for_hooks("Club", &members).await, server.player("Cy").await);
    let (mut of_server, mut of_club) = (Receiver::start().await, Receiver::start().await);
    server.hook("admin", &admin, json!({"url": of_server.url})).await;
    let only_records = json!({"url": of_club.url, "events": ["record.set"]});
    server.hook(&format!("clubs/{club}"), &members[0], only_records).await;

    let [ada, ben] = &members;
    // No person could make the first of these times, and the last is Ada's own best again.
    let wins =
        [(ben, 0), (&outsider, 20_000), (ada, 30_000), (ben, 40_000), (ben, 10_000), (ada, 30_000)];
    let mut games = Vec::new();
    for (player, ms) in wins {
        games.push(server.win_alone(player, json!({"no_guess": true}), ms).await);
        server.until_delivered().await;
    }
    server.clear_daily(ada, 30_000).await;
    server.until_delivered().await;

    for (receiver, records) in [(&mut of_server, [1, 4]), (&mut of_club, [2, 4])] {
        for nth in records {
            let Value::Object(body) = receiver.next().await.json else { panic!() };
            assert_eq!(body["type"], "record.set");
            assert_eq!(body["url"], format!("{SITE}g/{}", games[nth]));
            assert_eq!(body["data"]["time_ms"], wins[nth].1);
        }
    }
    assert_eq!(of_server.next().await.json["type"], "daily.cleared");
    of_server.expect_no_more();
    of_club.expect_no_more();
}

async fn the_days_table_waits_for_the_last_attempt_and_the_champion_for_the_month(
    backend: Backend,
) {
    let (server, admin) = start(backend).await;
    let members = [server.player("Ada").await, server.player("Ben").await];
    let (club, outsider) =
        (server.club_for_hooks("Club", &members).await, server.player("Cy").await);
    let (mut of_server, mut of_club) = (Receiver::start().await, Receiver::start().await);
    let wanting = |url: &str| json!({"url": url, "events": ["daily.table", "season.champion"]});
    server.hook("admin", &admin, wanting(&of_server.url)).await;
    server.hook(&format!("clubs/{club}"), &members[0], wanting(&of_club.url)).await;
    server.clear_daily(&members[0], 600_000).await;
    server.clear_daily(&outsider, 10_000).await;

    server.advance(DAY - server.config.clock.now() % DAY - 60_000);
    let (_, mut late) = server.begin_daily(&members[1]).await;
    server.advance(200_000);
    late.solve().await;
    server.advance(60_000);
    for (receiver, names) in
        [(&mut of_server, &["Cy", "Ben", "Ada"][..]), (&mut of_club, &["Ben", "Ada"][..])]
    {
        let body = receiver.next_in_time(&server).await.json;
        assert_eq!(
            (&body["type"], &body["data"]["date"]),
            (&json!("daily.table"), &json!("2027-01-15"))
        );
        let entries = body["data"]["levels"][0]["entries"].as_array().unwrap();
        let ranked = entries
            .iter()
            .map(|entry| (entry["rank"].as_u64().unwrap(), entry["name"].as_str().unwrap()));
        assert_eq!(Vec::from_iter(ranked), Vec::from_iter((1..).zip(names.iter().copied())));
    }

    // The days with no result have no table, and a private club's season isn't the server's news.
    server.until_delivered().await;
    let server = server.restart().await;
    server.advance(17 * DAY);
    let body = of_club.next_in_time(&server).await.json;
    assert_eq!((&body["type"], &body["club"]), (&json!("season.champion"), &json!(club)));
    assert_eq!((&body["data"]["name"], &body["data"]["month"]), (&json!("Ben"), &json!("2027-01")));
    server.eventually("SELECT count(*) - 1 FROM webhooks WHERE table_day = '2027-02-02'").await;
    server.until_delivered().await;
    of_server.expect_no_more();
    of_club.expect_no_more();
}

#[tokio::test]
async fn someone_who_is_banned_or_deleted_before_a_delivery_is_not_named_in_it() {
    let (server, admin) = start(Backend::Sqlite).await;
    let mut receiver = Receiver::start().await;
    let hook = server.hook("admin", &admin, json!({"url": receiver.url})).await;
    receiver.answer_with(503, Some(("retry-after", "600")));
    server.test_hook(&hook, &admin).await;
    receiver.next().await;
    receiver.answer(200);

    let players =
        [server.player("Pest").await, server.player("Gone").await, server.player("Ada").await];
    for player in &players {
        server.clear_daily(player, 30_000).await;
    }
    server.until_announced().await;
    minefield(&server.database.url, &["moderate", "ban", &players[0].id]).await.unwrap();
    server
        .send(server.request(reqwest::Method::DELETE, "/api/v1/players/me", Some(&players[1])))
        .await;
    assert!(!format!("{:?}", server.database.dump().await["deliveries"]).contains("Gone"));
    server.advance(600_000);
    assert_eq!(receiver.next().await.json["data"]["name"], "Ada");
    server.until_delivered().await;
    receiver.expect_no_more();
}

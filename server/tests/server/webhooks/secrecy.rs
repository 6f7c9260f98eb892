//! A webhook gives away no board and no way into a room, and the server gives away no webhook.

use serde_json::json;
use tokio::process::Command;

use super::receiver::TOKEN;
use super::{LOOPBACK, Place, Receiver, SITE, start};
use crate::harness::{BINARY, Backend, Database, ServerProcess, text};

/// Each body is compared whole, so that a new field can't carry a secret out unnoticed.
#[tokio::test]
async fn a_cleared_daily_tells_nothing_of_the_board_that_others_have_yet_to_play() {
    let (server, admin) = start(Backend::Sqlite).await;
    let mut receiver = Receiver::start().await;
    server.hook("admin", &admin, json!({"url": receiver.url})).await;
    server.begin_daily(&admin).await.1.tell(json!({"op": "resign"})).await;
    let ada = server.player("Ada").await;
    let game = server.clear_daily(&ada, 30_000).await.game_id();

    let data = json!({"name": "Ada", "players": [{"id": ada.id, "name": "Ada"}], "game": game,
        "mode": "daily", "level": "beginner", "no_guess": true, "date": "2027-01-15",
        "time_ms": 30_000, "mines_hit": 0, "suspect": false});
    let expected = json!({"type": "daily.cleared", "timestamp": "2027-01-15T08:00:36Z",
        "club": null, "url": format!("{SITE}daily"), "data": data});
    assert_eq!(receiver.next().await.json, expected);
    assert_eq!(server.get(&format!("/api/v1/games/{game}"), None).await.status, 403);
    server.until_delivered().await;
    receiver.expect_no_more();
}

#[tokio::test]
async fn a_tournament_is_told_without_its_room_and_only_to_those_who_may_know_of_it() {
    let (server, admin) = start(Backend::Sqlite).await;
    let players = [server.player("Ada").await, server.player("Ben").await];
    let (club, [ada, ben]) = (server.club_for_hooks("Club", &players).await, &players);
    let (mut of_server, mut of_club) = (Receiver::start().await, Receiver::start().await);
    server.hook("admin", &admin, json!({"url": of_server.url})).await;
    server.hook(&format!("clubs/{club}"), ada, json!({"url": of_club.url})).await;

    server.run_tournament(Place::Private, "Private", [ada, ben]).await;
    let public = server.run_tournament(Place::Public, "Cup", [ada, ben]).await;
    let clubs = server.run_tournament(Place::Club(&club), "Cup", [ada, ben]).await;
    server.until_delivered().await;

    for (receiver, id, club) in [(&mut of_server, public, None), (&mut of_club, clubs, Some(&club))]
    {
        let standings = json!([
            {"place": 1, "name": "Ada", "player": ada.id, "team": null, "points": 1},
            {"place": 2, "name": "Ben", "player": ben.id, "team": null, "points": 0}]);
        for (kind, data) in [
            ("tournament.started", json!({"tournament": id, "name": "Cup", "rounds": 1})),
            ("tournament.ended", json!({"tournament": id, "name": "Cup", "standings": standings})),
        ] {
            let body = receiver.next().await.json;
            let expected = json!({"type": kind, "timestamp": text(&body["timestamp"]), "club": club,
                "url": format!("{SITE}t/{id}"), "data": data});
            assert_eq!(body, expected);
        }
        receiver.expect_no_more();
    }
}

#[tokio::test]
async fn no_log_line_or_later_reply_holds_a_hooks_url_or_secret() {
    let (database, receiver) = (Database::create(Backend::Sqlite).await, Receiver::start().await);
    let mut command = Command::new(BINARY);
    command.args(["--webhook-allow", LOOPBACK]).env("RUST_LOG", "trace");
    let process = ServerProcess::spawn(&mut command, &database.url).await;
    let (api, admin) = (&process.api, process.api.first_admin(&database).await);

    // Some of the client's errors quote the URL: here, one for a receiver that speaks no TLS.
    let with_tls = receiver.url.replace("http:", "https:");
    let (mut seen, mut secrets) = (String::new(), vec![TOKEN[..TOKEN.len() - 4].to_owned()]);
    for (url, status, outcome) in [
        (&receiver.url, 200, "delivered"),
        (&receiver.url, 404, "failed"),
        (&with_tls, 200, "no_connection"),
    ] {
        receiver.answer(status);
        let hook = api.hook("admin", &admin, json!({"url": url, "format": "discord"})).await;
        seen += &api.test_hook(&hook, &admin).await.to_string();
        assert!(seen.contains(outcome), "{seen}");
        secrets.push(hook.secret.replace("whsec_", ""));
    }
    for path in
        ["/api/v1/admin/webhooks", "/api/v1/admin/audit", "/api/v1/players/me/data", "/metrics"]
    {
        seen += &api.get(path, Some(&admin)).await.text;
    }
    seen += &process.log();
    assert!(seen.contains("switching a webhook off") && seen.contains("/…nnel"));
    for secret in secrets {
        assert_eq!(seen.lines().find(|line| line.contains(&secret)), None);
    }
}

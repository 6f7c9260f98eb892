//! A player's record, their recovery code, their data and their deletion.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Backend, Player, TestServer, text};

on_both_databases!(
    a_long_history_of_mixed_games_is_counted_and_paged_in_order,
    a_public_history_lists_no_private_game_that_is_off_the_leaderboards,
    a_profile_has_bests_and_a_streak,
    a_recovery_code_gives_another_token_until_it_is_renewed,
    deleting_a_player_takes_their_name_and_leaves_others_games_whole,
);

const DAY: i64 = 24 * 3_600_000;

fn ids(page: &Value) -> Vec<String> {
    page["games"].as_array().unwrap().iter().map(|game| text(&game["game"])).collect()
}

async fn a_public_history_lists_no_private_game_that_is_off_the_leaderboards(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bob) = (server.player("Ada").await, server.player("Bob").await);
    let beaten = server.win_alone(&ada, json!({"no_guess": true}), 30_000).await;
    let best = server.win_alone(&ada, json!({"no_guess": true}), 20_000).await;
    let unranked = server.win_alone(&ada, json!({"no_guess": true, "lives": 2}), 9_000).await;
    let public = server.win_alone(&ada, json!({"no_guess": true, "public": true}), 40_000).await;

    let path = format!("players/{}/games", ada.id);
    for by in [None, Some(&bob)] {
        assert_eq!(ids(&server.read(&path, by).await), [public.as_str(), &best]);
    }
    let first = server.read(&format!("{path}?limit=3&mode=coop&result=won"), Some(&ada)).await;
    assert_eq!(ids(&first), [public, unranked, best]);
    let rest = format!("{path}?level=beginner&cursor={}", text(&first["next"]));
    assert_eq!(ids(&server.read(&rest, Some(&ada)).await)[0], beaten);
    assert!(ids(&server.read(&format!("{path}?mode=race"), Some(&ada)).await).is_empty());
}

async fn a_profile_has_bests_and_a_streak(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    server.win_alone(&ada, json!({"no_guess": true}), 20_000).await;
    for days_to_wait in [1, 1, 2, 1] {
        server.clear_daily(&ada, 9_000).await;
        server.advance(days_to_wait * DAY);
    }
    let profile = server.read(&format!("players/{}", ada.id), None).await;
    assert_eq!(profile["streak"], json!({"current": 1, "longest": 3}));
    assert_eq!(profile["dailies"][0], json!({"date": "2027-01-19", "levels": ["beginner"]}));
    let [best] = &profile["bests"].as_array().unwrap()[..] else { panic!("{profile}") };
    assert_eq!(json!([best["no_guess"], best["entry"]["time_ms"]]), json!([true, 20_000]));
}

async fn a_recovery_code_gives_another_token_until_it_is_renewed(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    let renew = async || {
        let reply = server.post("/api/v1/players/me/recovery-code", Some(&ada), json!({})).await;
        text(&reply.json["code"])
    };
    let recover =
        async |code: &str| server.post("/api/v1/tokens", None, json!({"code": code})).await;

    let code = renew().await;
    let as_typed = code.to_lowercase().replace('-', " ").replace('0', "O").replace('1', "l");
    let recovered = recover(&as_typed).await;
    let phone = Player { id: text(&recovered.json["id"]), token: text(&recovered.json["token"]) };
    for device in [&ada, &phone] {
        assert_eq!(server.read("players/me", Some(device)).await["id"], ada.id);
    }
    let renewed = renew().await;
    let refused = recover(&code).await;
    assert_eq!((refused.status, &refused.json["code"]), (403, &json!("bad_recovery_code")));

    for _ in 0..19 {
        server.advance(1);
        assert_eq!(recover(&renewed).await.status, 201);
    }
    let working = "SELECT COUNT(*) FROM tokens WHERE signed_out_at IS NULL";
    assert_eq!(server.database.number(working).await, 20);
}

async fn deleting_a_player_takes_their_name_and_leaves_others_games_whole(backend: Backend) {
    let server = TestServer::on(backend).await;
    let settings = json!({"mode": "coop", "no_guess": true, "lives": 3});
    let (room, [ada, bob], [mut host, mut guest]) = server.table(settings).await;
    host.tell(json!({"op": "chat", "text": "hello"})).await;
    guest.tell(json!({"op": "chat", "text": "my address"})).await;
    server.win(&mut host, &mut [&mut guest], 20_000).await;
    server.clear_daily(&bob, 9_000).await;
    server.clear_daily(&ada, 19_000).await;

    let data = server.read("players/me/data", Some(&bob)).await;
    assert_eq!(
        json!([data["profile"]["name"], data["chat"][0]["text"]]),
        json!(["Player 1", "my address"])
    );
    assert_eq!(data["games"][0]["mode"], "daily");

    let deleted = server.send(server.request(Method::DELETE, "/api/v1/players/me", Some(&bob)));
    assert_eq!(deleted.await.status, 204);
    assert_eq!(guest.until_closed().await.1, "bad_token");
    assert_eq!(server.get("/api/v1/players/me", Some(&bob)).await.status, 401);
    assert_eq!(server.get(&format!("/api/v1/players/{}", bob.id), None).await.status, 404);
    host.drain().await;
    assert_eq!(
        json!([host.room["seats"][1]["name"], host.room["seats"][1]["seated"]]),
        json!(["", false])
    );
    assert_eq!(host.last("chat_history")["messages"].as_array().unwrap().len(), 1);
    host.tell(json!({"op": "chat", "text": "gone?"})).await;

    let server = server.restart().await;
    let daily = server.read("daily/today/leaderboard", Some(&ada)).await;
    let team = &server.read("leaderboards/teams?no_guess=true", None).await["entries"][0];
    assert_eq!(json!([daily["total"], daily["own"]["rank"]]), json!([1, 1]));
    assert_eq!((&team["name"], team["players"].as_array().unwrap().len()), (&json!("Player 0"), 2));
    let returned = server.play(&room, &ada).await;
    assert_eq!(returned.board, host.board);
    let told = json!(returned.events).to_string();
    assert!(!told.contains("Player 1") && !told.contains("my address") && told.contains("gone?"));
}

#[tokio::test]
async fn a_rename_reaches_the_leaderboards() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    server.clear_daily(&ada, 9_000).await;
    let rename = server.request(Method::PATCH, "/api/v1/players/me", Some(&ada));
    server.send(rename.json(&json!({"name": "Lovelace"}))).await;
    assert_eq!(server.column("daily/today/leaderboard", "name").await, json!(["Lovelace"]));
}

async fn a_long_history_of_mixed_games_is_counted_and_paged_in_order(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    // Game `n` ends at `n`. Fresh players lend the games their ids.
    for _ in 0..120 {
        server.player("Id").await;
    }
    let sql = "INSERT INTO results (game, player, entrant, ended_at, day, mode, level, no_guess,
                   public, players, result, time_ms, mines_hit)
               SELECT g.id, p.id, p.id, n, '2027-01-15', CASE n % 2 WHEN 0 THEN 'coop' ELSE 'race' END,
                   CASE n % 5 WHEN 0 THEN NULL ELSE 'expert' END, FALSE, n % 4 = 0, 1,
                   CASE n % 3 WHEN 0 THEN 'won' ELSE 'lost' END, 1, 0
               FROM (SELECT id, row_number() OVER (ORDER BY id) AS n FROM players WHERE name = 'Id') g,
                   players p WHERE p.name = 'Ada'";
    server.database.execute(sql).await;
    server.database.execute("DELETE FROM results WHERE ended_at > 117").await;
    let profile = server.read(&format!("players/{}", ada.id), None).await;
    assert_eq!((&profile["games"], &profile["wins"]), (&json!(117), &json!(39)));

    type IsListed = fn(&i64) -> bool;
    let cases: [(_, _, IsListed); 4] = [
        ("", Some(&ada), |_| true),
        ("", None, |n| n % 4 == 0),
        ("level=expert&result=won", Some(&ada), |n| n % 5 != 0 && n % 3 == 0),
        ("mode=race", None, |_| false),
    ];
    for (filter, by, is_listed) in cases {
        let (mut listed, mut cursor) = (Vec::new(), json!(""));
        while let Some(after) = cursor.as_str() {
            let path = format!("players/{}/games?limit=7&cursor={after}&{filter}", ada.id);
            let mut page = server.read(&path, by).await;
            let games = page["games"].as_array().unwrap();
            listed.extend(games.iter().map(|game| game["ended_at_ms"].as_i64().unwrap()));
            cursor = page["next"].take();
        }
        assert_eq!(listed, (1..=117).rev().filter(is_listed).collect::<Vec<_>>(), "{filter}");
    }
}

//! A player's trend, habits and history.

use serde_json::{Value, json};

use super::{Soloist, WEEK};
use crate::harness::{Backend, TestServer, text, wait_until};

on_both_databases!(
    losses_are_counted_by_the_verdict_of_their_review,
    a_profile_knows_what_its_player_plays_lately_and_on_which_days,
    a_history_is_filtered_sorted_and_downloaded_without_showing_private_games,
);

const TREND: &str = "solo/trend?no_guess=true";

async fn losses_are_counted_by_the_verdict_of_their_review(backend: Backend) {
    let server = TestServer::on(backend).await;
    let mut ada = Soloist::new(&server, "Ada").await;
    ada.play(&server, "WLA").await;
    let mut losses = json!({
        "forced_guess": 0, "needless_guess": 0, "provable_mine": 1, "abandoned": 1, "unknown": 0,
    });
    let mut wins = 1;
    for _ in 0..8 {
        ada.begin(&server).await;
        while ada.client.next_move().is_some() {
            let (r, c) = ada.client.cells_showing('.')[0];
            ada.client.play("reveal", r, c).await;
        }
        ada.client.drain().await;
        let review = server.read(&format!("games/{}/review", ada.client.game_id()), None).await;
        if review["loss"].is_null() {
            wins += 1;
            continue;
        }
        let cause = text(&review["judgements"].as_array().unwrap().last().unwrap()["verdict"]);
        losses[&cause] = json!(losses[&cause].as_u64().unwrap() + 1);
    }
    // This one hasn't been given up yet.
    ada.begin(&server).await;
    let is_judged = async || {
        server.advance(2_000);
        ada.read(&server, TREND).await["losses"]["unknown"] == 0
    };
    wait_until("the losses are judged", is_judged).await;
    let trend = ada.read(&server, TREND).await;
    assert_eq!((&trend["wins"], &trend["losses"]), (&json!(wins), &losses));
    let first = &trend["latest_wins"][0];
    assert_eq!((&first["date"], &first["time_ms"]), (&json!("2027-01-15"), &json!(20_000)));
    let blunders = ada.read(&server, "games?loss=provable_mine").await;
    assert_eq!(blunders["games"].as_array().unwrap().len(), losses["provable_mine"]);

    let data = server.read("players/me/data", Some(&ada.player)).await;
    assert_eq!(data["solo_games"].as_array().unwrap().len(), 12);
    assert_eq!(data["solo_games"][0]["outcome"], "unfinished");
}

async fn a_profile_knows_what_its_player_plays_lately_and_on_which_days(backend: Backend) {
    let server = TestServer::on(backend).await;
    let mut ada = Soloist::new(&server, "Ada").await;
    let nothing =
        json!({"modes": [], "solo_kinds": [], "today": "2027-01-15", "days_played": 0, "days": []});
    assert_eq!(ada.read(&server, "habits").await, nothing);
    ada.play(&server, "WLAA").await;
    server.advance(5 * WEEK);
    server.clear_daily(&ada.player, 30_000).await;
    server.win_alone(&ada.player, json!({"difficulty": "easy"}), 20_000).await;

    let kind =
        |difficulty| json!({"level": "beginner", "no_guess": true, "difficulty": difficulty});
    let habits = json!({
        "modes": ["coop", "daily"],
        "solo_kinds": [kind(Some("easy")), kind(None)],
        "today": "2027-02-19",
        "days_played": 2,
        "days": [{"date": "2027-02-19", "games": 2}, {"date": "2027-01-15", "games": 2}],
    });
    assert_eq!(ada.read(&server, "habits").await, habits);
    // Easy boards have a streak, and no leaderboards.
    let easy = ada.read(&server, "solo/bests?level=beginner&difficulty=easy").await;
    assert_eq!(easy, json!({"streak": 1, "bests": []}));
    for part in ["habits", "solo/bests", "solo/trend"] {
        let path = format!("/api/v1/players/{}/{part}", uuid::Uuid::nil());
        assert_eq!(server.get(&path, None).await.status, 404);
    }
}

async fn a_history_is_filtered_sorted_and_downloaded_without_showing_private_games(
    backend: Backend,
) {
    let server = TestServer::on(backend).await;
    let mut ada = Soloist::new(&server, "Ada").await;
    for ms in [30_000, 10_000, 40_000, 20_000] {
        ada.win(&server, ms).await;
    }
    ada.play(&server, "L").await;
    let lost = ada.client.game_id();
    server.clear_daily(&ada.player, 25_000).await;

    let list = async |query: &str| {
        let (mut games, mut cursor) = (Vec::new(), String::new());
        loop {
            let page = ada.read(&server, &format!("games?limit=2&{query}&cursor={cursor}")).await;
            games.extend(page["games"].as_array().unwrap().iter().cloned());
            let Some(next) = page["next"].as_str() else { return games };
            cursor = next.to_owned();
        }
    };
    let number = |value: &Value| value.as_f64().unwrap();
    let seconds = async |query: &str| -> Vec<f64> {
        list(query).await.iter().map(|game| number(&game["time_ms"]) / 1e3).collect()
    };
    assert_eq!(seconds("sort=time").await, [10.0, 20.0, 25.0, 30.0, 40.0]);
    assert_eq!(seconds("sort=oldest&mode=coop").await, [30.0, 10.0, 40.0, 20.0, 0.0]);
    assert_eq!(seconds("alone=true&no_guess=true&result=lost").await, [0.0]);
    assert!(list("alone=false").await.is_empty() && list("no_guess=false").await.is_empty());
    for (sort, per) in [("bbbv_per_s", "/time_ms"), ("efficiency", "/solo/clicks")] {
        let rate = |game: &Value| number(&game["bbbv"]) / number(game.pointer(per).unwrap());
        let rates: Vec<f64> = list(&format!("sort={sort}")).await.iter().map(rate).collect();
        assert!(rates.len() == 4 && rates.is_sorted_by(|a, b| a >= b), "{sort}: {rates:?}");
    }

    let path = format!("/api/v1/players/{}/games?format=csv&limit=1", ada.player.id);
    let own = server.get(&path, Some(&ada.player)).await.text;
    assert_eq!(own.lines().count(), 7, "{own}");
    assert!(own.contains(",coop,beginner,true,,1,won,10000,") && own.contains(&lost), "{own}");
    for query in ["", "&sort=oldest", "&result=lost&alone=true"] {
        let public = server.get(&format!("{path}{query}"), None).await;
        assert!(public.status == 200 && !public.text.contains(&lost), "{}", public.text);
    }
    assert!(server.get(&path, None).await.text.contains(",won,10000,"));
}

//! The records that a game is said to have set, in every mode.

use serde_json::{Value, json};

use crate::harness::{Backend, Player, TestServer};

on_both_databases!(
    a_solo_best_says_what_it_beat_and_where_it_stands,
    a_team_has_bests_and_a_streak_of_its_own,
    a_daily_is_compared_with_earlier_days,
    a_race_has_a_fastest_clear_a_highest_rating_and_a_streak,
    pairs_has_a_best_time_and_the_fewest_moves,
);

const DAY: i64 = 24 * 3_600_000;

async fn achieved(server: &TestServer, player: &Player, game: &str) -> Value {
    server.read(&format!("players/me/achievements/{game}"), Some(player)).await
}

/// A best's value, the one before, its rank and the leaderboard's size. Null if it wasn't set.
fn best(achieved: &Value, by: &str, span: &str) -> Value {
    let mut bests = achieved["bests"].as_array().unwrap().iter();
    bests.find(|best| best["by"] == by && best["span"] == span).map_or(Value::Null, |best| {
        let whole = |key: &str| best[key].as_f64().map(|value| value as i64);
        json!([whole("value"), whole("previous"), best["place"]["rank"], best["place"]["total"]])
    })
}

async fn a_solo_best_says_what_it_beat_and_where_it_stands(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let win = async |player: &Player, ms| {
        let game = server.win_alone(player, json!({"no_guess": true}), ms).await;
        (achieved(&server, player, &game).await, game)
    };
    let nothing = json!({"bests": [], "as_team": false, "streak": null});
    assert_eq!(best(&win(&bo, 0).await.0, "time", "all_time"), Value::Null, "a suspect time");
    let (first, bos_game) = win(&bo, 25_000).await;
    assert_eq!(best(&first, "time", "all_time"), json!([25_000, null, 1, 1]));
    assert_eq!(achieved(&server, &ada, &bos_game).await, nothing);

    assert_eq!(best(&win(&ada, 30_000).await.0, "time", "all_time"), json!([30_000, null, 2, 2]));
    assert_eq!(best(&win(&ada, 30_000).await.0, "time", "all_time"), Value::Null, "a tie");
    let record = win(&ada, 20_000).await.0;
    assert_eq!(best(&record, "time", "all_time"), json!([20_000, 30_000, 1, 2]));
    assert_eq!(best(&record, "no_flag", "all_time"), json!([20_000, 30_000, 1, 2]));
    // The helper passes over a board that one click clears, which is a win too.
    let wins = server.read(&format!("players/{}", ada.id), None).await["wins"].clone();
    assert_eq!(record["streak"], json!({"of": "wins", "length": wins, "is_longest": true}));

    server.advance(7 * DAY);
    let next_week = win(&ada, 40_000).await.0;
    assert_eq!(best(&next_week, "time", "all_time"), Value::Null);
    assert_eq!(best(&next_week, "time", "week"), json!([40_000, null, 1, 1]));

    let helped = server.win_alone(&ada, json!({"no_guess": true, "assisted": true}), 9_000).await;
    assert_eq!(achieved(&server, &ada, &helped).await, nothing);
}

async fn a_team_has_bests_and_a_streak_of_its_own(backend: Backend) {
    let server = TestServer::on(backend).await;
    let settings = json!({"mode": "coop", "no_guess": true, "lives": 3});
    let (_, [_, bo], [mut host, mut guest]) = server.table(settings).await;
    let first = server.win(&mut host, &mut [&mut guest], 30_000).await;
    let second = server.win(&mut host, &mut [&mut guest], 20_000).await;
    let (first, second) =
        (achieved(&server, &bo, &first).await, achieved(&server, &bo, &second).await);
    assert_eq!(first["bests"], json!([]), "it has been beaten since");
    assert_eq!(best(&second, "time", "all_time"), json!([20_000, 30_000, 1, 1]));
    assert_eq!(second["as_team"], true);
    let wins = server.read(&format!("players/{}", bo.id), None).await["wins"].clone();
    assert_eq!(second["streak"], json!({"of": "wins", "length": wins, "is_longest": false}));
}

async fn a_daily_is_compared_with_earlier_days(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    let mut days = Vec::new();
    for (ms, days_to_next) in [(30_000, 1), (20_000, 2), (25_000, 1), (26_000, 1)] {
        let game = server.clear_daily(&ada, ms).await.game_id();
        days.push(achieved(&server, &ada, &game).await);
        server.advance(days_to_next * DAY);
    }
    assert_eq!(best(&days[1], "time", "all_time"), json!([20_000, 30_000, null, null]));
    assert_eq!(best(&days[2], "time", "all_time"), Value::Null);
    assert_eq!(best(&days[2], "time", "day"), json!([25_000, null, 1, 1]));
    let two_days = |is_longest| json!({"of": "days", "length": 2, "is_longest": is_longest});
    let streaks: Vec<_> = days.iter().map(|day| day["streak"].clone()).collect();
    assert_eq!(streaks, [Value::Null, two_days(true), Value::Null, two_days(false)]);
}

async fn a_race_has_a_fastest_clear_a_highest_rating_and_a_streak(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    server.run_quick_race([&ada, &bo]).await;
    let again = server.run_quick_race([&ada, &bo]).await;
    let (winner, loser) =
        (achieved(&server, &ada, &again).await, achieved(&server, &bo, &again).await);
    let rating = &server.read("leaderboards/ratings", Some(&ada)).await["own"]["rating"];
    assert_eq!(best(&winner, "rating", "all_time"), json!([rating, 1_138, 1, 2]));
    assert_eq!(winner["streak"]["length"], 2);
    assert_eq!(loser, json!({"bests": [], "as_team": false, "streak": null}));

    let revenge = achieved(&server, &bo, &server.run_quick_race([&bo, &ada]).await).await;
    assert_eq!(best(&revenge, "time", "all_time"), json!([5_000, 10_000, null, null]));
    assert_eq!(revenge["streak"], Value::Null);
}

async fn pairs_has_a_best_time_and_the_fewest_moves(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (_, [ada], [mut client]) = server.table(json!({"mode": "pairs"})).await;
    crate::pairs::clear(&server, &mut client, 2, 20_000).await;
    crate::pairs::clear(&server, &mut client, 0, 30_000).await;
    let careful = achieved(&server, &ada, &client.game_id()).await;
    assert_eq!(best(&careful, "moves", "all_time"), json!([8, 10, null, null]));
    assert_eq!(best(&careful, "time", "all_time"), Value::Null);

    crate::pairs::clear(&server, &mut client, 0, 10_000).await;
    let fast = achieved(&server, &ada, &client.game_id()).await;
    assert_eq!(best(&fast, "time", "all_time"), json!([10_000, 21_200, 1, 1]));
    assert_eq!(best(&fast, "moves", "all_time"), Value::Null);
}

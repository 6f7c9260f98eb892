//! What ranks by no-flag time, 3BV/s, efficiency, streak and mastery.

use serde_json::json;

use super::{RANKINGS, Soloist, WEEK, board};
use crate::harness::{Backend, TestServer, minefield, text};

on_both_databases!(
    each_ranking_takes_the_game_that_is_best_by_its_own_figure,
    every_way_out_of_a_begun_game_breaks_a_streak,
    mastery_is_the_most_wins_in_a_hundred_games_in_a_row,
    equal_streaks_rank_by_who_was_first_and_a_week_has_those_reached_in_it,
    removal_bans_and_deletion_reach_every_ranking,
);

async fn each_ranking_takes_the_game_that_is_best_by_its_own_figure(backend: Backend) {
    let server = TestServer::on(backend).await;
    let mut ada = Soloist::new(&server, "Ada").await;
    // The fastest has a flag that was taken away again, and so many wasted clicks that it is the
    // least efficient. The next has only a question mark, and a flag that wasn't placed.
    ada.begin(&server).await;
    let (r, c) = ada.client.cells_showing('.')[0];
    ada.client.play("flag", r, c).await;
    for _ in 0..60 {
        ada.client.play("clear", r, c).await;
    }
    let fast = ada.finish(&server, 5_000).await;
    let speed = ada.client.last("over")["stats"]["bbbv_per_s"].as_f64().unwrap();
    ada.begin(&server).await;
    let (r, c) = ada.client.cells_showing('.')[0];
    for (op, r, c) in [("question", r, c), ("clear", r, c), ("flag", 4, 4)] {
        ada.client.play(op, r, c).await;
    }
    let tidy = ada.finish(&server, 300_000).await;
    let efficiency = ada.client.last("over")["stats"]["efficiency"].as_f64().unwrap();
    let flagged_efficiency = ada.client.all("over")[0]["stats"]["efficiency"].as_f64().unwrap();
    let (most_efficient, efficiency) = match efficiency > flagged_efficiency {
        true => (&tidy, efficiency),
        false => (&fast, flagged_efficiency),
    };

    for (by, game, value) in [
        ("time", &fast, None),
        ("no_flag", &tidy, None),
        ("bbbv_per_s", &fast, Some(speed)),
        ("efficiency", most_efficient, Some(efficiency)),
        ("streak", &tidy, Some(2.0)),
    ] {
        let page = server.read(&board(by), Some(&ada.player)).await;
        assert_eq!((&page["total"], &page["own"]), (&json!(1), &page["entries"][0]), "{by}");
        assert_eq!(&page["own"]["game"], game, "{by}");
        let shown = page["own"]["value"].as_f64();
        assert!(shown.zip(value).is_none_or(|(a, b)| (a - b).abs() < 1e-4), "{by}: {shown:?}");
        assert_eq!(shown.is_some(), value.is_some(), "{by}");
    }
    let file = server.get(&format!("/api/v1/{}&format=csv", board("streak")), None).await.text;
    assert!(
        file.contains("rank,name,value,time_ms") && file.contains("1,Ada,2.0,300000"),
        "{file}"
    );

    // Higher is better, but a speed that no person has comes last.
    Soloist::new(&server, "Slow").await.win(&server, 900_000).await;
    Soloist::new(&server, "Script").await.win(&server, 1).await;
    assert_eq!(server.column(&board("bbbv_per_s"), "name").await, json!(["Ada", "Slow", "Script"]));
    assert_eq!(server.column(&board("efficiency"), "suspect").await, json!([false, false, true]));
    assert_eq!(server.read("leaderboards/solo?by=streak", None).await["total"], 0);
    let refused = server.get("/api/v1/leaderboards/solo?by=luck", None).await;
    assert!(refused.status == 400 && refused.text.contains("mastery"), "{}", refused.text);

    let bot = server.post("/api/v1/players", None, json!({"name": "Bot", "bot": true})).await.json;
    let bot = crate::harness::Player { id: text(&bot["id"]), token: text(&bot["token"]) };
    Soloist::in_new_room(&server, bot).await.win(&server, 1).await;
    let club = server.club(&ada.player, &[]).await;
    for by in RANKINGS {
        assert_eq!(server.read(&board(by), None).await["total"], 3, "{by}");
        assert_eq!(server.column(&(board(by) + "&bots=true"), "name").await, json!(["Bot"]));
        let members = format!("{}&club={}", board(by), club.id);
        assert_eq!(server.read(&members, Some(&ada.player)).await["total"], 1, "{by}");
    }
}

async fn every_way_out_of_a_begun_game_breaks_a_streak(backend: Backend) {
    let server = TestServer::on(backend).await;
    let mut ada = Soloist::new(&server, "Ada").await;
    ada.play(&server, "W").await;
    // Nothing counts before the first reveal, and other kinds of game have streaks of their own.
    ada.client.start().await;
    ada.client.play("flag", 0, 0).await;
    server.win_alone(&ada.player, json!({}), 20_000).await;
    ada.play(&server, "W").await;
    assert_eq!(ada.form(&server).await, [2, 2, 2]);

    for way in ["losing", "ending", "restarting", "a hint", "a friend"] {
        match way {
            "losing" => ada.play(&server, "L").await,
            "ending" => ada.play(&server, "A").await,
            _ => ada.begin(&server).await,
        }
        match way {
            "restarting" => ada.client.start().await,
            "a hint" => {
                ada.client.send(json!({"op": "hint", "unranked": true})).await;
                ada.client.expect("hint").await;
                ada.finish(&server, 20_000).await;
            }
            "a friend" => {
                let mut friend = server.play(&ada.room, &server.player("Bo").await).await;
                friend.play("clear", 0, 0).await;
                ada.finish(&server, 20_000).await;
            }
            _ => {}
        }
        assert_eq!(ada.form(&server).await[0], 0, "{way}");
        ada.play(&server, "W").await;
        assert_eq!(ada.form(&server).await[..2], [1, 2], "{way}");
    }

    // A game that is left open is a loss once a later one ends, until its player goes back to win it.
    let mut left = Soloist::in_new_room(&server, ada.player.clone()).await;
    left.begin(&server).await;
    assert_eq!(ada.form(&server).await, [1, 2, 7]);
    ada.play(&server, "WW").await;
    assert_eq!(ada.form(&server).await, [2, 2, 9]);
    left.finish(&server, 20_000).await;
    assert_eq!(ada.form(&server).await, [4, 4, 10]);
}

async fn mastery_is_the_most_wins_in_a_hundred_games_in_a_row(backend: Backend) {
    let server = TestServer::on(backend).await;
    let mut ada = Soloist::new(&server, "Ada").await;
    ada.play(&server, &format!("W{}W", "A".repeat(98))).await;
    assert_eq!(ada.form(&server).await, [1, 1, 2]);
    ada.play(&server, "W").await;
    assert_eq!(ada.form(&server).await, [2, 2, 2]);
    ada.play(&server, "W").await;
    assert_eq!(ada.form(&server).await, [3, 3, 3]);
}

async fn equal_streaks_rank_by_who_was_first_and_a_week_has_those_reached_in_it(backend: Backend) {
    let server = TestServer::on(backend).await;
    let mut players = Vec::new();
    for (name, games, wait) in [("B", "W", 0), ("C", "W", 7_200_000), ("D", "WL", 3 * WEEK)] {
        let mut player = Soloist::new(&server, name).await;
        player.play(&server, games).await;
        players.push(player.player);
        server.advance(wait);
    }
    for player in [players[2].clone(), players[1].clone()] {
        Soloist::in_new_room(&server, player).await.play(&server, "W").await;
    }
    let streaks = board("streak");
    assert_eq!(server.column(&streaks, "name").await, json!(["C", "B", "D"]));
    assert_eq!(server.column(&streaks, "value").await, json!([2.0, 1.0, 1.0]));
    assert_eq!(server.read(&streaks, Some(&players[2])).await["own"]["rank"], 3);
    let next = server.read(&format!("{streaks}&limit=2"), None).await["next"].take();
    assert_eq!(
        server.column(&format!("{streaks}&cursor={}", text(&next)), "rank").await,
        json!([3])
    );
    let week = format!("{streaks}&period=week");
    assert_eq!(server.column(&week, "value").await, json!([2.0, 1.0]));
    let first_week = format!("{week}&date=2027-01-15");
    assert_eq!(server.column(&first_week, "name").await, json!(["B", "C", "D"]));
}

async fn removal_bans_and_deletion_reach_every_ranking(backend: Backend) {
    let server = TestServer::on(backend).await;
    let moderate = async |verb: &str, id: &str| {
        minefield(&server.database.url, &["moderate", verb, id]).await.unwrap();
    };
    let mut ada = Soloist::new(&server, "Ada").await;
    ada.play(&server, "WW").await;
    let cheated = ada.win(&server, 5_000).await;
    ada.play(&server, "W").await;
    moderate("remove-result", &cheated).await;
    assert_eq!(ada.form(&server).await, [1, 2, 3]);
    for by in RANKINGS {
        assert_eq!(server.column(&board(by), "time_ms").await, json!([20_000]), "{by}");
    }

    let mut bo = Soloist::new(&server, "Bo").await;
    bo.play(&server, "W").await;
    moderate("ban", &ada.player.id).await;
    let leaving = server.request(reqwest::Method::DELETE, "/api/v1/players/me", Some(&bo.player));
    assert_eq!(server.send(leaving).await.status, 204);
    for by in RANKINGS {
        let page = server.read(&board(by), None).await;
        assert_eq!((&page["total"], &page["entries"]), (&json!(0), &json!([])), "{by}");
    }
    assert_eq!(server.database.number("SELECT count(DISTINCT player) FROM solo_games").await, 1);
    moderate("unban", &ada.player.id).await;
    let mut ada = Soloist::in_new_room(&server, ada.player).await;
    ada.play(&server, "W").await;
    assert_eq!(ada.form(&server).await, [1, 1, 1]);
}

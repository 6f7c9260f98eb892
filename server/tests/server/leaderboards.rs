//! Which games rank, in what order, and how the lists are read.

use serde_json::{Value, json};

use crate::harness::{Backend, Room, TestServer, drawn, text};

on_both_databases!(
    a_player_stands_once_with_their_best_of_the_week_and_of_all_time,
    pages_keep_one_order_while_results_arrive,
    a_team_is_its_members_and_needs_three_lives,
    quick_races_change_ratings_and_leaving_is_last_place,
    a_whole_leaderboard_downloads_as_one_file,
);

const NO_GUESS: &str = "leaderboards/solo?no_guess=true";
const WEEK: i64 = 7 * 24 * 3_600_000;

fn no_guess() -> Value {
    json!({"no_guess": true})
}

async fn a_player_stands_once_with_their_best_of_the_week_and_of_all_time(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    for ms in [30_000, 20_000, 25_000] {
        server.win_alone(&ada, no_guess(), ms).await;
    }
    server.advance(WEEK);
    server.win_alone(&ada, no_guess(), 40_000).await;
    server.win_alone(&ada, json!({}), 50_000).await;

    let week = format!("{NO_GUESS}&period=week");
    assert_eq!(server.column(NO_GUESS, "time_ms").await, json!([20_000]));
    assert_eq!(server.column(&week, "time_ms").await, json!([40_000]));
    assert_eq!(server.read(&week, None).await["date"], "2027-01-18");
    assert_eq!(server.column(&format!("{week}&date=2027-01-17"), "time_ms").await, json!([20_000]));
    assert_eq!(server.column("leaderboards/solo", "time_ms").await, json!([50_000]));
    assert_eq!(server.read(NO_GUESS, None).await["total"], 1);
}

async fn pages_keep_one_order_while_results_arrive(backend: Backend) {
    let server = TestServer::on(backend).await;
    let times = [("C", 21_500), ("D", 21_500), ("A", 20_000), ("E", 30_000), ("B", 21_000)];
    let mut players = Vec::new();
    for (name, ms) in times {
        let player = server.player(name).await;
        server.win_alone(&player, no_guess(), ms).await;
        players.push(player);
    }
    for (player, rank) in players.iter().zip([3, 4, 1, 5, 2]) {
        assert_eq!(server.read(NO_GUESS, Some(player)).await["own"]["rank"], rank);
    }
    let first = server.read(&format!("{NO_GUESS}&limit=3"), None).await;
    server.win_alone(&server.player("Fast").await, no_guess(), 10_000).await;

    let rest = format!("{NO_GUESS}&limit=3&cursor={}", text(&first["next"]));
    assert_eq!(server.column(&rest, "name").await, json!(["D", "E"]));
    assert_eq!(server.column(&rest, "rank").await, json!([5, 6]));
    assert!(server.read(&rest, None).await["next"].is_null());
}

async fn a_team_is_its_members_and_needs_three_lives(backend: Backend) {
    let server = TestServer::on(backend).await;
    let settings = json!({"mode": "coop", "no_guess": true, "lives": 3});
    let (_, [_, bob, cyd], [mut host, mut second, mut third]) = server.table(settings).await;
    server.win(&mut host, &mut [&mut second], 30_000).await;
    server.win(&mut host, &mut [&mut second], 20_000).await;
    server.win(&mut host, &mut [&mut second, &mut third], 25_000).await;
    // Alone with three lives, and together with one.
    server.win(&mut host, &mut [], 9_000).await;
    host.tell(json!({"op": "configure", "settings": {"mode": "coop", "no_guess": true}})).await;
    server.win(&mut host, &mut [&mut third], 9_000).await;

    let teams = "leaderboards/teams?no_guess=true";
    assert_eq!(server.column(teams, "time_ms").await, json!([20_000, 25_000]));
    assert_eq!(server.read(teams, Some(&bob)).await["own"]["rank"], 1);
    let own = &server.read(teams, Some(&cyd)).await["own"];
    assert_eq!((&own["rank"], own["players"].as_array().unwrap().len()), (&json!(2), 3));
    assert_eq!(server.read(NO_GUESS, None).await["total"], 0);

    // Others may sit by, so long as they touch nothing.
    server.win(&mut host, &mut [], 9_000).await;
    assert_eq!(server.column(NO_GUESS, "name").await, json!(["Player 0"]));
}

async fn quick_races_change_ratings_and_leaving_is_last_place(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (mut players, mut racers) = (Vec::new(), Vec::new());
    for name in ["Leaver", "Second", "First"] {
        let player = server.player(name).await;
        let found = server.post("/api/v1/quick-races", Some(&player), json!({"level": "beginner"}));
        let room = Room { id: text(&found.await.json["room"]), watch_id: String::new() };
        racers.push(server.play(&room, &player).await);
        players.push(player);
    }
    server.advance(10_000);
    racers[0].until(|event| event["game"]["phase"] == "countdown").await;
    server.advance(3_000);
    for (nth, racer) in racers.iter_mut().enumerate().rev() {
        racer.drain().await;
        server.advance(5_000);
        match nth {
            0 => drop(racer.tell(json!({"op": "stand"})).await),
            _ => racer.solve().await,
        }
    }

    let path = "leaderboards/ratings";
    assert_eq!(server.column(path, "name").await, json!(["First", "Second", "Leaver"]));
    let own = &server.read(path, Some(&players[0])).await["own"];
    assert!(own["rank"] == 3 && own["races"] == 1 && own["rating"].as_i64() < Some(1_000), "{own}");
    let history = server.read(&format!("players/{}/games", players[0].id), None).await;
    let race = &history["games"][0];
    assert_eq!((&race["place"], &race["rating"]), (&json!(3), &own["rating"]));
}

#[tokio::test]
async fn a_race_among_friends_changes_no_rating() {
    let server = TestServer::start().await;
    let settings = json!({"mode": "race", "public": true});
    let (_, [ada, _], [mut first, mut second]) = server.table(settings).await;
    first.start().await;
    server.advance(3_000);
    second.tell(json!({"op": "resign"})).await;
    first.drain().await;
    first.solve().await;
    assert_eq!(server.read(&format!("players/{}", ada.id), None).await["wins"], 1);
    assert_eq!(server.read("leaderboards/ratings", None).await["total"], 0);
}

#[tokio::test]
async fn given_custom_assisted_and_aborted_games_never_rank() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    // A beginner board's size and count, with a cell that the opening leaves covered.
    let mut rows = vec!["........."; 9];
    (rows[0], rows[8]) = ("*********", ".*.......");
    let given = drawn("coop", &rows);
    let custom = json!({"rows": 9, "cols": 9, "mines": 11, "no_guess": true});
    for settings in [given, custom, json!({"assisted": true, "no_guess": true})] {
        server.win_alone(&ada, settings, 30_000).await;
    }
    let mut aborted = server.play(&server.room(&ada, json!({"mode": "coop"})).await, &ada).await;
    aborted.start().await;
    aborted.play("flag", 0, 0).await;
    aborted.tell(json!({"op": "end"})).await;

    assert_eq!(server.database.number("SELECT COUNT(*) FROM standings").await, 0);
    let history = server.read(&format!("players/{}/games", ada.id), Some(&ada)).await;
    assert!(history["games"].as_array().unwrap().iter().all(|game| game["result"] == "won"));
    assert!(history["games"].as_array().unwrap().len() >= 3);
}

#[tokio::test]
async fn csv_keeps_names_as_text_and_links_its_next_page() {
    let server = TestServer::start().await;
    let names = ["=HYPERLINK(\"x\")", "+1, -1", "a;@b", "李雷", "Last"];
    for (name, ms) in names.into_iter().zip(20_000..) {
        server.clear_daily(&server.player(name).await, ms).await;
    }
    let file = server.get("/api/v1/daily/today/leaderboard?format=csv&limit=4", None).await;
    assert_eq!(file.headers["content-type"], "text/csv; charset=utf-8");
    let mut reader = csv::Reader::from_reader(file.text.as_bytes());
    assert_eq!(&reader.headers().unwrap()[1], "name");
    let names: Vec<_> = reader.records().map(|row| row.unwrap()[1].to_owned()).collect();
    assert_eq!(names, ["'=HYPERLINK(\"x\")", "'+1, -1", "a;'@b", "李雷"]);

    let link = file.headers["link"].to_str().unwrap();
    let query = link.strip_prefix('<').unwrap().strip_suffix(">; rel=\"next\"").unwrap();
    let rest = server.get(&format!("/api/v1/daily/today/leaderboard{query}"), None).await;
    assert!(rest.text.contains("\r\n5,Last,20004,") && !rest.headers.contains_key("link"));
}

async fn a_whole_leaderboard_downloads_as_one_file(backend: Backend) {
    let server = TestServer::on(backend).await;
    server.win_alone(&server.player("Ada").await, no_guess(), 20_000).await;
    let copy_the_result = "
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10001),
        ids(id) AS (SELECT NEW_ID FROM n)
        INSERT INTO results (game, player, entrant, ended_at, day, mode, no_guess, public, players,
                             result, time_ms, mines_hit, contest, score)
        SELECT id, id, id, ended_at, day, mode, no_guess, public, players,
               result, time_ms, mines_hit, contest, score + 1
        FROM ids, results WHERE score IS NOT NULL;
        INSERT INTO standings (entrant, board, score, ended_at, game)
        SELECT entrant, contest, score, ended_at, game FROM results WHERE game = player";
    let new_id = match backend {
        Backend::Sqlite => "unhex(printf('%032x', i))",
        Backend::Postgres => "gen_random_uuid()",
    };
    server.database.execute(copy_the_result.replace("NEW_ID", new_id).leak()).await;

    let file = server.get(&format!("/api/v1/{NO_GUESS}&format=csv&all=true"), None).await;
    assert_eq!(file.text.lines().count(), 1 + 10_000);
    let link = file.headers["link"].to_str().unwrap();
    let query = link.strip_prefix('<').unwrap().strip_suffix(">; rel=\"next\"").unwrap();
    let rest = server.get(&format!("/api/v1/leaderboards/solo{query}"), None).await;
    assert_eq!(rest.text.lines().count(), 1 + 2);
}

#[tokio::test]
async fn a_leaderboards_etag_changes_with_its_entries() {
    let server = TestServer::start().await;
    let tag =
        async || server.get("/api/v1/daily/today/leaderboard", None).await.headers["etag"].clone();
    let empty = tag().await;
    server.advance(1_000);
    assert_eq!(tag().await, empty);
    server.clear_daily(&server.player("Ada").await, 9_000).await;
    assert_ne!(tag().await, empty);
}

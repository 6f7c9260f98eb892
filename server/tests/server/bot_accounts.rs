//! Outside programs that sign up as bots.

use std::process::Stdio;

use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use crate::harness::{Api, Backend, Player, TestServer, drawn, text};

on_both_databases!(bots_rank_only_among_bots, bots_and_people_are_rated_apart);

impl Api {
    pub async fn bot_account(&self, name: &str) -> Player {
        let reply = self.post("/api/v1/players", None, json!({"name": name, "bot": true})).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        Player { id: text(&reply.json["id"]), token: text(&reply.json["token"]) }
    }
}

async fn bots_rank_only_among_bots(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bot) = (server.player("Ada").await, server.bot_account("Robo").await);
    for (player, ms) in [(&ada, 30_000), (&bot, 10)] {
        server.win_alone(player, json!({}), ms).await;
        server.clear_daily(player, ms).await;
    }
    for board in
        ["leaderboards/solo?", "leaderboards/solo?period=week&", "daily/today/leaderboard?"]
    {
        assert_eq!(server.column(board, "name").await, json!(["Ada"]), "{board}");
        assert_eq!(server.read(board, Some(&bot)).await["own"], json!(null), "{board}");
        let bots = server.read(&format!("{board}bots=true"), Some(&bot)).await;
        assert_eq!((&bots["total"], &bots["own"]["name"]), (&json!(1), &json!("Robo")), "{board}");
        assert_eq!(bots["own"]["suspect"], false);
    }
    let daily = &server.read("daily", Some(&bot)).await["levels"][0];
    assert_eq!((&daily["cleared"], &daily["attempt"]["result"]["rank"]), (&json!(1), &json!(1)));
    let profile = server.read(&format!("players/{}", bot.id), None).await;
    assert_eq!(
        (&profile["bot"], &profile["bests"][0]["entry"]["time_ms"]),
        (&json!(true), &json!(10))
    );
    assert_eq!(server.read(&format!("players/{}", ada.id), None).await["bot"], false);

    // A person's team doesn't rank with a bot's help, and a team of bots ranks with bots.
    for (host, teams) in [(&ada, 0), (&server.bot_account("Tin").await, 1)] {
        let room = server.room(host, json!({"mode": "coop", "lives": 3})).await;
        let (mut first, mut second) =
            (server.play(&room, host).await, server.play(&room, &bot).await);
        assert_eq!(second.room["seats"][1]["bot_account"], true);
        server.win(&mut first, &mut [&mut second], 30_000).await;
        assert_eq!(server.read("leaderboards/teams", None).await["total"], 0);
        let page = server.read("leaderboards/teams?bots=true", Some(&bot)).await;
        assert_eq!((&page["total"], page["own"].is_object()), (&json!(teams), teams == 1));
    }
}

async fn bots_and_people_are_rated_apart(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bob) = (server.player("Ada").await, server.player("Bob").await);
    let (robo, tin) = (server.bot_account("Robo").await, server.bot_account("Tin").await);
    server.run_quick_race([&robo, &ada]).await;
    for board in ["leaderboards/ratings", "leaderboards/ratings?bots=true"] {
        assert_eq!(server.read(board, None).await["total"], 0);
    }
    server.run_quick_race([&tin, &robo]).await;
    server.run_quick_race([&ada, &bob]).await;
    assert_eq!(server.column("leaderboards/ratings", "name").await, json!(["Ada", "Bob"]));
    assert_eq!(
        server.column("leaderboards/ratings?bots=true", "name").await,
        json!(["Tin", "Robo"])
    );
}

#[tokio::test]
#[ignore = "needs a Python with websockets at MINEFIELD_TEST_PYTHON"]
async fn the_python_example_clears_a_board() {
    let python = std::env::var("MINEFIELD_TEST_PYTHON").expect("MINEFIELD_TEST_PYTHON isn't set");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");
    assert!(std::fs::read_to_string(source).unwrap().lines().count() < 100);
    let server = TestServer::start().await;
    // The start leaves the cells behind the mines covered.
    let board = ["s....", ".....", "...*.", ".....", "....."];
    let (room, _, [mut host]) = server.table(drawn("coop", &board)).await;
    let mut bot = Command::new(python)
        .args([source, &format!("http://{}/r/{}", server.address, room.id)])
        .env("no_proxy", "*")
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    host.until_room(|room| room["seats"][1]["bot_account"] == true).await;
    host.start().await;
    let over = host.expect("over").await;
    assert_eq!(over["result"], "won");
    assert!(host.all("cells").iter().any(|cells| cells["by"] == 1));
    let line = BufReader::new(bot.stdout.take().unwrap()).lines().next_line().await.unwrap();
    assert_eq!(line.unwrap(), format!("won: http://{}/g/{}", server.address, text(&over["game"])));
}

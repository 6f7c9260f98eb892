//! What a club shows of its members' results.

use serde_json::json;

use super::{lines, players};
use crate::harness::{Backend, TestServer, text};

on_both_databases!(
    members_rank_among_themselves_on_every_leaderboard,
    the_page_says_who_has_played_today_and_gives_no_game_away,
);

async fn members_rank_among_themselves_on_every_leaderboard(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo, cy, out] = players(&server, ["Ada", "Bo", "Cy", "Out"]).await;
    let club = server.club(&ada, &[&bo, &cy]).await;
    for (player, ms) in [(&out, 20_000), (&bo, 30_000), (&cy, 40_000), (&ada, 50_000)] {
        server.win_alone(player, json!({"no_guess": true}), ms).await;
        server.clear_daily(player, ms).await;
    }
    for (mate, ms) in [(&out, 20_000), (&bo, 30_000)] {
        let room = server.room(&ada, json!({"mode": "coop", "no_guess": true, "lives": 3})).await;
        let (mut host, mut mate) = (server.play(&room, &ada).await, server.play(&room, mate).await);
        server.win(&mut host, &mut [&mut mate], ms).await;
    }
    server.run_quick_race([&out, &ada]).await;

    let read = async |board: &str, more: &str| {
        server.read(&format!("{board}&club={}&{more}", club.id), Some(&ada)).await
    };
    for board in ["leaderboards/solo?no_guess=true", "daily/today/leaderboard?"] {
        let first = read(board, "limit=2").await;
        assert_eq!(lines(&first["entries"], &["rank", "name"]), ["1 Bo", "2 Cy"]);
        assert_eq!((&first["total"], &first["own"]["rank"]), (&json!(3), &json!(3)));
        let second = read(board, &format!("cursor={}", text(&first["next"]))).await;
        assert_eq!((&second["entries"], &second["next"]), (&json!([first["own"]]), &json!(null)));
    }
    let teams = read("leaderboards/teams?no_guess=true&period=week", "").await;
    assert_eq!(lines(&teams["entries"], &["rank", "time_ms"]), ["1 30000"], "all must be members");
    assert_eq!(teams["own"], teams["entries"][0]);
    let ratings = read("leaderboards/ratings?", "").await;
    assert_eq!(lines(&ratings["entries"], &["rank", "name"]), ["1 Ada"]);

    let file =
        format!("/api/v1/leaderboards/solo?no_guess=true&club={}&format=csv&all=true", club.id);
    let file = server.get(&file, Some(&ada)).await.text;
    assert_eq!(
        Vec::from_iter(file.lines().skip(1).map(|line| &line[..4])),
        ["1,Bo", "2,Cy", "3,Ad"]
    );
    let bests = server.read(&club.path(""), Some(&ada)).await["bests"].take();
    assert_eq!(lines(&bests, &["mode", "time_ms"]), ["coop 50000", "coop 40000", "coop 30000"]);
}

async fn the_page_says_who_has_played_today_and_gives_no_game_away(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo, cy] = players(&server, ["Ada", "Bo", "Cy"]).await;
    let club = server.club(&ada, &[&bo, &cy]).await;
    let today = async || {
        let page = server.read(&club.path(""), Some(&cy)).await;
        let mut members = lines(&page["members"], &["name", "cleared", "failed"]);
        members.sort();
        (members, page.to_string())
    };
    let cleared = server.clear_daily(&ada, 31_234).await;
    server.begin_daily(&bo).await.1.tell(json!({"op": "resign"})).await;
    let (members, page) = today().await;
    assert_eq!(members, [r#"Ada ["beginner"] []"#, r#"Bo [] ["beginner"]"#, "Cy [] []"]);
    assert!(!page.contains(&cleared.game_id()) && !page.contains("31234"), "{page}");

    server.advance(24 * 3_600_000);
    assert_eq!(today().await.0, ["Ada [] []", "Bo [] []", "Cy [] []"]);
}

//! `minefield moderate`, run beside a live server.

use serde_json::json;

use crate::harness::{Backend, TestServer, minefield};

on_both_databases!(
    a_ban_empties_the_seat_the_chat_and_the_leaderboard_until_it_is_lifted,
    a_rename_reaches_live_rooms,
    what_a_banned_player_does_before_their_room_hears_of_it_leaves_no_trace,
    find_ignores_case_in_every_script,
    a_removed_result_gives_way_to_the_next_best,
);

const SOLO: &str = "leaderboards/solo?no_guess=true";

/// Also lets the server notice.
async fn moderate(server: &TestServer, args: &[&str]) -> Result<String, String> {
    let outcome = minefield(&server.database.url, &[&["moderate"], args].concat()).await;
    server.advance(5_000);
    outcome
}

async fn a_ban_empties_the_seat_the_chat_and_the_leaderboard_until_it_is_lifted(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [pest, friend], [mut banned, mut ada]) = server.table(json!({"mode": "coop"})).await;
    server.win_alone(&pest, json!({"no_guess": true}), 20_000).await;
    server.win_alone(&friend, json!({"no_guess": true}), 30_000).await;
    banned.tell(json!({"op": "chat", "text": "something rude"})).await;

    moderate(&server, &["ban", &pest.id]).await.unwrap();
    assert_eq!(banned.until_closed().await, (1008, "banned".to_owned()));
    assert_eq!(server.column(SOLO, "time_ms").await, json!([30_000]));
    ada.drain().await;
    assert!(!ada.last("chat_history").to_string().contains("rude"));
    assert_eq!(server.database.number("SELECT count(*) FROM chat WHERE text <> ''").await, 0);
    let refused = server.get("/api/v1/players/me", Some(&pest)).await;
    assert_eq!((refused.status, &refused.json["code"]), (403, &json!("banned")));
    let mut again = server.connect(&room.id).await;
    again.send(json!({"op": "join", "token": pest.token})).await;
    assert_eq!(again.until_closed().await.1, "banned");
    let found = moderate(&server, &["find", "player 0"]).await.unwrap();
    assert_eq!(found, format!("{}\tbanned\tPlayer 0\n", pest.id));

    moderate(&server, &["unban", &pest.id]).await.unwrap();
    assert_eq!(server.play(&room, &pest).await.events[0]["seat"], 0);
}

async fn a_rename_reaches_live_rooms(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (_, [player], [mut ada]) = server.table(json!({"mode": "coop"})).await;
    moderate(&server, &["rename", &player.id, " Polite "]).await.unwrap();
    while !ada.room.to_string().contains("\"Polite\"") {
        ada.drain().await;
        server.advance(100);
        assert!(ada.events.len() < 10_000, "the name never changed");
    }
    assert_eq!(server.read("players/me", Some(&player)).await["name"], "Polite");

    let nobody = "00000000-0000-0000-0000-000000000000";
    for (args, cause) in [
        (["rename", &player.id, " "].as_slice(), "visible character"),
        (&["ban", nobody], "no player has the id"),
        (&["find", "%"], "no player's name holds"),
        (&["find", "a", "--database-url", "sqlite://none.db"], "there is no database at"),
    ] {
        let error = moderate(&server, args).await.unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

async fn a_removed_result_gives_way_to_the_next_best(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    server.win_alone(&ada, json!({"no_guess": true}), 30_000).await;
    let best = server.win_alone(&ada, json!({"no_guess": true}), 20_000).await;
    moderate(&server, &["remove-result", &best]).await.unwrap();
    for board in [SOLO, &format!("{SOLO}&period=week")] {
        assert_eq!(server.column(board, "time_ms").await, json!([30_000]));
    }
    assert!(moderate(&server, &["remove-result", &best]).await.unwrap_err().contains("no ranked"));
}

async fn what_a_banned_player_does_before_their_room_hears_of_it_leaves_no_trace(backend: Backend) {
    let server = TestServer::on(backend).await;
    let settings = json!({"mode": "coop", "no_guess": true, "lives": 3});
    let (room, [friend, pest], [mut ada, mut banned]) = server.table(settings).await;
    // The clock stands still, so the server doesn't look for the ban.
    minefield(&server.database.url, &["moderate", "ban", &pest.id]).await.unwrap();
    banned.tell(json!({"op": "chat", "text": "something rude"})).await;
    server.win(&mut ada, &mut [&mut banned], 0).await;

    let server = server.restart().await;
    assert_eq!(server.read("leaderboards/teams?no_guess=true", None).await["total"], 0);
    assert_eq!(server.read(&format!("players/{}", friend.id), None).await["wins"], 1);
    assert!(!json!(server.play(&room, &friend).await.events).to_string().contains("rude"));
    assert_eq!(server.database.number("SELECT count(*) FROM chat WHERE text <> ''").await, 0);
}

async fn find_ignores_case_in_every_script(backend: Backend) {
    let server = TestServer::on(backend).await;
    for (name, typed) in [
        ("Иван", "иван"),
        ("Émile", "émile"),
        ("Zoë", "ZOE\u{308}"),
        ("Οδυσσέας", "ΣΈΑΣ"),
        ("Strauß", "STRAUSS"),
    ] {
        let player = server.player(name).await;
        let found = moderate(&server, &["find", typed]).await.unwrap();
        assert_eq!(found, format!("{}\t-\t{name}\n", player.id));
    }
}

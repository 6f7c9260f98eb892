//! What moderators and admins do to players, rooms, results and the server's settings.

use minefield::Access;
use reqwest::Method;
use serde_json::{Value, json};

use super::{pluck, refusal, start};
use crate::coop::BOARD;
use crate::harness::{Backend, TestServer, drawn, minefield, text, with};

on_both_databases!(
    a_locked_name_stays_until_it_is_unlocked,
    a_mute_holds_in_every_room_and_across_a_restart,
    a_moderator_can_do_nothing_to_staff,
    a_suspect_result_is_cleared_or_removed,
    the_figures_and_open_rooms_follow_play_and_a_closed_room_stays_closed,
    the_name_and_notice_reach_pages_and_rooms,
    blocked_words_are_refused_in_every_name_and_in_chat,
);

const SOLO: &str = "leaderboards/solo?no_guess=true";

fn chat(text: &str) -> Value {
    json!({"op": "chat", "text": text})
}

async fn a_locked_name_stays_until_it_is_unlocked(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let moderator = server.with_role(&admin, "Mo", "moderator").await;
    let (_, [pest], [mut seated]) = server.table(json!({"mode": "coop"})).await;
    let path = format!("admin/players/{}/name", pest.id);
    let change = json!({"name": " Polite ", "locked": true, "reason": "Rude"});
    let renamed = server.call(Method::PATCH, &path, &moderator, change).await.json;
    assert_eq!((&renamed["name"], &renamed["name_locked"]), (&json!("Polite"), &json!(true)));
    seated.until_room(|room| room["seats"][0]["name"] == "Polite").await;

    let rename =
        async || server.call(Method::PATCH, "players/me", &pest, json!({"name": "Rude"})).await;
    assert_eq!(refusal(&rename().await), (403, "name_locked"));
    let data = server.read("players/me/data", Some(&pest)).await;
    assert_eq!((&data["profile"]["name"], &data["name_locked"]), (&json!("Polite"), &json!(true)));
    server.call(Method::PATCH, &path, &moderator, json!({"locked": false})).await;
    assert_eq!(rename().await.status, 200);

    let command = ["moderate", "rename", &pest.id, "Calm", "--lock", "--reason", "Again"];
    minefield(&server.database.url, &command).await.unwrap();
    assert_eq!(refusal(&rename().await), (403, "name_locked"));
    let log = json!([
        ["lock_name", null, "Again"],
        ["rename", null, "Again"],
        ["unlock_name", "Mo", null],
        ["lock_name", "Mo", "Rude"],
        ["rename", "Mo", "Rude"],
    ]);
    assert_eq!(server.latest_acts(&admin, 5).await, log);
}

async fn a_mute_holds_in_every_room_and_across_a_restart(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let (room, [pest], [mut host]) = server.table(drawn("coop", &BOARD)).await;
    host.start().await;
    server.act(&admin, &format!("players/{}/mute", pest.id)).await;
    assert_eq!(host.expect("silenced").await["cause"], "muted_on_server");
    assert_eq!(host.refusal(chat("hello")).await, "muted");
    assert_eq!(host.refusal(json!({"op": "ping", "r": 0, "c": 0})).await, "muted");
    assert_eq!(host.play("flag", 0, 3).await["ev"], "cells");
    assert_eq!(server.read("players/me/data", Some(&pest)).await["muted"], true);
    let muted = server.read("admin/players?muted=true", Some(&admin)).await;
    assert_eq!(pluck(&muted["players"], "id"), json!([pest.id]));

    let server = server.restart().await;
    let other = server.room(&admin, json!({"mode": "coop"})).await;
    assert_eq!(server.play(&other, &pest).await.refusal(chat("hello")).await, "muted");
    let mut host = server.play(&room, &pest).await;
    minefield(&server.database.url, &["moderate", "unmute", &pest.id]).await.unwrap();
    server.advance(1_000);
    host.until(|event| event["ev"] == "silenced" && event["cause"].is_null()).await;
    host.tell(chat("hello")).await;
    let log = json!([["unmute", null, null], ["mute", "Admin", "Because"]]);
    assert_eq!(server.latest_acts(&admin, 2).await, log);
}

async fn a_moderator_can_do_nothing_to_staff(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let moderator = server.with_role(&admin, "Mo", "moderator").await;
    let own_game = server.win_alone(&moderator, json!({"no_guess": true}), 0).await;
    for path in [
        format!("players/{}/mute", admin.id),
        format!("players/{}/unmute", moderator.id),
        format!("results/{own_game}/remove"),
    ] {
        let reply =
            server.call(Method::POST, &format!("admin/{path}"), &moderator, json!({})).await;
        assert_eq!(refusal(&reply), (403, "not_allowed"), "{path}");
        server.act(&admin, &path).await;
    }
}

async fn a_suspect_result_is_cleared_or_removed(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let no_guess = || json!({"no_guess": true});
    server.win_alone(&bo, no_guess(), 20_000).await;
    let slow = server.win_alone(&ada, no_guess(), 30_000).await;
    let fast = server.win_alone(&ada, no_guess(), 0).await;
    let suspects = async || server.read("admin/results", Some(&admin)).await["results"].take();
    assert_eq!(pluck(&suspects().await, "game"), json!([fast]));
    let boards = [SOLO.to_owned(), format!("{SOLO}&period=week")];
    let expect_times = async |times: Value| {
        for board in &boards {
            assert_eq!(server.column(board, "time_ms").await, times);
            assert_eq!(server.read(board, None).await["total"], 2);
        }
    };
    expect_times(json!([20_000, 30_000])).await;

    let again =
        server.call(Method::POST, &format!("admin/results/{slow}/clear"), &admin, json!({})).await;
    assert_eq!(refusal(&again), (404, "not_found"));
    server.act(&admin, &format!("results/{fast}/clear")).await;
    expect_times(json!([0, 20_000])).await;
    assert_eq!(server.column(SOLO, "suspect").await, json!([false, false]));
    assert_eq!(suspects().await, json!([]));

    let theirs = format!("admin/results?player={}&limit=1", ada.id);
    let first = server.read(&theirs, Some(&admin)).await;
    let second =
        server.read(&format!("{theirs}&cursor={}", text(&first["next"])), Some(&admin)).await;
    let mut games = [&first, &second].map(|page| text(&page["results"][0]["game"]));
    games.sort_by_key(|game| *game == slow);
    assert_eq!((json!(games), &second["next"]), (json!([fast, slow]), &Value::Null));

    server.act(&admin, &format!("results/{fast}/remove")).await;
    expect_times(json!([20_000, 30_000])).await;
    let found = server.read(&format!("admin/results?game={fast}"), Some(&admin)).await;
    assert_eq!(pluck(&found["results"], "state"), json!(["unranked"]));
    let log = json!([["remove_result", "Admin", "Because"], ["clear_result", "Admin", "Because"]]);
    assert_eq!(server.latest_acts(&admin, 2).await, log);
}

async fn the_figures_and_open_rooms_follow_play_and_a_closed_room_stays_closed(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let settings = with(drawn("coop", &BOARD), json!({"name": "Rude room", "public": true}));
    let (room, [host, _], [mut ada, mut bo]) = server.table(settings).await;
    let (private, _, [mut cy]) = server.table(json!({"mode": "coop"})).await;
    let (daily, _attempt) = server.begin_daily(&host).await;
    let (code, mut watcher) = (server.code(&room, &host).await, server.watch(&room).await);
    ada.start().await;

    let figures = server.read("admin/figures", Some(&admin)).await;
    assert_eq!(figures["now"], json!({"rooms": 3, "games": 2, "players": 4, "watchers": 1}));
    assert_eq!([&figures["nodes"], &figures["accounts"], &figures["new_accounts"]], [1, 4, 4]);
    let all = server.read("admin/rooms", Some(&admin)).await;
    assert_eq!(pluck(&all["rooms"], "watch_id"), json!([null, room.watch_id]));
    assert!(!all.to_string().contains(&room.id));
    let found = server.read("admin/rooms?search=RUDE", Some(&admin)).await;
    assert_eq!(pluck(&found["rooms"], "name"), json!(["Rude room"]));

    server.act(&admin, &format!("rooms/{}/close", found["rooms"][0]["key"])).await;
    for client in [&mut ada, &mut bo, &mut watcher] {
        assert_eq!(client.until_closed().await, (1008, "room_closed".to_owned()));
        assert_eq!(client.last("over")["result"], "aborted");
    }
    assert_eq!(server.try_code(&code).await.status, 404);
    assert_eq!(server.read("players/me/rooms", Some(&host)).await["rooms"], json!([]));
    assert_eq!(server.read("rooms", None).await["rooms"], json!([]));
    assert_eq!(server.read("admin/figures", Some(&admin)).await["now"]["rooms"], 2);

    let close =
        async |link: &str| minefield(&server.database.url, &["moderate", "close-room", link]).await;
    assert!(close(&daily.id).await.unwrap_err().contains("daily can't be closed"));
    close(&format!("https://example.org/r/{}", private.id)).await.unwrap();
    server.advance(1_000);
    assert_eq!(cy.until_closed().await.1, "room_closed");
    let log = json!([["close_room", null, null], ["close_room", "Admin", "Because"]]);
    assert_eq!(server.latest_acts(&admin, 2).await, log);

    let server = server.restart().await;
    let mut late = server.connect(&room.id).await;
    late.send(json!({"op": "join", "token": host.token})).await;
    assert_eq!(late.until_closed().await.1, "room_not_found");
}

async fn the_name_and_notice_reach_pages_and_rooms(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let (room, _, [mut ada]) = server.table(json!({"mode": "coop"})).await;
    let change = async |body| server.call(Method::PATCH, "admin/settings", &admin, body).await;
    let too_long = change(json!({"server_name": "Kept out", "notice": "x".repeat(281)})).await;
    assert_eq!(refusal(&too_long), (400, "text_too_long"));

    change(json!({"server_name": "雷区 <b>", "notice": " Back at five ", "reason": "Upgrade"}))
        .await;
    let told = json!({"server_name": "雷区 <b>", "notice": "Back at five", "takes_reports": true});
    ada.until(|event| event["announcement"] == told).await;
    assert_eq!(server.read("server", None).await["announcement"], told);
    assert_eq!(server.watch(&room).await.last("welcome")["announcement"], told);

    change(json!({"notice": " "})).await;
    assert_eq!(server.preview("invite", "title").await, "An invite to 雷区 &#60;b&#62;");
    let left = json!({"server_name": "雷区 <b>", "takes_reports": true});
    assert_eq!(ada.expect("announcement").await["announcement"], left);
    let log = json!([
        ["set_notice", "Admin", null],
        ["set_notice", "Admin", "Upgrade"],
        ["set_server_name", "Admin", "Upgrade"],
    ]);
    assert_eq!(server.latest_acts(&admin, 3).await, log);
    assert!(TestServer::start().await.read("server", None).await["announcement"].is_null());
}

async fn blocked_words_are_refused_in_every_name_and_in_chat(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let lists = async || server.read("admin/blocked-words", Some(&admin)).await;
    assert_eq!(lists().await, json!({"blocked": [], "allowed": []}));
    let early = server.player("Darn Cat").await;
    let (_, [host, guest], [mut ada, mut bo]) = server.table(json!({"mode": "coop"})).await;
    let set = async |body| server.call(Method::PUT, "admin/blocked-words", &admin, body).await;
    set(json!({"blocked": "DARN，笨蛋\n\n", "allowed": "笨蛋糕"})).await;
    assert_eq!(refusal(&set(json!({"blocked": "one two"})).await), (400, "bad_settings"));
    assert_eq!(lists().await, json!({"blocked": ["darn", "笨蛋"], "allowed": ["笨蛋糕"]}));
    assert_eq!(server.latest_acts(&admin, 1).await, json!([["set_blocked_words", "Admin", null]]));

    let word = "Ｄａｒｎ it";
    let tournament = json!({"mode": "race", "tournament": {"name": word, "rounds": [{}]}});
    for (method, path, body) in [
        (Method::POST, "players", json!({"name": word})),
        (Method::PATCH, "players/me", json!({"name": word})),
        (Method::POST, "rooms", json!({"mode": "coop", "name": word})),
        (Method::POST, "rooms", tournament.clone()),
        (Method::POST, "clubs", json!({"name": word})),
    ] {
        assert_eq!(
            refusal(&server.call(method, path, &host, body).await),
            (400, "blocked_word"),
            "{path}"
        );
    }
    for message in [
        chat("你这个笨蛋啊"),
        json!({"op": "rename_room", "name": word}),
        json!({"op": "rename_player", "player": guest.id, "name": word}),
        json!({"op": "configure", "settings": {"mode": "coop", "name": word}}),
        json!({"op": "configure", "settings": tournament}),
    ] {
        assert_eq!(ada.refusal(message).await, "blocked_word");
    }
    ada.tell(chat("darning socks, 笨蛋糕")).await;
    bo.drain().await;
    assert_eq!(bo.all("chat").len(), 1);
    let holding = server.read("admin/players?blocked=true", Some(&admin)).await;
    assert_eq!(pluck(&holding["players"], "id"), json!([early.id]));

    set(json!({"blocked": ""})).await;
    ada.tell(chat(word)).await;
}

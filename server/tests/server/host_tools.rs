//! Naming a room, closing its watch link, and keeping order in it.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Backend, Client, Player, Room, TestServer, drawn, text, with};
use crate::race::{TRACK, column, go, open_cells};

async fn say(client: &mut Client, text: &str) {
    client.tell(json!({"op": "chat", "text": text})).await;
}

/// One field of each message that someone who comes now is sent.
async fn history(server: &TestServer, room: &Room, field: &str) -> Value {
    column(&server.watch(room).await.last("chat_history")["messages"], field)
}

async fn own_data(server: &TestServer, player: &Player) -> Value {
    let reply = server.get("/api/v1/players/me/data", Some(player)).await;
    assert_eq!(reply.status, 200);
    reply.json
}

#[tokio::test]
async fn only_the_host_has_the_tools_and_bad_input_changes_nothing() {
    let server = TestServer::start().await;
    let (room, [host, guest], [mut ada, mut ben]) = server.table(json!({"mode": "coop"})).await;
    let mut by_watch_link = server.join(&room.watch_id, json!({"token": host.token})).await;
    say(&mut ben, "hello").await;
    for message in [
        json!({"op": "rename_room", "name": "Mine"}),
        json!({"op": "presenter", "code": false}),
        json!({"op": "lock_watching", "locked": true}),
        json!({"op": "mute", "player": guest.id, "muted": true}),
        json!({"op": "rename_player", "player": guest.id, "name": "Boss"}),
        json!({"op": "delete_message", "n": 1}),
    ] {
        assert_eq!(ben.refusal(message.clone()).await, "not_host");
        assert_eq!(by_watch_link.refusal(message).await, "not_host");
    }

    ada.tell(json!({"op": "add_bot", "strength": "novice"})).await;
    let (before, stranger) = (ada.room.clone(), server.player("Stranger").await);
    let bot = &before["seats"][2]["player"];
    for (message, code) in [
        (json!({"op": "rename_room", "name": " "}), "blank_text"),
        (json!({"op": "rename_room", "name": "a".repeat(41)}), "text_too_long"),
        (
            json!({"op": "configure", "settings": {"mode": "race", "name": "\u{7}"}}),
            "bad_character",
        ),
        (
            json!({"op": "configure", "settings": {"mode": "race", "name": "A", "lives": 0}}),
            "bad_settings",
        ),
        (
            json!({"op": "rename_player", "player": guest.id, "name": "a".repeat(25)}),
            "text_too_long",
        ),
        (json!({"op": "rename_player", "player": stranger.id, "name": "A"}), "no_such_player"),
        (json!({"op": "rename_player", "player": bot, "name": "A"}), "no_such_player"),
        (json!({"op": "mute", "player": stranger.id, "muted": true}), "no_such_player"),
        (json!({"op": "mute", "player": host.id, "muted": true}), "not_allowed"),
        (json!({"op": "delete_message", "n": 2}), "not_found"),
    ] {
        assert_eq!(ada.refusal(message.clone()).await, code, "{message}");
    }
    assert_eq!(ada.room, before);
}

on_both_databases!(a_room_keeps_its_name_and_switches_and_the_log_holds_no_name);
async fn a_room_keeps_its_name_and_switches_and_the_log_holds_no_name(backend: Backend) {
    let server = TestServer::on(backend).await;
    let settings = json!({"mode": "pairs", "name": " Friday <b> ", "public": true});
    let (room, [host], [mut ada]) = server.table(settings).await;
    assert_eq!(ada.room["name"], "Friday <b>");
    assert_eq!(ada.room["presenter"], json!({"code": true, "chat": true}));
    server.eventually("SELECT count(*) FROM listings").await;
    assert_eq!(server.get("/api/v1/rooms", None).await.json["rooms"][0]["name"], "Friday <b>");
    let blank =
        server.post("/api/v1/rooms", Some(&host), json!({"mode": "coop", "name": ""})).await;
    assert_eq!(blank.json["code"], "blank_text");

    ada.tell(json!({"op": "configure", "settings": {"mode": "coop", "name": "Friday II"}})).await;
    ada.tell(json!({"op": "configure", "settings": {"mode": "coop"}})).await;
    assert_eq!(ada.room["name"], "Friday II");
    ada.tell(json!({"op": "rename_room", "name": "Friday 周五"})).await;
    let logged = "SELECT count(*) FROM log WHERE entry LIKE '%Friday%'";
    assert_eq!(server.database.number(logged).await, 0);
    ada.tell(json!({"op": "presenter", "code": false})).await;
    assert_eq!(ada.room["presenter"], json!({"code": false, "chat": true}));
    ada.start().await;
    ada.tell(json!({"op": "end"})).await;
    ada.tell(json!({"op": "presenter", "chat": false})).await;

    drop(ada);
    let server = server.restart().await;
    let mut ada = server.play(&room, &host).await;
    assert_eq!(ada.room["name"], "Friday 周五");
    assert_eq!(ada.room["presenter"], json!({"code": false, "chat": false}));
    ada.tell(json!({"op": "rename_room", "name": null})).await;
    drop(ada);
    let server = server.restart().await;
    assert_eq!(server.watch(&room).await.room["name"], json!(null));
}

#[tokio::test]
async fn a_locked_watch_link_drops_and_refuses_all_but_members() {
    let server = TestServer::start().await;
    let (room, [host], [mut ada]) = server.table(json!({"mode": "coop", "public": true})).await;
    let mut nameless = server.watch(&room).await;
    let mut own_screen = server.join(&room.watch_id, json!({"token": host.token})).await;
    ada.tell(json!({"op": "lock_watching", "locked": true})).await;
    assert_eq!(nameless.until_closed().await.1, "room_locked");
    own_screen.drain().await;
    assert_eq!((&ada.room["watch_locked"], &ada.room["watchers"]), (&json!(true), &json!(1)));

    ada.tell(json!({"op": "lock", "locked": true})).await;
    server.advance(1_000);
    ada.drain().await;
    let listed = server.get("/api/v1/rooms", None).await.json;
    assert_eq!(listed["rooms"], json!([]), "nobody can come in, so it isn't listed");

    drop((ada, own_screen));
    let server = server.restart().await;
    let mut late = server.connect(&room.watch_id).await;
    late.send(json!({"op": "join"})).await;
    assert_eq!(late.until_closed().await.1, "room_locked");
    server.play(&room, &host).await.tell(json!({"op": "lock_watching", "locked": false})).await;
    assert_eq!(server.watch(&room).await.room["watch_locked"], false);
}

#[tokio::test]
async fn a_watcher_is_told_when_the_lock_silences_them_and_a_member_is_seen_to_watch() {
    let server = TestServer::start().await;
    let (room, _, [mut ada, mut ben]) = server.table(drawn("coop", &TRACK)).await;
    let fan = server.player("Fan").await;
    let mut watching = server.join(&room.watch_id, json!({"token": fan.token})).await;
    ada.start().await;
    ben.play("flag", 0, 3).await;
    ben.tell(json!({"op": "stand"})).await;
    assert_eq!(column(&ben.room["seats"], "watching"), json!([false, true]));

    ada.tell(json!({"op": "lock", "locked": true})).await;
    assert_eq!(watching.expect("silenced").await["cause"], "locked");
    let again = server.join(&room.watch_id, json!({"token": fan.token})).await;
    assert_eq!(again.last("silenced")["cause"], "locked");
    say(&mut ben, "a member still may").await;
    assert!(ben.all("silenced").is_empty());
    ada.tell(json!({"op": "lock", "locked": false})).await;
    assert_eq!(watching.expect("silenced").await["cause"], json!(null));
    drop(ben);
    ada.until_room(|room| room["seats"][1]["watching"] == false).await;
}

#[tokio::test]
async fn a_muted_player_plays_on_but_cannot_chat_or_ping_until_unmuted() {
    let server = TestServer::start().await;
    let (room, [host, guest], [mut ada, mut ben]) = server.table(drawn("coop", &TRACK)).await;
    ada.start().await;
    ada.tell(json!({"op": "mute", "player": guest.id, "muted": true})).await;
    assert_eq!(ben.expect("silenced").await["cause"], "muted");
    assert_eq!(ada.room["muted"], json!([guest.id]));

    drop((ada, ben));
    let server = server.restart().await;
    let (mut ada, mut ben) = (server.play(&room, &host).await, server.play(&room, &guest).await);
    assert_eq!(ben.last("silenced")["cause"], "muted");
    assert_eq!(ben.refusal(json!({"op": "chat", "text": "hey"})).await, "muted");
    assert_eq!(ben.refusal(json!({"op": "ping", "r": 0, "c": 0})).await, "muted");
    assert_eq!(ben.play("flag", 0, 3).await["ev"], "cells");
    ada.tell(json!({"op": "mute", "player": guest.id, "muted": false})).await;
    say(&mut ben, "sorry").await;
    assert_eq!(history(&server, &room, "text").await, json!(["sorry"]));
}

#[tokio::test]
async fn a_muted_player_who_stands_in_as_host_cannot_undo_what_was_done_to_them() {
    let server = TestServer::start().await;
    let (_, [_, guest], [mut ada, mut ben]) = server.table(json!({"mode": "coop"})).await;
    ada.tell(json!({"op": "mute", "player": guest.id, "muted": true})).await;
    ada.tell(json!({"op": "rename_player", "player": guest.id, "name": "Guest"})).await;
    crate::people::leave(ada, 0, &mut ben).await;
    server.advance(5_000);
    ben.until_room(|room| room["host"] == 1).await;
    for message in [
        json!({"op": "mute", "player": guest.id, "muted": false}),
        json!({"op": "rename_player", "player": guest.id, "name": null}),
    ] {
        assert_eq!(ben.refusal(message).await, "not_allowed");
    }
}

on_both_databases!(a_deleted_message_is_gone_for_good_and_its_number_is_not_used_again);
async fn a_deleted_message_is_gone_for_good_and_its_number_is_not_used_again(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [_, guest], [mut ada, mut ben]) = server.table(json!({"mode": "coop"})).await;
    say(&mut ben, "fine").await;
    say(&mut ben, "rude").await;
    ada.tell(json!({"op": "delete_message", "n": 2})).await;
    assert_eq!(ben.expect("chat_deleted").await["n"], 2);
    assert_eq!(history(&server, &room, "text").await, json!(["fine"]));
    assert_eq!(column(&own_data(&server, &guest).await["chat"], "text"), json!(["fine"]));

    drop((ada, ben));
    let server = server.restart().await;
    say(&mut server.play(&room, &guest).await, "better").await;
    assert_eq!(history(&server, &room, "n").await, json!([1, 3]));
}

on_both_databases!(a_replaced_name_holds_in_that_room_alone_whatever_its_player_does);
async fn a_replaced_name_holds_in_that_room_alone_whatever_its_player_does(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [host, guest], [mut ada, mut ben]) = server.table(json!({"mode": "coop"})).await;
    let replace = |name: Value| json!({"op": "rename_player", "player": guest.id, "name": name});
    say(&mut ben, "one").await;
    ada.tell(replace(json!("Ben"))).await;
    assert_eq!(ada.last("chat_renamed")["name"], "Ben");
    assert_eq!(column(&ada.room["seats"], "name"), json!(["Player 0", "Ben"]));
    assert_eq!(ada.room["renamed"], json!([guest.id]));

    ada.events.clear();
    let rename = server.request(Method::PATCH, "/api/v1/players/me", Some(&guest));
    server.send(rename.json(&json!({"name": "Rude"}))).await;
    say(&mut ben, "two").await;
    ben.tell(json!({"op": "stand"})).await;
    ada.drain().await;
    assert_eq!(ada.room["named_watchers"][0]["name"], "Ben");
    assert!(!json!(ada.events).to_string().contains("Rude"));
    let elsewhere = server.room(&guest, json!({"mode": "coop"})).await;
    assert_eq!(server.play(&elsewhere, &guest).await.room["seats"][0]["name"], "Rude");

    drop((ada, ben));
    let server = server.restart().await;
    assert_eq!(history(&server, &room, "name").await, json!(["Ben", "Ben"]));
    assert_eq!(own_data(&server, &guest).await["names_in_rooms"], json!(["Ben"]));
    let mut ada = server.play(&room, &host).await;
    ada.tell(replace(json!(null))).await;
    assert_eq!(history(&server, &room, "name").await, json!(["Rude", "Rude"]));
    assert_eq!(server.database.number("SELECT count(*) FROM replaced_names").await, 0);

    ada.tell(replace(json!("Ben"))).await;
    drop(ada);
    let server = server.restart().await;
    server.send(server.request(Method::DELETE, "/api/v1/players/me", Some(&guest))).await;
    assert_eq!(server.database.number("SELECT count(*) FROM replaced_names").await, 0);
}

on_both_databases!(removing_someone_takes_their_name_and_messages_from_everyone);
async fn removing_someone_takes_their_name_and_messages_from_everyone(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [_, _, rude], [mut ada, mut ben, mut cy]) =
        server.table(drawn("race", &TRACK)).await;
    say(&mut cy, "rude words").await;
    say(&mut ben, "hello").await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    ada.tell(json!({"op": "kick", "player": rude.id})).await;
    ben.drain().await;
    assert_eq!(column(&ben.room["seats"], "name"), json!(["Player 0", "Player 1", ""]));
    assert_eq!(column(&ben.last("chat_history")["messages"], "text"), json!(["hello"]));
    assert_eq!(own_data(&server, &rude).await["chat"], json!([]));

    drop((ada, ben));
    let server = server.restart().await;
    let told = json!(server.watch(&room).await.events).to_string();
    assert!(told.contains("hello") && !told.contains("Player 2") && !told.contains("rude"));
}

#[tokio::test]
async fn someone_who_spoke_and_left_can_be_removed_while_a_page_may_still_show_their_words() {
    let server = TestServer::start().await;
    let (room, _, [mut ada]) = server.table(json!({"mode": "coop"})).await;
    let passer = server.player("Passer").await;
    say(&mut server.join(&room.watch_id, json!({"token": passer.token})).await, "rude").await;
    ada.until_room(|room| room["watchers"] == 1).await;
    ada.until_room(|room| room["watchers"] == 0).await;
    for _ in 0..199 {
        ada.send(json!({"op": "chat", "text": "more"})).await;
    }
    ada.tell(json!({"op": "kick", "player": passer.id})).await;
    assert_eq!(column(&ada.last("chat_history")["messages"], "text"), json!(vec!["more"; 50]));
}

#[tokio::test]
async fn a_host_who_sees_other_boards_can_tell_a_racer_nothing_through_names() {
    let server = TestServer::start().await;
    let (room, [_, racer, rival], [mut ada, mut ben, mut cy]) =
        server.table(drawn("race", &TRACK)).await;
    say(&mut cy, "good luck").await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    ada.tell(json!({"op": "rename_room", "name": "Fair"})).await;
    open_cells(&mut ada, 0..4).await;
    ada.tell(json!({"op": "rename_room", "name": "mine one"})).await;
    ada.tell(json!({"op": "rename_player", "player": rival.id, "name": "mine two"})).await;
    say(&mut cy, "nearly there").await;
    ben.drain().await;
    let mut reloaded = server.play(&room, &racer).await;
    for client in [&ben, &reloaded] {
        let told = json!(client.events).to_string();
        assert!(!told.contains("mine ") && told.contains("nearly there"), "{told}");
        assert_eq!(client.room["name"], "Fair");
    }

    open_cells(&mut reloaded, 0..4).await;
    reloaded.drain().await;
    assert_eq!(reloaded.room["name"], "mine one");
    assert_eq!(reloaded.last("chat_history")["messages"][0]["name"], "mine two");
}

on_both_databases!(a_tournaments_table_keeps_replaced_and_removed_names_off_even_after_its_room);
async fn a_tournaments_table_keeps_replaced_and_removed_names_off_even_after_its_room(
    backend: Backend,
) {
    let server = TestServer::on(backend).await;
    let settings = with(drawn("race", &TRACK), json!({"tournament": {"rounds": [{}]}}));
    let (_, [host, guest, rude], mut clients) = server.table(settings).await;
    go(&server, &mut clients.each_mut()).await;
    for client in &mut clients {
        server.advance(1_000);
        open_cells(client, 0..4).await;
    }
    let [mut ada, mut ben, _] = clients;
    ada.tell(json!({"op": "rename_player", "player": guest.id, "name": "Ben"})).await;
    let table = ada.last("tournament")["tournament"].clone();
    assert_eq!(column(&table["standings"], "name"), json!(["Player 0", "Ben", "Player 2"]));
    ada.tell(json!({"op": "configure", "settings": {"mode": "race"}})).await;
    ada.tell(json!({"op": "kick", "player": rude.id})).await;

    let plain = server.room(&host, json!({"mode": "coop"})).await;
    let mut alone = server.play(&plain, &host).await;
    alone.tell(json!({"op": "rename_player", "player": host.id, "name": "Ada"})).await;
    server.until_rooms_leave_memory(&mut [&mut ada, &mut ben, &mut alone]).await;
    server.advance(31 * 24 * 3_600_000);
    server.eventually("SELECT 1 - count(*) FROM rooms").await;
    let lasting = server.read(&format!("tournaments/{}", text(&table["id"])), None).await;
    assert_eq!(column(&lasting["standings"], "name"), json!(["Player 0", "Ben", ""]));
    assert_eq!(own_data(&server, &host).await["names_in_rooms"], json!([]));
}

//! The list of a player's devices, and signing them out. None of this needs a provider.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Api, Backend, Player, START_MS, TestServer, minefield, text, wait_until};

on_both_databases!(
    the_list_tells_devices_apart_and_holds_no_token,
    signing_out_stops_a_token_and_its_sockets_and_nothing_else,
    a_player_with_no_device_left_can_still_be_banned_and_recovered,
);

const HOUR_MS: i64 = 3_600_000;

async fn another_device(api: &Api, code: &Value) -> Player {
    let reply = api.post("/api/v1/tokens", None, code.clone()).await.json;
    Player { id: text(&reply["id"]), token: text(&reply["token"]) }
}

async fn devices(api: &Api, player: &Player) -> Vec<Value> {
    api.get("/api/v1/players/me/tokens", Some(player)).await.json["devices"]
        .as_array()
        .unwrap()
        .clone()
}

async fn path_of(api: &Api, device: &Player) -> String {
    format!("/tokens/{}", text(&devices(api, device).await[0]["id"]))
}

async fn the_list_tells_devices_apart_and_holds_no_token(backend: Backend) {
    let server = TestServer::on(backend).await;
    let laptop = server.player("Ada").await;
    let code = server.new_recovery_code(&laptop).await.json;
    server.advance(1_000);
    let phone = another_device(&server, &code).await;
    server.advance(2 * HOUR_MS);
    let page = server.with_header("user-agent", "Mozilla/5.0 (Android 14; <b>) Firefox/133.0");
    page.send(page.request(Method::PUT, "/api/v1/browser/player", Some(&phone))).await;
    wait_until("the use to be saved", async || {
        server.advance(1_000);
        server.database.number("SELECT count(used_at) FROM tokens").await == 1
    })
    .await;

    let listed = devices(&server, &laptop).await;
    let brief =
        |it: &Value| json!([it["current"], it["browser"], it["system"], it["created_at_ms"]]);
    assert_eq!(
        listed.iter().map(brief).collect::<Vec<_>>(),
        [
            json!([true, null, null, START_MS]),
            json!([false, "Firefox", "Android", START_MS + 1_000])
        ]
    );
    assert!(listed[1]["used_at_ms"].as_i64().unwrap() > START_MS + 2 * HOUR_MS);
    assert!(!phone.token.contains(&text(&listed[1]["id"])));
}

async fn signing_out_stops_a_token_and_its_sockets_and_nothing_else(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [laptop, bo], [mut on_laptop, mut bo_playing]) =
        server.table(json!({"mode": "coop"})).await;
    let code = server.new_recovery_code(&laptop).await.json;
    let (phone, tablet) =
        (another_device(&server, &code).await, another_device(&server, &code).await);
    let mut on_phone =
        server.play(&server.room(&phone, json!({"mode": "coop"})).await, &phone).await;
    let mut on_tablet = server.join(&room.watch_id, json!({"token": tablet.token})).await;

    let path = path_of(&server, &phone).await;
    assert_eq!(server.delete_own(&path, &bo).await, 404);
    assert_eq!(server.delete_own(&path, &laptop).await, 204);
    assert_eq!(server.delete_own(&path, &laptop).await, 404);
    assert_eq!(on_phone.until_closed().await, (1008, "bad_token".into()));
    assert_eq!([server.knows(&phone).await, server.knows(&tablet).await], [false, true]);
    on_tablet.drain().await;
    let cookie = format!("minefield_{}={}", server.address.port(), phone.token);
    let kept = server.with_header("cookie", &cookie).get("/api/v1/browser/player", None).await;
    assert_eq!(kept.json["player"], Value::Null);

    assert_eq!(server.delete_own("/tokens", &laptop).await, 204);
    assert_eq!(on_tablet.until_closed().await, (1008, "bad_token".into()));
    assert!(!server.knows(&tablet).await);
    assert_eq!(devices(&server, &laptop).await.len(), 1);
    on_laptop.start().await;
    bo_playing.drain().await;
}

async fn a_player_with_no_device_left_can_still_be_banned_and_recovered(backend: Backend) {
    let server = TestServer::on(backend).await;
    let laptop = server.player("Ada").await;
    let code = server.new_recovery_code(&laptop).await.json;
    another_device(&server, &code).await;
    server.delete_own("/tokens", &laptop).await;
    assert_eq!(server.delete_own(&path_of(&server, &laptop).await, &laptop).await, 204);
    assert!(!server.knows(&laptop).await);
    server.advance(25 * HOUR_MS);
    let rows = async || server.database.number("SELECT count(*) FROM tokens").await;
    wait_until("the sweep", async || rows().await < 2).await;

    for act in ["ban", "unban"] {
        minefield(&server.database.url, &["moderate", act, &laptop.id]).await.unwrap();
    }
    assert!(server.knows(&another_device(&server, &code).await).await);
}

#[tokio::test]
async fn the_device_that_a_new_one_displaces_loses_its_socket_too() {
    let server = TestServer::start().await;
    let (_, [oldest], [mut playing]) = server.table(json!({"mode": "coop"})).await;
    let code = server.new_recovery_code(&oldest).await.json;
    for _ in 0..20 {
        assert!(server.knows(&oldest).await);
        server.advance(1);
        another_device(&server, &code).await;
    }
    let clock = async {
        loop {
            server.advance(1_000);
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    tokio::select! {
        closed = playing.until_closed() => assert_eq!(closed, (1008, "bad_token".into())),
        () = clock => {}
    }
}

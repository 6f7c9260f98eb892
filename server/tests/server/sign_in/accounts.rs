//! Which player an account is, and what signing in means under each `--access`.

use minefield::Access;
use reqwest::Method;
use serde_json::{Value, json};

use super::{ada, assert_refused, restart_with, start};
use crate::harness::provider::Provider;
use crate::harness::{Backend, Player, TestServer, minefield, text, wait_until, with};

on_both_databases!(
    a_guest_keeps_their_history_and_is_the_same_player_on_another_device,
    a_device_with_a_guest_of_its_own_is_told_whom_it_would_leave_behind,
    devices_that_sign_in_at_the_same_moment_make_one_player,
    a_player_who_has_signed_in_never_expires,
    an_account_is_in_the_download_and_goes_with_its_player,
    a_player_can_move_to_the_servers_next_provider,
);

async fn invite(server: &TestServer, flags: &[&str]) -> String {
    let link = minefield(&server.database.url, &[&["invite"], flags].concat()).await.unwrap();
    link.trim().split_once('#').unwrap().1.to_owned()
}

async fn a_guest_keeps_their_history_and_is_the_same_player_on_another_device(backend: Backend) {
    let (server, _) = start(backend, Access::Open).await;
    let guest = server.player("Quick Fox").await;
    server.clear_daily(&guest, 30_000).await;
    let describe = async |by| {
        server.send(server.request(Method::PUT, "/api/v1/browser/player", Some(by))).await.json
    };
    assert_eq!(describe(&guest).await["signed_in_as"], Value::Null);
    let same = json!({"player": {"id": guest.id, "name": "Quick Fox", "token": guest.token},
        "left_behind": null});
    for _ in 0..2 {
        assert_eq!(server.try_sign_in(ada(), Some(&guest)).await.json, same);
    }

    let phone = server.sign_in(json!({"sub": "ada", "email": "new@example.com"}), None).await;
    assert!(phone.id == guest.id && phone.token != guest.token);
    assert_eq!(
        describe(&phone).await,
        json!({"id": guest.id, "name": "Quick Fox", "role": "member", "signed_in_as": "new@example.com"})
    );
    assert_eq!(server.read("players/me/data", Some(&phone)).await["games"][0]["mode"], "daily");
    // An address says nothing about who someone is.
    let namesake = server.sign_in(json!({"sub": "eve", "email": "new@example.com"}), None).await;
    assert_ne!(namesake.id, guest.id);
}

async fn a_device_with_a_guest_of_its_own_is_told_whom_it_would_leave_behind(backend: Backend) {
    let (server, _) = start(backend, Access::Open).await;
    let (player, guest) = (server.sign_in(ada(), None).await, server.player("Slow Owl").await);
    server.clear_daily(&guest, 30_000).await;
    let reply = server.try_sign_in(ada(), Some(&guest)).await;
    assert_eq!(reply.signed_in().id, player.id);
    assert_eq!(reply.json["left_behind"], json!({"name": "Slow Owl", "games": 1}));
    let kept = server.read("players/me/data", Some(&guest)).await;
    assert_eq!(json!([kept["profile"]["games"], kept["account"]]), json!([1, null]));

    // A second account takes nothing from the first, whose player can sign in again.
    let reply = server.try_sign_in(json!({"sub": "bo"}), Some(&player)).await;
    assert!(reply.signed_in().id != player.id && reply.json["left_behind"].is_null());
    assert_eq!(server.sign_in(ada(), None).await.id, player.id);
}

async fn devices_that_sign_in_at_the_same_moment_make_one_player(backend: Backend) {
    let (server, _) = start(backend, Access::Oidc).await;
    let devices = futures_util::future::join_all((0..6).map(|_| server.sign_in(ada(), None))).await;
    assert!(devices.iter().all(|device| device.id == devices[0].id));
    assert_eq!(server.database.number("SELECT count(*) FROM players").await, 1);
}

async fn a_player_who_has_signed_in_never_expires(backend: Backend) {
    let (server, _) = start(backend, Access::Open).await;
    let player = server.sign_in(ada(), None).await;
    server.player("Guest").await;
    server.database.execute("UPDATE players SET role = 'guest'").await;
    server.advance(1_000 * 86_400_000);
    let count = async || server.database.number("SELECT count(*) FROM players").await;
    wait_until("the guest to expire", async || count().await < 2).await;
    assert!(server.knows(&player).await);
}

async fn an_account_is_in_the_download_and_goes_with_its_player(backend: Backend) {
    let (server, provider) = start(backend, Access::Oidc).await;
    let player = server.sign_in(ada(), None).await;
    let data = server.read("players/me/data", Some(&player)).await;
    assert_eq!(
        data["account"],
        json!({"issuer": provider.issuer.trim_end_matches('/'), "subject": "ada",
            "label": "ada@example.com", "linked_at_ms": server.config.clock.now()})
    );
    assert_eq!(data["devices"][0]["current"], true);
    let profile = server.read(&format!("players/{}", player.id), Some(&player)).await;
    assert!(!profile.to_string().contains("example.com"));

    assert_eq!(server.delete_own("", &player).await, 204);
    let left = format!("{:?}", server.database.dump().await).to_lowercase();
    assert!(!left.contains("ada@") && !left.contains("lovelace"));
    assert_ne!(server.sign_in(ada(), None).await.id, player.id);
}

async fn a_player_can_move_to_the_servers_next_provider(backend: Backend) {
    let (server, _) = start(backend, Access::Oidc).await;
    let player = server.sign_in(ada(), None).await;
    let next = Provider::start().await;
    let server = restart_with(server, |config| config.oidc = Some(next.config())).await;
    // The same subject at another issuer is someone else.
    assert_ne!(server.sign_in(ada(), None).await.id, player.id);
    assert_eq!(server.sign_in(json!({"sub": "7"}), Some(&player)).await.id, player.id);
    assert_eq!(server.sign_in(json!({"sub": "7"}), None).await.id, player.id);
}

#[tokio::test]
async fn a_new_player_gets_the_first_of_the_providers_names_that_passes_as_a_name() {
    let (server, _) = start(Backend::Sqlite, Access::Open).await;
    let admin = server.first_admin(&server.database).await;
    server.call(Method::PUT, "admin/blocked-words", &admin, json!({"blocked": "darn"})).await;
    for (sub, (mut claims, name)) in [
        (json!({"name": "Darn Cat", "given_name": "Cat"}), "Cat"),
        (json!({"name": " 李小龙 ", "given_name": "小龙"}), "李小龙"),
        (json!({"user_info": {"name": "<b>Ada</b>"}}), "<b>Ada</b>"),
        (json!({"name": "Augusta Ada King, Countess of Lovelace", "given_name": "Ada"}), "Ada"),
        (
            json!({"name": "A\u{202e}da", "given_name": "\u{3164}", "preferred_username": "al"}),
            "al",
        ),
        (json!({"name": "ada@example.com", "preferred_username": "ada@example.com"}), "Spare"),
    ]
    .into_iter()
    .enumerate()
    {
        claims["sub"] = sub.to_string().into();
        assert_eq!(server.try_sign_in(claims, None).await.json["player"]["name"], name);
    }
}

#[tokio::test]
async fn a_ban_holds_on_every_device_and_for_every_account() {
    let (server, _) = start(Backend::Sqlite, Access::Oidc).await;
    let player = server.sign_in(ada(), None).await;
    minefield(&server.database.url, &["moderate", "ban", &player.id]).await.unwrap();
    assert_refused(&server.try_sign_in(ada(), None).await, 403, "banned", "");
    assert_refused(
        &server.try_sign_in(json!({"sub": "b"}), Some(&player)).await,
        403,
        "banned",
        "",
    );
}

#[tokio::test]
async fn where_it_takes_an_invite_an_account_only_brings_a_player_back() {
    let (server, _) = start(Backend::Sqlite, Access::Invite).await;
    assert_refused(&server.try_sign_in(ada(), None).await, 403, "invite_required", "invite first");
    let sign_up = json!({"name": "Ada", "invite": invite(&server, &[]).await});
    let reply = server.post("/api/v1/players", None, sign_up).await.json;
    let member = Player { id: text(&reply["id"]), token: text(&reply["token"]) };
    server.sign_in(ada(), Some(&member)).await;
    assert_eq!(server.sign_in(ada(), None).await.id, member.id);
    let reply = server.try_sign_in(json!({"sub": "bo"}), Some(&member)).await;
    assert_refused(&reply, 403, "invite_required", "");
}

#[tokio::test]
async fn where_sign_in_is_required_no_invite_room_link_or_recovery_code_stands_in_for_it() {
    let (server, _) = start(Backend::Sqlite, Access::Open).await;
    let earlier = server.player("Earlier").await;
    let code = server.new_recovery_code(&earlier).await.json;
    let server = restart_with(server, |config| config.access = Access::Oidc).await;

    let admin_link = invite(&server, &["--admin"]).await;
    let admin = server.sign_in(json!({"sub": "admin"}), None).await;
    let accept = json!({"invite": admin_link});
    assert_eq!(
        server.post("/api/v1/players/me/invite", Some(&admin), accept).await.json["role"],
        "admin"
    );
    let allow = server.request(Method::PATCH, "/api/v1/admin/settings", Some(&admin));
    assert_eq!(server.send(allow.json(&json!({"room_links_invite": true}))).await.status, 200);
    let room = server.room(&earlier, json!({"mode": "coop"})).await;
    for extra in [
        json!({}),
        json!({"bot": true}),
        json!({"invite": room.id}),
        json!({"invite": invite(&server, &["--admin"]).await}),
    ] {
        let body = with(json!({"name": "Eve"}), extra);
        assert_refused(
            &server.post("/api/v1/players", None, body).await,
            403,
            "sign_in_required",
            "",
        );
    }

    // A player from before has only their code, until they sign in.
    assert_eq!(server.post("/api/v1/tokens", None, code.clone()).await.json["id"], earlier.id);
    server.sign_in(ada(), Some(&earlier)).await;
    assert_refused(&server.post("/api/v1/tokens", None, code).await, 403, "sign_in_required", "");
    assert_refused(&server.new_recovery_code(&earlier).await, 403, "sign_in_required", "");
}

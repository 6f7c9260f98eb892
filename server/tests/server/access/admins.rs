//! Roles, bans and the audit log.

use minefield::Access;
use reqwest::Method;
use serde_json::{Value, json};

use super::{refusal, start};
use crate::harness::{Backend, minefield, text};

on_both_databases!(
    the_last_admin_cant_be_demoted_banned_deleted_or_swept_away,
    two_admins_who_remove_each_other_at_once_leave_one,
    every_act_is_in_the_audit_log_with_who_when_and_why,
    players_are_found_by_name_id_role_and_ban_a_page_at_a_time,
);

const DAY: i64 = 24 * 3_600_000;

async fn the_last_admin_cant_be_demoted_banned_deleted_or_swept_away(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    // A banned admin is no successor.
    let fallen = server.with_role(&admin, "Fallen", "admin").await;
    server.ban(&admin, &fallen).await;
    let member = server.with_role(&admin, "Member", "member").await;
    let room = server.room(&admin, json!({"mode": "coop"})).await;
    let mut socket = server.play(&room, &admin).await;
    socket.tell(json!({"op": "chat", "text": "still here"})).await;

    let delete = async || server.call(Method::DELETE, "players/me", &admin, json!({})).await;
    let demoted = server.set_role(&admin, &admin, "moderator").await;
    for reply in [demoted, server.ban(&admin, &admin).await, delete().await] {
        assert_eq!(refusal(&reply), (409, "last_admin"));
    }
    let error = minefield(&server.database.url, &["moderate", "ban", &admin.id]).await.unwrap_err();
    assert!(error.contains("last admin"), "{error}");
    assert_eq!(server.database.text("SELECT text FROM chat").await, "still here");

    server.player("Unused").await;
    server.advance(91 * DAY);
    server.eventually("SELECT 1 - count(*) FROM players WHERE name = 'Unused'").await;
    assert_eq!(server.set_role(&admin, &member, "admin").await.status, 200);
    assert_eq!(delete().await.status, 204);
}

async fn two_admins_who_remove_each_other_at_once_leave_one(backend: Backend) {
    let (server, mut ada) = start(backend, Access::Invite).await;
    for _ in 0..10 {
        let bo = server.with_role(&ada, "Bo", "admin").await;
        let (demoted, banned) =
            tokio::join!(server.set_role(&ada, &bo, "member"), server.ban(&bo, &ada));
        assert_ne!(demoted.status == 200, banned.status == 200);
        if banned.status == 200 {
            ada = bo;
        }
    }
}

async fn every_act_is_in_the_audit_log_with_who_when_and_why(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let (_, [pest], [mut socket]) = server.table(json!({"mode": "coop"})).await;
    let game = server.win_alone(&pest, json!({"no_guess": true}), 20_000).await;
    for action in [["remove-result", &game].as_slice(), &["rename", &pest.id, "Polite"]] {
        let args = [&["moderate"], action, &["--reason", "From a shell"]].concat();
        minefield(&server.database.url, &args).await.unwrap();
    }
    let invite = server.make_invite(&admin, json!({"note": "Class 4B"})).await;
    let player = format!("admin/players/{}", pest.id);
    let why = json!({"reason": " Pest was rude ", "role": "member", "room_links_invite": true});
    for (method, path) in [
        (Method::POST, format!("invites/{}/withdraw", text(&invite["id"]))),
        (Method::PATCH, "admin/settings".to_owned()),
        (Method::PUT, format!("{player}/role")),
        (Method::POST, format!("{player}/ban")),
        (Method::POST, format!("{player}/unban")),
    ] {
        let too_long = json!({"reason": "x".repeat(201), "role": "member"});
        let refused = server.call(method.clone(), &path, &admin, too_long).await;
        assert_eq!(refusal(&refused), (400, "text_too_long"));
        assert_eq!(server.call(method, &path, &admin, why.clone()).await.status, 200, "{path}");
    }
    assert_eq!(socket.until_closed().await.1, "banned");
    server.call(Method::PATCH, "players/me", &pest, json!({"name": "Pest"})).await;

    let log = server.read("admin/audit", Some(&admin)).await;
    let brief =
        |it: &Value| json!([it["action"], it["by"]["name"], it["player"]["name"], it["reason"]]);
    assert_eq!(
        log["entries"].as_array().unwrap().iter().map(brief).collect::<Value>(),
        json!([
            ["unban", "Admin", "Pest", "Pest was rude"],
            ["ban", "Admin", "Pest", "Pest was rude"],
            ["set_role", "Admin", "Pest", "Pest was rude"],
            ["allow_room_links", "Admin", null, "Pest was rude"],
            ["withdraw_invite", "Admin", null, "Pest was rude"],
            ["make_invite", "Admin", null, "Class 4B"],
            ["rename", null, "Pest", "From a shell"],
            ["remove_result", null, "Pest", "From a shell"],
            ["use_admin_invite", "Admin", null, null],
            ["make_admin_invite", null, null, null],
        ])
    );
    assert_eq!(log["entries"][0]["at_ms"], server.config.clock.now());
    let next = text(&server.read("admin/audit?limit=4", Some(&admin)).await["next"]);
    let second_page = server.read(&format!("admin/audit?cursor={next}"), Some(&admin)).await;
    assert_eq!(second_page["entries"][0], log["entries"][4]);

    let data = server.read("players/me/data", Some(&pest)).await;
    assert_eq!((&data["role"], data["audit"].as_array().unwrap().len()), (&json!("member"), 5));
    assert_eq!(data["audit"][0]["reason"], "Pest was rude");
    assert!(!data.to_string().contains(&admin.id));

    server.call(Method::DELETE, "players/me", &pest, json!({})).await;
    let log = server.read("admin/audit", Some(&admin)).await;
    assert_eq!(brief(&log["entries"][1]), json!(["ban", "Admin", "", null]));
    assert_eq!(log["entries"][2]["detail"], "member");
    assert!(!log.to_string().contains("Polite"));

    server.advance(731 * DAY);
    server.eventually("SELECT 1 - count(*) FROM audit").await;
}

async fn players_are_found_by_name_id_role_and_ban_a_page_at_a_time(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let mut players = Vec::new();
    for (name, role) in [("Émile", "moderator"), ("Emily", "member"), ("Milo", "guest")] {
        server.advance(1);
        players.push(server.with_role(&admin, name, role).await);
    }
    server.ban(&admin, &players[2]).await;
    let find = async |query: &str| {
        let page = server.read(&format!("admin/players?{query}"), Some(&players[0])).await;
        let names = page["players"].as_array().unwrap().iter().map(|it| text(&it["name"]));
        (names.collect::<Vec<_>>().join(" "), page["next"].clone())
    };
    assert_eq!(find("search=éMIL").await.0, "Émile");
    assert_eq!(find(&format!("search={}", &players[1].id[..8])).await.0, "Emily");
    assert_eq!(find("staff=true").await.0, "Émile Admin");
    assert_eq!(find("banned=true").await.0, "Milo");
    let (first, next) = find("search=mil&limit=2").await;
    assert_eq!(first, "Milo Emily");
    let rest = find(&format!("search=mil&cursor={}", text(&next))).await;
    assert_eq!(rest, ("Émile".to_owned(), Value::Null));
}

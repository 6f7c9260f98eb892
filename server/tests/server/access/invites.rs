//! Getting into a private server.

use futures_util::future::join_all;
use minefield::Access;
use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use super::{command_line_invite, refusal, start};
use crate::harness::{BINARY, Backend, Database, ServerProcess, minefield, text};

on_both_databases!(
    an_invite_lets_in_as_many_as_it_has_uses_even_if_they_come_at_once,
    an_invite_stops_when_it_expires_or_is_withdrawn_and_is_deleted_later,
    an_admin_link_works_once_and_keeps_the_player_who_opens_it,
    a_play_link_is_an_invite_only_while_an_admin_allows_it_and_the_room_is_open,
);

const REFUSED: (u16, &str) = (403, "invite_required");
const HOUR: i64 = 3_600_000;

async fn an_invite_lets_in_as_many_as_it_has_uses_even_if_they_come_at_once(backend: Backend) {
    let (server, admin) = start(backend, Access::Invite).await;
    let uninvited = server.post("/api/v1/players", None, json!({"name": "Eve"})).await;
    assert_eq!(refusal(&uninvited), REFUSED);
    for wrong in ["", "nonsense", "\0"] {
        assert_eq!(refusal(&server.sign_up("Eve", wrong).await), REFUSED);
    }

    let code = text(&server.make_invite(&admin, json!({"uses": 4})).await["code"]);
    assert_eq!(refusal(&server.sign_up(" ", &code).await), (400, "blank_text"));
    let ada = server.invited("Ada", &format!(" {}.", code.to_uppercase())).await;
    assert_eq!(server.role_of(&ada).await, "member");
    let replies = join_all((0..10).map(|_| server.sign_up("Crowd", &code))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 201).count(), 3);
    assert_eq!(replies.iter().filter(|reply| refusal(reply) == REFUSED).count(), 7);
    assert_eq!(server.database.number("SELECT count(*) FROM players").await, 5);

    for bad in [json!({"uses": 0}), json!({"uses": 10_001}), json!({"expires_in_hours": 8_761})] {
        let reply = server.post("/api/v1/invites", Some(&admin), bad).await;
        assert!(reply.status == 400 && reply.text.contains("runs from 1 to"), "{}", reply.text);
    }
}

async fn an_invite_stops_when_it_expires_or_is_withdrawn_and_is_deleted_later(backend: Backend) {
    let (server, admin) = start(backend, Access::Invite).await;
    server.advance(HOUR);
    let brief = server.make_invite(&admin, json!({"uses": 9, "expires_in_hours": 1})).await;
    server.advance(HOUR - 1);
    let leaked = server.make_invite(&admin, json!({"uses": 9, "note": "Class 4B"})).await;
    let early = server.invited("Early", &text(&leaked["code"])).await;
    server.invited("Just in time", &text(&brief["code"])).await;

    server.advance(1);
    let path = format!("invites/{}/withdraw", text(&leaked["id"]));
    assert_eq!(server.call(Method::POST, &path, &admin, json!({})).await.json["used"], 1);
    for invite in [&brief, &leaked] {
        assert_eq!(refusal(&server.sign_up("Late", &text(&invite["code"])).await), REFUSED);
        let check = server.post("/api/v1/invites/check", None, json!({"invite": invite["code"]}));
        assert_eq!(refusal(&check.await), REFUSED);
    }
    let first = server.read("invites?limit=2", Some(&admin)).await;
    let rest = server.read(&format!("invites?cursor={}", text(&first["next"])), Some(&admin)).await;
    let states = [&first["invites"][0], &first["invites"][1], &rest["invites"][0]];
    assert_eq!(states.map(|invite| &invite["state"]), ["withdrawn", "expired", "spent"]);
    assert_eq!(first["invites"][0]["note"], "Class 4B");

    server.advance(38 * 24 * HOUR);
    server.eventually("SELECT 1 - count(*) FROM invites").await;
    server.read("daily", Some(&early)).await;
}

async fn an_admin_link_works_once_and_keeps_the_player_who_opens_it(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let (ada, eve) = (server.player("Ada").await, server.player("Eve").await);
    let code = command_line_invite(&server, &["--admin"]).await;
    let accept = async |by| {
        server.post("/api/v1/players/me/invite", Some(by), json!({"invite": code})).await
    };
    // An admin who tries the link before passing it on doesn't spend it.
    assert_eq!(accept(&admin).await.json["role"], "admin");
    assert_eq!(accept(&ada).await.json, json!({"id": ada.id, "name": "Ada", "role": "admin"}));
    assert_eq!(refusal(&accept(&eve).await), REFUSED);
    assert_eq!(server.role_of(&server.invited("Late", &code).await).await, "guest");

    let plain = command_line_invite(&server, &[]).await;
    assert_eq!(server.role_of(&server.invited("Bo", &plain).await).await, "member");
    let flags = ["invite", "--public-url", "https://example.com/mines"];
    let link = minefield(&server.database.url, &flags).await.unwrap();
    assert!(link.starts_with("https://example.com/mines/invite#"), "{link}");
}

async fn a_play_link_is_an_invite_only_while_an_admin_allows_it_and_the_room_is_open(
    backend: Backend,
) {
    let (server, admin) = start(backend, Access::Invite).await;
    let room = server.room(&admin, json!({"mode": "coop"})).await;
    let mut host = server.play(&room, &admin).await;
    let code = server.code(&room, &admin).await;
    assert_eq!(refusal(&server.sign_up("Eve", &room.id).await), REFUSED);
    assert_eq!(server.try_code(&code).await.status, 401);

    server.let_room_links_invite(&admin, true).await;
    let guest = server.invited("Bo", &text(&server.try_code(&code).await.json["room"])).await;
    assert_eq!(server.role_of(&guest).await, "guest");
    server.play(&room, &guest).await;
    assert_eq!(refusal(&server.sign_up("Eve", &room.watch_id).await), REFUSED);
    host.tell(json!({"op": "lock", "locked": true})).await;
    assert_eq!(refusal(&server.sign_up("Eve", &room.id).await), REFUSED);
    host.tell(json!({"op": "lock", "locked": false})).await;

    server.let_room_links_invite(&admin, false).await;
    assert_eq!(refusal(&server.sign_up("Eve", &room.id).await), REFUSED);
    server.read("daily", Some(&guest)).await;
}

#[tokio::test]
async fn a_private_servers_pages_name_nobody_and_promise_no_way_in() {
    let (server, admin) = start(Backend::Sqlite, Access::Invite).await;
    let ada = server.with_role(&admin, "Lovelace", "member").await;
    let room = server.room(&ada, json!({"mode": "coop", "name": "Lovelace's room"})).await;
    for path in ["/".to_owned(), format!("/r/{}", room.id), format!("/p/{}", ada.id)] {
        let page = server.get(&path, None).await.text;
        assert!(page.contains("A private Minesweeper server") && !page.contains("Lovelace"));
    }
}

#[tokio::test]
async fn no_code_is_stored_logged_or_shown_again() {
    let database = Database::create(Backend::Sqlite).await;
    let mut command = Command::new(BINARY);
    command.env("MINEFIELD_ACCESS", "invite").env("RUST_LOG", "trace");
    let server = ServerProcess::spawn(&mut command, &database.url).await;
    let link = minefield(&database.url, &["invite", "--admin"]).await.unwrap();
    let first = link.trim().split_once('#').unwrap().1;
    assert_eq!(refusal(&server.api.sign_up("Eve", "wrong").await), REFUSED);
    let admin = server.api.invited("Admin", first).await;
    let second = text(&server.api.make_invite(&admin, json!({"uses": 30})).await["code"]);
    server.api.invited("Ada", &second).await;

    let mut kept = server.log() + &format!("{:?}", database.dump().await);
    for path in ["/api/v1/invites", "/api/v1/admin/audit", "/api/v1/players/me/data"] {
        kept += &server.api.get(path, Some(&admin)).await.text;
    }
    assert!(kept.contains("INSERT INTO invites") && kept.contains("use_admin_invite"));
    for secret in [first, &second] {
        assert!(!kept.contains(secret) && !kept.contains(&hex::encode(secret)));
    }
}

#[tokio::test]
async fn the_start_up_message_says_how_to_get_an_admin_until_there_is_one() {
    let database = Database::create(Backend::Sqlite).await;
    let banner = async || {
        let mut command = Command::new(BINARY);
        command.args(["--listen", "127.0.0.1:0", "--database-url", &database.url]);
        let mut child =
            command.stdout(std::process::Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        // The message is one write.
        let banner = String::from_utf8_lossy(output.fill_buf().await.unwrap()).into_owned();
        child.kill().await.unwrap();
        assert!(banner.contains("Local:"), "{banner}");
        banner
    };
    let link = minefield(&database.url, &["invite", "--admin"]).await.unwrap();
    assert!(banner().await.contains("minefield invite --admin"));
    let server = ServerProcess::start(&database).await;
    server.api.invited("Admin", link.split_once('#').unwrap().1).await;
    server.kill().await;
    assert!(!banner().await.contains("admin"));
}

//! The part of a release's fixtures that isn't a room: a club, moderation, learning and the like.

use serde_json::{Value, json};

use super::steps::get;
use crate::harness::{TestServer, drawn, wait_until};
use crate::imports::LOST;
use crate::race::TRACK;
use crate::webhooks::Receiver;

const DAY: i64 = 24 * 3_600_000;

/// Fills those tables, and gives the steps that read them.
pub async fn fill(server: &TestServer) -> Vec<Value> {
    let admin = server.first_admin(&server.database).await;
    let member = server.sign_in(json!({"sub": "di", "name": "Di"}), None).await;
    let club = server.club(&admin, &[&member]).await;
    server.clear_daily(&member, 25_000).await;
    server.advance(18 * DAY);
    wait_until("the month to close", async || {
        server.advance(60_000);
        server.database.number("SELECT count(*) FROM seasons").await > 0
    })
    .await;

    let daily = server.clear_daily(&member, 30_000).await.game_id();
    server.add_path(&daily, &member, json!([[0, 8, 8], [900, 20, 31]])).await;
    server.learn_a_little(&member).await;
    let imported = server.import_replay(&member, LOST).await;

    let room = club.room(server, &admin, drawn("coop", &TRACK), true).await;
    let mut host = server.play(&room, &admin).await;
    let _guest = server.play(&room, &member).await;
    host.tell(json!({"op": "rename_room", "name": "Members' room"})).await;
    host.tell(json!({"op": "rename_player", "player": member.id, "name": "Dee"})).await;
    let code = server.code(&room, &admin).await;

    server.report(&member, json!({"kind": "name", "player": admin.id}), "Too grand").await;
    server.act(&admin, &format!("players/{}/mute", member.id)).await;
    server.post("/api/v1/invites", Some(&admin), json!({"uses": 30, "note": "Office"})).await;
    let mut receiver = Receiver::start().await;
    let hook = json!({"url": receiver.url, "events": ["tournament.ended"]});
    let hook = server.hook(&format!("clubs/{}", club.id), &admin, hook).await;
    server.test_hook(&hook, &admin).await;
    receiver.next().await;
    server.eventually("SELECT 1 - count(*) FROM webhooks WHERE due_at IS NOT NULL").await;

    let of_member = [
        "players/me/clubs".to_owned(),
        "players/me/learning".to_owned(),
        "players/me/replays".to_owned(),
        "players/me/rooms".to_owned(),
        club.path("/league?month=2027-01"),
        club.path("/champions"),
        format!("daily/today/leaderboard?level=beginner&club={}", club.id),
        format!("games/{daily}"),
        format!("games/{imported}"),
        format!("codes/{code}"),
    ];
    let of_admin = [
        "admin/audit".to_owned(),
        "admin/reports".to_owned(),
        "invites".to_owned(),
        club.path("/webhooks"),
        format!("webhooks/{}/deliveries", hook.id),
    ];
    let mut steps = Vec::from(of_member.map(|path| get(&path, &member)));
    steps.extend(of_admin.map(|path| get(&path, &admin)));
    steps
}

//! Joining, roles, and what becomes of a club whose owner goes.

use reqwest::Method;
use serde_json::json;

use super::{Club, delete_player, lines, moderate, players};
use crate::harness::{Backend, Player, TestServer, text};

on_both_databases!(
    an_invite_lets_people_in_until_it_is_renewed_and_is_never_stored,
    a_club_passes_to_a_deputy_and_then_a_member_and_goes_with_its_last,
    a_banned_owner_with_no_heir_loses_the_club_to_whoever_joins,
    members_and_clubs_have_limits,
);

const DAY: i64 = 24 * 3_600_000;

async fn roles(server: &TestServer, club: &Club, viewer: &Player) -> Vec<String> {
    lines(&server.read(&club.path(""), Some(viewer)).await["members"], &["name", "role"])
}

async fn an_invite_lets_people_in_until_it_is_renewed_and_is_never_stored(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo, cy] = players(&server, ["Ada", "Bo", "Cy"]).await;
    let mut club = server.club(&ada, &[]).await;
    let check = json!({"invite": club.invite});
    let offer = club.call(&server, (Method::POST, "/invite/check"), None, check.clone()).await;
    assert_eq!(offer.json, json!({"name": "Sappers", "members": 1}));
    assert!(!format!("{:?}", server.database.dump().await).contains(&club.invite));

    server.advance(1);
    club.invite = format!(" {} ", club.invite.to_uppercase());
    assert_eq!(club.join(&server, &bo).await.json["role"], "member");
    assert_eq!(club.join(&server, &ada).await.json["role"], "owner", "joining again is harmless");
    let other = server.club(&cy, &[]).await;
    let wrong_club = Club { id: other.id, invite: club.invite.clone() };
    assert_eq!(wrong_club.join(&server, &bo).await.json["code"], "bad_club_invite");

    let renewed = club.call(&server, (Method::POST, "/invite"), Some(&ada), json!({})).await;
    let stale = club.call(&server, (Method::POST, "/invite/check"), None, check).await;
    for refused in [stale, club.join(&server, &cy).await] {
        assert_eq!((refused.status, text(&refused.json["code"])), (403, "bad_club_invite".into()));
    }
    server.advance(1);
    club.invite = text(&renewed.json["invite"]);
    assert_eq!(club.join(&server, &cy).await.status, 200);

    club.set_role(&server, &ada, &cy, "owner").await;
    assert_eq!(roles(&server, &club, &bo).await, ["Ada deputy", "Bo member", "Cy owner"]);
    let change = json!({"name": " <b>工兵</b> "});
    club.call(&server, (Method::PATCH, ""), Some(&cy), change).await;
    for path in ["players/me/clubs", "players/me/data"] {
        let own = server.read(path, Some(&ada)).await;
        assert_eq!(lines(&own["clubs"], &["name", "role", "public"]), ["<b>工兵</b> deputy false"]);
    }
    club.call(&server, (Method::DELETE, ""), Some(&cy), json!({})).await;
    assert_eq!(server.read("players/me/clubs", Some(&ada)).await, json!({"clubs": []}));
    assert_eq!(club.join(&server, &bo).await.status, 404);
}

async fn a_club_passes_to_a_deputy_and_then_a_member_and_goes_with_its_last(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo, cy, di, ed] = players(&server, ["Ada", "Bo", "Cy", "Di", "Ed"]).await;
    let club = server.club(&ada, &[]).await;
    for member in [&bo, &cy, &di, &ed] {
        server.advance(1);
        club.join(&server, member).await;
    }
    club.set_role(&server, &ada, &di, "deputy").await;

    delete_player(&server, &ada).await;
    assert_eq!(
        roles(&server, &club, &ed).await,
        ["Bo member", "Cy member", "Di owner", "Ed member"]
    );
    moderate(&server, "ban", &bo.id).await;
    moderate(&server, "ban", &di.id).await;
    assert_eq!(roles(&server, &club, &ed).await, ["Cy owner", "Ed member"]);
    moderate(&server, "unban", &di.id).await;
    assert_eq!(roles(&server, &club, &ed).await, ["Cy owner", "Di member", "Ed member"]);

    // Cy and Di have never played, and expire.
    server.post("/api/v1/players/me/recovery-code", Some(&ed), json!({})).await;
    server.advance(91 * DAY);
    server.eventually("SELECT 1 - count(*) FROM players WHERE name = 'Cy'").await;
    assert_eq!(roles(&server, &club, &ed).await, ["Ed owner"]);

    delete_player(&server, &ed).await;
    moderate(&server, "unban", &bo.id).await;
    assert_eq!(roles(&server, &club, &bo).await, ["Bo owner"]);
    delete_player(&server, &bo).await;
    assert_eq!(server.database.number("SELECT count(*) FROM clubs").await, 0);
}

async fn a_banned_owner_with_no_heir_loses_the_club_to_whoever_joins(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo] = players(&server, ["Ada", "Bo"]).await;
    let club = server.club(&ada, &[]).await;
    moderate(&server, "ban", &ada.id).await;
    assert_eq!(club.join(&server, &bo).await.json["role"], "owner");
}

async fn members_and_clubs_have_limits(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo] = players(&server, ["Ada", "Bo"]).await;
    let club = server.club(&ada, &[]).await;
    let crowd = match backend {
        Backend::Sqlite => {
            "WITH RECURSIVE n (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < 1998)
             INSERT INTO players (id, name, created_at, seen_at) SELECT randomblob(16), 'Crowd', 0, 0 FROM n"
        }
        Backend::Postgres => {
            "INSERT INTO players (id, name, created_at, seen_at)
             SELECT gen_random_uuid(), 'Crowd', 0, 0 FROM generate_series(1, 1998)"
        }
    };
    server.database.execute(crowd).await;
    let sql = "INSERT INTO club_members (club, player, joined_at)
               SELECT clubs.id, players.id, 0 FROM clubs, players WHERE players.name = 'Crowd'";
    server.database.execute(sql).await;
    let cy = server.player("Cy").await;
    let replies = <[_; 2]>::from(tokio::join!(club.join(&server, &bo), club.join(&server, &cy)));
    let refusals =
        json!(Vec::from_iter(replies.iter().filter(|it| it.status != 200).map(|it| &it.json)));
    assert_eq!(lines(&refusals, &["status", "code", "most"]), ["409 club_full 2000"]);

    for _ in 1..20 {
        server.club(&ada, &[]).await;
    }
    let made = server.post("/api/v1/clubs", Some(&ada), json!({"name": "One more"})).await;
    let joined = server.club(&bo, &[]).await.join(&server, &ada).await;
    let refusals = json!([made.json, joined.json]);
    assert_eq!(lines(&refusals, &["status", "code", "most"]), ["409 too_many_clubs 20"; 2]);
    assert_eq!(server.database.number("SELECT count(*) FROM clubs").await, 21);
}

#[tokio::test]
async fn bad_input_is_refused_with_its_cause() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    for (body, code) in [
        (json!({"name": " "}), "blank_text"),
        (json!({"name": "x".repeat(41)}), "text_too_long"),
        (json!({"name": "a\u{0}b"}), "bad_character"),
        (json!({"name": "Sappers", "pubilc": true}), "bad_message"),
    ] {
        assert_eq!(server.post("/api/v1/clubs", Some(&ada), body).await.json["code"], code);
    }
    let club = server.club(&ada, &[]).await;
    for (path, code) in [
        (club.path("/league?month=2027-13"), "bad_date"),
        (club.path("/league?month=2027-1"), "bad_date"),
        (club.path("/league?month=2027-01-15"), "bad_date"),
        (club.path("/league?level=hard"), "bad_message"),
        (club.path("/league?cursor=x"), "bad_message"),
        (club.path("/tournaments?limit=0"), "bad_message"),
        ("leaderboards/solo?club=sappers".to_owned(), "bad_message"),
        (format!("leaderboards/solo?club={}", ada.id), "not_found"),
    ] {
        let reply = server.get(&format!("/api/v1/{path}"), Some(&ada)).await;
        assert_eq!(reply.json["code"], code, "{path}");
    }
    for query in ["level=&month=&cursor=", "month=0000-01", "month=9999-12"] {
        let league = server.read(&club.path(&format!("/league?{query}")), Some(&ada)).await;
        assert_eq!(league["entries"], json!([]));
    }
}

//! Reading a room over HTTP, and the list of a player's rooms.

use minefield::Access;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Backend, Player, TestServer, text};

on_both_databases!(a_room_lists_its_games_page_by_page, a_players_rooms_come_latest_first);

async fn a_room_lists_its_games_page_by_page(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, _, [mut ada]) = server.table(json!({"mode": "coop", "name": "Lunch"})).await;
    let mut games = Vec::new();
    for _ in 0..3 {
        ada.start().await;
        ada.tell(json!({"op": "end"})).await;
        assert_eq!(ada.last("over")["game"], ada.game_id());
        games.insert(0, ada.game_id());
    }
    ada.tell(json!({"op": "configure", "settings": {"mode": "coop", "level": "expert"}})).await;
    ada.start().await;

    let first = server.read(&format!("rooms/{}?limit=2", room.id), None).await;
    assert_eq!((&first["id"], &first["name"]), (&json!(room.id), &json!("Lunch")));
    assert_eq!((&first["settings"], &first["phase"]), (&ada.room["settings"], &json!("playing")));
    assert_eq!(first["games"], json!(games[..2]));
    let path = format!("rooms/{}?cursor={}", room.watch_id, text(&first["next"]));
    let second = server.read(&path, None).await;
    assert_eq!((&second["games"], &second["next"]), (&json!(games[2..]), &json!(null)));
    assert!(!second.to_string().contains(&room.id));
    assert_eq!(server.get("/api/v1/rooms/nosuchroom", None).await.json["code"], "room_not_found");
}

#[tokio::test]
async fn a_room_is_read_by_those_who_could_join_it() {
    let server = TestServer::start().await;
    let (room, [host, guest], [mut ada, _ben]) = server.table(json!({"mode": "coop"})).await;
    let status = async |link: &str, by: Option<&Player>| {
        server.get(&format!("/api/v1/rooms/{link}"), by).await.status
    };
    ada.tell(json!({"op": "lock", "locked": true})).await;
    assert_eq!((status(&room.id, None).await, status(&room.id, Some(&guest)).await), (403, 200));
    assert_eq!(status(&room.watch_id, None).await, 200);
    ada.tell(json!({"op": "lock_watching", "locked": true})).await;
    ada.tell(json!({"op": "kick", "player": guest.id})).await;
    for (by, expected) in [(None, 403), (Some(&guest), 403), (Some(&host), 200)] {
        assert_eq!(status(&room.watch_id, by).await, expected);
    }
    assert_eq!(server.read("players/me/rooms", Some(&guest)).await["rooms"], json!([]));
}

#[tokio::test]
async fn on_a_private_server_only_a_watch_link_needs_no_token() {
    let mut server = TestServer::start().await;
    let host = server.player("Ada").await;
    let room = server.room(&host, json!({"mode": "coop"})).await;
    server.config.access = Access::Invite;
    let server = server.restart().await;
    for (link, expected) in [(&*room.watch_id, 200), (&room.id, 401), ("nosuchroom", 401)] {
        assert_eq!(server.get(&format!("/api/v1/rooms/{link}"), None).await.status, expected);
    }
    server.read(&format!("rooms/{}", room.id), Some(&host)).await;
}

async fn a_players_rooms_come_latest_first(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, ben) = (server.player("Ada").await, server.player("Ben").await);
    let own = server.room(&ada, json!({"mode": "coop"})).await;
    let bens = server.room(&ben, json!({"mode": "race", "name": "Friday"})).await;
    let watched = server.room(&ben, json!({"mode": "coop"})).await;
    server.advance(1_000);
    server.play(&bens, &ada).await;
    server.join(&watched.watch_id, json!({"token": ada.token})).await;
    server.begin_daily(&ada).await;
    let ids = |page: &Value| -> Vec<String> {
        page["rooms"].as_array().unwrap().iter().map(|room| text(&room["id"])).collect()
    };
    let page = server.read("players/me/rooms", Some(&ada)).await;
    assert_eq!(ids(&page), [&*bens.id, &own.id]);
    assert_eq!(page["rooms"][0]["name"], "Friday");

    let mut back = server.play(&own, &ada).await;
    back.tell(json!({"op": "configure", "settings": {"mode": "pairs"}})).await;
    let first = server.read("players/me/rooms?limit=1", Some(&ada)).await;
    assert_eq!(
        (ids(&first), &first["rooms"][0]["settings"]["mode"]),
        (vec![own.id], &json!("pairs"))
    );
    let path = format!("players/me/rooms?cursor={}", text(&first["next"]));
    assert_eq!(ids(&server.read(&path, Some(&ada)).await), [&*bens.id]);

    assert_eq!(ids(&server.read("players/me/data", Some(&ada)).await).len(), 2);
    server.send(server.request(Method::DELETE, "/api/v1/players/me", Some(&ada))).await;
    assert_eq!(server.database.number("SELECT count(*) FROM room_visits").await, 2, "Ben's alone");
}

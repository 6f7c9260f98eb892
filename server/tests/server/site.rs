//! The embedded client and the status routes.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Player, Room, TestServer, text};

/// Every path that can be read with some knowledge of a room, its game and a player.
pub fn reads(room: &Room, game: &str, player: &Player) -> Vec<String> {
    vec![
        "/".to_owned(),
        "/healthz".to_owned(),
        "/readyz".to_owned(),
        "/api/v1/server".to_owned(),
        "/api/v1/openapi.json".to_owned(),
        "/api/v1/players/me".to_owned(),
        "/api/v1/rooms".to_owned(),
        "/api/v1/players/me/data".to_owned(),
        "/api/v1/daily".to_owned(),
        "/api/v1/daily/today".to_owned(),
        "/api/v1/daily/today/leaderboard".to_owned(),
        "/api/v1/daily/today/histogram".to_owned(),
        "/api/v1/leaderboards/solo".to_owned(),
        "/api/v1/leaderboards/teams".to_owned(),
        "/api/v1/leaderboards/ratings".to_owned(),
        format!("/api/v1/players/{}", player.id),
        format!("/api/v1/players/{}/games", player.id),
        format!("/r/{}", room.id),
        format!("/r/{}", room.watch_id),
        format!("/api/v1/rooms/{}/ws", room.id),
        format!("/g/{game}"),
        format!("/api/v1/games/{game}"),
        format!("/api/v1/games/{game}?seat=1"),
        format!("/api/v1/games/{game}/review"),
        format!("/api/v1/games/{game}/odds?step=0"),
        format!("/api/v1/games/{game}/export?format=mbf"),
        format!("/api/v1/games/{game}/export?format=evf&seat=1"),
        format!("/api/v1/games/{game}/export?format=rawvf&seat=1"),
    ]
}

#[tokio::test]
async fn the_page_finds_its_assets_from_any_depth() {
    let server = TestServer::start().await;
    for (path, base) in [("/", "./"), ("/r/abc", "./../")] {
        let page = server.get(path, None).await;
        assert!(page.text.contains(&format!("<base href=\"{base}\"")), "{}", page.text);
        assert_eq!(page.headers["cache-control"], "no-cache");
    }
}

#[tokio::test]
async fn assets_are_precompressed_and_cached_for_good_under_their_build() {
    let server = TestServer::start().await;
    let build = text(&server.get("/api/v1/server", None).await.json["build"]);
    let (_, _, [ada]) = server.table(json!({"mode": "coop"})).await;
    assert_eq!(ada.events[0]["build"], build);

    let script = format!("/assets/{build}/app.js");
    assert!(server.get("/", None).await.text.contains(&script[1..]));
    let plain = server.get(&script, None).await;
    assert!(!plain.headers.contains_key("content-encoding"));
    let packed = server
        .send(server.request(Method::GET, &script, None).header("accept-encoding", "br, gzip"))
        .await;
    assert_eq!(packed.headers["content-encoding"], "gzip");
    assert_eq!(packed.headers["cache-control"], "public, max-age=31536000, immutable");
    assert_eq!(server.get("/assets/older/app.js", None).await.headers["cache-control"], "no-store");
    assert_eq!(server.get(&format!("/assets/{build}/none.js"), None).await.status, 404);
}

//! Keeping one's player: the cookie, and knowing when to offer a recovery code.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Api, Backend, Player, TestServer};

on_both_databases!(
    a_cookie_gives_back_its_player_and_does_nothing_else,
    a_player_learns_whether_they_have_a_ranked_result_and_a_recovery_code,
);

const ROUTE: &str = "/api/v1/browser/player";

/// The cookie as a browser would send it back, and its attributes.
async fn keep(api: &Api, player: &Player) -> (String, String) {
    let reply = api.send(api.request(Method::PUT, ROUTE, Some(player))).await;
    assert_eq!(reply.json["id"], player.id);
    let (cookie, attributes) =
        reply.headers["set-cookie"].to_str().unwrap().split_once("; ").unwrap();
    (cookie.to_owned(), attributes.to_owned())
}

async fn a_cookie_gives_back_its_player_and_does_nothing_else(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    assert_eq!(server.get(ROUTE, None).await.json, json!({"player": null}));
    let (cookie, attributes) = keep(&server, &ada).await;
    assert_eq!(attributes, "Max-Age=34560000; HttpOnly; SameSite=Strict");

    let browser = server.with_header("cookie", &format!("other=a=b; {cookie}; last=1"));
    let restored = browser.get(ROUTE, None).await;
    assert_eq!(restored.json["player"], json!({"id": ada.id, "name": "Ada", "token": ada.token}));
    assert_eq!(restored.headers["cache-control"], "no-store");
    assert!(!restored.headers.contains_key("access-control-allow-origin"));
    assert_eq!(browser.get("/api/v1/players/me", None).await.status, 401);
    assert_eq!(browser.send(browser.request(Method::PUT, ROUTE, None)).await.status, 401);

    server.send(server.request(Method::DELETE, "/api/v1/players/me", Some(&ada))).await;
    assert_eq!(browser.get(ROUTE, None).await.json, json!({"player": null}));
}

#[tokio::test]
async fn a_cookie_is_secure_on_https_and_each_port_has_its_own() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let site = server.with_header("host", "mines.example:8443");
    let (cookie, attributes) =
        keep(&site.with_header("origin", "https://mines.example:8443"), &ada).await;
    assert!(attributes.ends_with("; Secure"), "{attributes}");
    let restore = async |api: Api| api.with_header("cookie", &cookie).get(ROUTE, None).await.json;
    assert_eq!(restore(site).await["player"]["id"], ada.id);
    assert_eq!(restore(server.with_header("host", "mines.example")).await["player"], Value::Null);
}

async fn a_player_learns_whether_they_have_a_ranked_result_and_a_recovery_code(backend: Backend) {
    let server = TestServer::on(backend).await;
    let status = async |player| {
        let status = server.read("players/me/recovery-code", Some(player)).await;
        [status["has_ranked_result"] == true, status["has_code"] == true]
    };
    let (ada, ben, cy) =
        (server.player("Ada").await, server.player("Ben").await, server.player("Cy").await);
    server.win_alone(&ada, json!({"no_guess": true, "assisted": true}), 20_000).await;
    assert_eq!(status(&ada).await, [false, false]);
    server.clear_daily(&ada, 30_000).await;
    assert_eq!(status(&ada).await, [true, false]);
    server.post("/api/v1/players/me/recovery-code", Some(&ada), json!({})).await;
    assert_eq!(status(&ada).await, [true, true]);
    server.run_quick_race([&ben, &cy]).await;
    assert_eq!([status(&ben).await, status(&cy).await], [[true, false]; 2]);
}

//! What stands between the internet and the routes: headers, origins and the sub-path.

use serde_json::json;
use tokio_tungstenite::tungstenite::Error;

use crate::harness::{Api, Backend, Database, ServerProcess, TestServer, text};

#[tokio::test]
async fn every_reply_carries_the_security_headers() {
    let server = TestServer::start().await;
    let build = text(&server.get("/api/v1/server", None).await.json["build"]);
    for path in ["/", &format!("/assets/{build}/icon.svg"), "/api/v1/rooms", "/api/v1/none"] {
        let headers = server.get(path, None).await.headers;
        let policy = headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{path}");
        assert_eq!(headers["x-content-type-options"], "nosniff");
        assert_eq!(headers["x-frame-options"], "DENY");
        assert_eq!(headers["referrer-policy"], "same-origin");
        assert!(!headers.contains_key("strict-transport-security"));
    }
    let with_token = server.post("/api/v1/players", None, json!({"name": "Ada"})).await;
    assert_eq!(with_token.headers["cache-control"], "no-store");
}

/// Sockets and writes must agree.
async fn admits(api: Api) -> bool {
    let write = api.post("/api/v1/players", None, json!({"name": "Ada"})).await;
    match (api.try_connect("any").await, write.status) {
        (Ok(_), 201) => true,
        (Err(Error::Http(reply)), 403) if reply.status() == 403 => false,
        (socket, status) => panic!("a socket gave {:?}, and a write {status}", socket.err()),
    }
}

#[tokio::test]
async fn only_this_site_and_those_named_may_write_or_open_a_socket() {
    let server = TestServer::configured(Backend::Sqlite, |config| {
        config.public_url = Some("https://mines.example".parse().unwrap());
        config.allowed_origins = vec!["https://friend.example:8443".parse().unwrap()];
    })
    .await;
    assert!(admits(server.clone()).await, "a bot sends no origin");
    for (origin, host, is_admitted) in [
        ("http://lan.example:8080", "lan.example:8080", true),
        ("http://[fd00::1]:8080", "[fd00::1]:8080", true),
        ("https://proxy.example:8443", "PROXY.example", true),
        ("https://proxy.example", "proxy.example:443", true),
        ("https://mines.example", "upstream:8080", true),
        ("https://friend.example:8443", "mines.example", true),
        ("https://friend.example", "mines.example", false),
        ("http://lan.example:3000", "lan.example:8080", false),
        ("https://mines.example.other.example", "mines.example", false),
        ("null", "mines.example", false),
    ] {
        let page = server.with_header("origin", origin).with_header("host", host);
        assert_eq!(admits(page).await, is_admitted, "{origin} at {host}");
    }
    let other = server.with_header("origin", "https://other.example");
    assert_eq!(other.get("/api/v1/rooms", None).await.status, 200, "anyone may read");
}

#[tokio::test]
async fn a_forwarded_host_counts_only_from_a_trusted_proxy() {
    for (proxies, is_admitted) in [("127.0.0.0/8", true), ("10.0.0.1", false)] {
        let trust = |config: &mut minefield::Config| {
            config.trusted_proxies = proxies.parse().unwrap();
        };
        let server = TestServer::configured(Backend::Sqlite, trust).await;
        let page = server.with_header("origin", "https://mines.example");
        assert_eq!(
            admits(page.with_header("x-forwarded-host", "mines.example")).await,
            is_admitted
        );
    }
}

#[tokio::test]
async fn the_site_answers_with_its_sub_path_and_without() {
    let server = TestServer::configured(Backend::Sqlite, |config| {
        config.public_url = Some("https://example.com/games/mines".parse().unwrap());
    })
    .await;
    for prefix in ["/games/mines", ""] {
        let page = server.get(&format!("{prefix}/r/abc"), None).await;
        assert!(page.text.contains("<base href=\"./../\""));
        assert!(page.text.contains("content=\"https://example.com/games/mines/assets/"));
        assert!(!page.headers.contains_key("strict-transport-security"), "the host isn't ours");
        let about = server.get(&format!("{prefix}/api/v1/server"), None).await;
        assert_eq!(about.json["public_url"], "https://example.com/games/mines/");
        assert_eq!(server.get(&format!("{prefix}/api/v1/rooms?limit=0"), None).await.status, 400);
    }
    assert!(server.raw(b"GET /games/mines HTTP/1.0\r\n\r\n").await.contains(": /games/mines/\r\n"));
}

#[tokio::test]
async fn a_whole_host_on_https_asks_browsers_to_stay_on_it() {
    let server = TestServer::configured(Backend::Sqlite, |config| {
        config.public_url = Some("https://mines.example".parse().unwrap());
    })
    .await;
    assert_eq!(
        server.get("/", None).await.headers["strict-transport-security"],
        "max-age=31536000"
    );
}

#[tokio::test]
async fn headers_pass_up_to_32_kib_to_the_byte() {
    let database = Database::create(Backend::Sqlite).await;
    let process = ServerProcess::start(&database).await;
    let (before, after) = ("GET /healthz HTTP/1.0\r\nCookie: ", "\r\n\r\n");
    for (bytes, status) in [(32 * 1024, " 200 "), (32 * 1024 + 1, " 431 "), (48_000, " 431 ")] {
        let cookie = "a".repeat(bytes - before.len() - after.len());
        let reply = process.api.raw(format!("{before}{cookie}{after}").as_bytes()).await;
        assert!(reply.contains(status), "{bytes} bytes: {reply}");
    }
}

#[tokio::test]
async fn a_header_that_a_proxy_has_dropped_is_named() {
    let server = TestServer::start().await;
    let page = server.with_header("origin", "https://mines.example");
    let check = async |api: Api| api.post("/api/v1/server/origin-check", None, json!({})).await;
    assert_eq!(check(page.with_header("host", "mines.example")).await.status, 204);
    let refused = check(page).await;
    assert_eq!((refused.status, &refused.json["code"]), (403, &json!("not_allowed")));
    assert_eq!(refused.headers["minefield-refused"], "origin");
    assert!(refused.text.contains("pass on Host"), "{}", refused.text);

    let socket = server.with_header("sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ==");
    let refused = socket.get("/api/v1/rooms/any/ws", None).await;
    assert!(refused.status == 400 && refused.text.contains("pass on Upgrade"), "{}", refused.text);
}

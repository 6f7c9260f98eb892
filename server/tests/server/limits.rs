//! Each limit at its edge. The clock stands still, so a burst is exactly what passes.

use std::time::Duration;

use futures_util::SinkExt;
use futures_util::future::join_all;
use minefield::Config;
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;

use crate::coop::BOARD;
use crate::harness::{Api, Backend, Reply, TestServer, drawn};

/// With the default limits, and the test as a trusted proxy so that it can be any address.
pub async fn limited(adjust: impl FnOnce(&mut Config)) -> TestServer {
    TestServer::configured(Backend::Sqlite, |config| {
        config.rate_limits = true;
        config.trusted_proxies = "127.0.0.1, 10.0.0.0/8".parse().unwrap();
        adjust(config);
    })
    .await
}

pub fn from(server: &Api, forwarded_for: &str) -> Api {
    server.with_header("x-forwarded-for", forwarded_for)
}

/// Checks that exactly `burst` pass, that one more does after `interval_ms`, and that another
/// address is untouched.
pub async fn check_edge(
    server: &TestServer,
    burst: usize,
    interval_ms: i64,
    act: impl AsyncFn(&Api) -> Reply,
) {
    let api = from(server, "192.0.2.1");
    for nth in 0..burst {
        assert_ne!(act(&api).await.status, 429, "number {nth}");
    }
    let refused = act(&api).await;
    assert_eq!((refused.status, &refused.json["code"]), (429, &json!("rate_limited")));
    assert!(refused.text.contains(&format!("in bursts of {burst}")), "{}", refused.text);
    assert_eq!(refused.headers["retry-after"], "5");
    assert_ne!(act(&from(server, "192.0.2.2")).await.status, 429);
    server.advance(interval_ms);
    assert_ne!(act(&api).await.status, 429);
    assert_eq!(act(&api).await.status, 429);
}

async fn refusal_of_join(api: &Api, link: &str) -> (u16, String) {
    let mut client = api.connect(link).await;
    client.send(json!({"op": "join", "watch": true})).await;
    client.until_closed().await
}

#[tokio::test]
async fn requests_stop_at_their_burst_while_pages_and_health_checks_go_on() {
    let server = limited(|_| {}).await;
    check_edge(&server, 2_000, 10, async |api| api.get("/api/v1/none", None).await).await;
    for path in ["/", "/readyz"] {
        assert_eq!(from(&server, "192.0.2.1").get(path, None).await.status, 200);
    }
}

#[tokio::test]
async fn new_players_and_rooms_stop_at_their_bursts() {
    let server = limited(|_| {}).await;
    let ada = server.player("Ada").await;
    let player = async |api: &Api| api.post("/api/v1/players", None, json!({"name": "A"})).await;
    check_edge(&server, 300, 3_000, player).await;
    let room =
        async |api: &Api| api.post("/api/v1/rooms", Some(&ada), json!({"mode": "coop"})).await;
    check_edge(&server, 300, 1_000, room).await;
    let (api, level) = (from(&server, "192.0.2.1"), json!({"level": "beginner"}));
    assert_eq!(api.post("/api/v1/quick-races", Some(&ada), level).await.status, 429);
}

#[tokio::test]
async fn guesses_at_recovery_codes_stop_at_their_burst() {
    let server = limited(|_| {}).await;
    let guess = async |api: &Api| api.post("/api/v1/tokens", None, json!({"code": "A"})).await;
    check_edge(&server, 40, 5_000, guess).await;
}

#[tokio::test]
async fn every_route_that_replays_or_reads_a_file_shares_one_burst() {
    let server = limited(|_| {}).await;
    let ada = server.player("Ada").await;
    let game = format!("/api/v1/games/{}", server.win_alone(&ada, json!({}), 9_000).await);
    check_edge(&server, 60, 100, async |api| api.get(&game, None).await).await;
    let api = from(&server, "192.0.2.1");
    for route in ["review", "export?format=mbf", "odds?step=0"] {
        assert_eq!(api.get(&format!("{game}/{route}"), None).await.status, 429, "{route}");
    }
    assert_eq!(api.post("/api/v1/layouts", Some(&ada), json!({})).await.status, 429);
}

#[tokio::test]
async fn guessing_links_is_stopped_even_when_a_guess_is_right() {
    let server = limited(|_| {}).await;
    let (room, ..) = server.table::<1>(json!({"mode": "coop"})).await;
    let guesser = from(&server, "192.0.2.1");
    for nth in 0..100 {
        guesser.watch(&room).await;
        assert_eq!(refusal_of_join(&guesser, &format!("guess{nth}")).await.1, "room_not_found");
    }
    for link in ["another", &room.id] {
        assert_eq!(refusal_of_join(&guesser, link).await, (1008, "rate_limited".to_owned()));
    }
    from(&server, "192.0.2.2").watch(&room).await;
    server.advance(2_000);
    guesser.watch(&room).await;
}

#[tokio::test]
async fn joins_stop_at_their_burst() {
    let server = limited(|_| {}).await;
    for _ in 0..999 {
        server.connect("any").await;
    }
    assert_eq!(refusal_of_join(&server, "any").await.1, "room_not_found");
    let mut refused = server.connect("any").await;
    assert!(refused.expect("error").await["message"].to_string().contains("too many joins"));
}

#[tokio::test]
async fn the_address_is_the_last_that_no_trusted_proxy_has() {
    for (proxies, exhausted, shared, apart) in [
        ("127.0.0.1", "192.0.2.1", "198.51.100.9, 192.0.2.1", Some("192.0.2.1, 192.0.2.2")),
        ("127.0.0.1,10.0.0.0/8", "192.0.2.1, 10.0.0.1", "::ffff:192.0.2.1", Some("10.0.0.1")),
        ("127.0.0.1", "2001:db8::1", "[2001:db8::2]:443", Some("2001:db8:0:1::1")),
        ("127.0.0.1", "192.0.2.1, unknown", "127.0.0.1", Some("192.0.2.1")),
        ("", "192.0.2.1", "192.0.2.2", None),
    ] {
        let server = limited(|config| config.trusted_proxies = proxies.parse().unwrap()).await;
        for _ in 0..100 {
            refusal_of_join(&from(&server, exhausted), "wrong").await;
        }
        assert_eq!(refusal_of_join(&from(&server, shared), "wrong").await.1, "rate_limited");
        if let Some(apart) = apart {
            assert_eq!(refusal_of_join(&from(&server, apart), "wrong").await.1, "room_not_found");
        }
    }
}

#[tokio::test]
async fn a_classroom_behind_one_address_joins_a_race_all_at_once() {
    let server = limited(|config| config.trusted_proxies = Default::default()).await;
    let room = server.room(&server.player("Teacher").await, json!({"mode": "race"})).await;
    let pupils = join_all((0..60).map(async |nth| {
        let pupil = server.player(&format!("Pupil {nth}")).await;
        server.room(&pupil, json!({"mode": "coop"})).await;
        server.play(&room, &pupil).await
    }));
    assert!(pupils.await.iter().all(|pupil| pupil.events[0]["seat"].is_u64()));
}

#[tokio::test]
async fn each_kind_of_message_has_its_own_burst() {
    let server = limited(|_| {}).await;
    let (room, [player], [mut host]) = server.table(drawn("coop", &BOARD)).await;
    host.start().await;
    for (message, burst) in [
        (json!({"op": "flag", "r": 0, "c": 0}), 60),
        (json!({"op": "cursor", "at": [1, 1]}), 60),
        (json!({"op": "chat", "text": "hello"}), 10),
        // The join and its `echo` were the first two.
        (json!({"op": "ready", "ready": true}), 38),
    ] {
        let mut ada = server.play(&room, &player).await;
        for _ in 0..=burst {
            ada.send(message.clone()).await;
        }
        ada.send(json!({"op": "last"})).await;
        let errors = [ada.expect("error").await, ada.expect("error").await];
        assert_eq!([&errors[0]["code"], &errors[1]["code"]], ["rate_limited", "unknown_op"]);
    }
}

#[tokio::test]
async fn a_flood_of_control_frames_closes_the_socket() {
    let server = limited(|_| {}).await;
    let (_, _, [mut ada]) = server.table(json!({"mode": "coop"})).await;
    for _ in 0..1_000 {
        ada.socket.feed(Message::Pong(Default::default())).await.unwrap();
    }
    ada.drain().await;
    ada.socket.send(Message::Pong(Default::default())).await.unwrap();
    assert_eq!(ada.until_closed().await, (1008, "rate_limited".to_owned()));
}

#[tokio::test]
async fn a_full_server_says_so_and_has_room_again_when_someone_leaves() {
    let server = limited(|config| (config.max_sockets, config.max_rooms) = (4, 1)).await;
    let (room, [ada], [_host]) = server.table(json!({"mode": "coop"})).await;
    let other = server.room(&ada, json!({"mode": "coop"})).await;
    assert_eq!(refusal_of_join(&server, &other.id).await, (1013, "server_full".to_owned()));

    let mut watchers =
        [server.watch(&room).await, server.watch(&room).await, server.watch(&room).await];
    let mut refused = server.connect(&room.id).await;
    assert_eq!(refused.expect("error").await["most"], 4);
    assert_eq!(refused.until_closed().await, (1013, "server_full".to_owned()));
    watchers[0].socket.close(None).await.unwrap();
    while watchers[0].next().await.is_some() {}
    server.watch(&room).await;
}

#[tokio::test]
async fn a_connection_past_the_total_is_answered_at_once() {
    let server = limited(|config| config.max_sockets = 1).await;
    let _first = TcpStream::connect(server.address).await.unwrap();
    let mut reply = String::new();
    TcpStream::connect(server.address).await.unwrap().read_to_string(&mut reply).await.unwrap();
    assert!(reply.starts_with("HTTP/1.1 503") && reply.contains("\"server_full\""), "{reply}");
}

#[tokio::test]
async fn slow_headers_and_slow_bodies_are_given_up() {
    let server = TestServer::configured(Backend::Sqlite, |config| {
        config.header_wait = Duration::from_secs(1);
        config.request_wait = Duration::from_millis(200);
    })
    .await;
    let unfinished_body = b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n{";
    let requests = [b"".as_slice(), b"GET / HTTP/1.1\r\nHost:", unfinished_body];
    let replies = join_all(requests.map(|request| server.raw(request))).await;
    assert_eq!(replies[..2], ["", ""]);
    assert!(replies[2].starts_with("HTTP/1.1 408"), "{}", replies[2]);
}

#[tokio::test]
async fn headers_and_bodies_pass_up_to_their_size() {
    let server = TestServer::start().await;
    for (bytes, status) in [(32_000, " 200 "), (100_000, " 431 ")] {
        let request = format!("GET /healthz HTTP/1.0\r\nCookie: {}\r\n\r\n", "a".repeat(bytes));
        assert!(server.raw(request.as_bytes()).await.contains(status));
    }
    for (bytes, status) in [(256 * 1024, 201), (256 * 1024 + 1, 413)] {
        let body = format!(r#"{{"name":"Ada"}}{}"#, " ".repeat(bytes - 14));
        let request = server.request(reqwest::Method::POST, "/api/v1/players", None).body(body);
        assert_eq!(server.send(request).await.status, status);
    }
}

//! Mangled input never panics the real binary, and abuse never makes it grow.
//!
//! `MINEFIELD_FUZZ_SEEDS=500 cargo test fuzz` tries more than the usual few seeds.

use futures_util::SinkExt;
use minefield_engine::{Random, Seed};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;

use crate::coop::BOARD;
use crate::harness::{Api, Backend, Client, Database, ServerProcess, drawn, text, with};

pub struct Mangler(Random);

impl Mangler {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.below(items.len())].clone()
    }

    fn odd_value(&mut self) -> Value {
        let values = json!([
            null,
            true,
            0,
            1,
            2,
            -1,
            99,
            100,
            101,
            255,
            256,
            65_535,
            65_536,
            u32::MAX,
            i64::MAX,
            i64::MIN,
            u64::MAX,
            0.5,
            1e38,
            1e39,
            -1e308,
            "",
            "\u{0}",
            "é\u{202E}",
            "'; --",
            "%00",
            "..",
            "expert",
            "race",
            "pairs",
            "hunt",
            "daily",
            "today",
            "0000-01-01",
            "9999-12-31",
            "-9999-01-01",
            "00000000-0000-0000-0000-000000000000",
            [],
            [[]],
            [0, 0],
            [[0, 0], [0, 0]],
            [-1, 1e9],
            [1e39, 0],
            {}
        ]);
        self.pick(values.as_array().unwrap())
    }

    /// Replaces or removes about one part in six.
    fn value(&mut self, value: &mut Value) {
        match value {
            _ if self.0.below(12) == 0 => *value = self.odd_value(),
            Value::Array(items) => items.iter_mut().for_each(|item| self.value(item)),
            Value::Object(fields) => fields.retain(|_, field| {
                self.value(field);
                self.0.below(12) != 0
            }),
            _ => {}
        }
    }

    fn bytes(&mut self, mut bytes: Vec<u8>) -> Vec<u8> {
        for _ in 0..=self.0.below(3) {
            let (at, byte) = (self.0.below(bytes.len() + 1), self.0.below(256) as u8);
            let end = bytes.len().min(at + self.0.below(3));
            bytes.splice(at..end, [byte]);
        }
        bytes
    }

    fn settings(&mut self) -> Value {
        let extras = json!({"lives": 2, "public": true, "freeze_ms": 0, "closing_ms": 5_000});
        self.pick(&[
            with(drawn("coop", &BOARD), json!({"assisted": true})),
            with(drawn("race", &["s.*", "..*", "*.."]), extras),
            json!({"mode": "coop", "rows": 5, "cols": 5, "mines": 4, "first_click": "safe"}),
            json!({"mode": "race", "level": "beginner", "no_guess": true, "boards": "twin"}),
            json!({"mode": "pairs"}),
            json!({"mode": "hunt", "rows": 5, "cols": 5, "mines": 9, "teams": 2}),
            with(drawn("hunt", &["s.*", "..*", "*.."]), json!({"pace": "live", "freeze_ms": 0})),
            json!({"mode": "coop", "run": true}),
            json!({"mode": "race", "teams": 2, "tournament": {
                "name": "Cup", "break_ms": 5_000, "rounds": [{"lives": 1}, {"teams": 3, "keep": 2}],
            }}),
        ])
    }

    fn message(&mut self, player: &str) -> Value {
        let ops = "reveal reveal reveal chord flag question clear resign undo give_up hint sync \
                   follow sit sit stand ready cursor ping chat start start end configure add_bot \
                   lock hand_over join lock_watching rename_room rename_player mute \
                   delete_message presenter undo_seen team shuffle_teams reset_scores end_tournament \
                   bomb pause end_run";
        let (r, c) = (self.0.below(5), self.0.below(5));
        let mut message = json!({
            "op": self.pick(&ops.split_whitespace().collect::<Vec<_>>()),
            "r": r, "c": c, "at": [r, c], "seats": [r, c], "ready": true, "locked": r == 0,
            "team": r, "name": "Room", "muted": r == 1, "n": c, "code": r == 2, "chat": c == 2,
            "paused": r < 2, "unranked": true,
            "text": "hello", "strength": "novice", "player": player, "settings": self.settings(),
        });
        if self.0.below(4) == 0 {
            (message["seen"], message["after"]) = (json!(self.0.below(50)), json!(player));
        }
        if self.0.below(8) == 0 {
            message["id"] = self.odd_value();
        }
        if self.0.below(2) == 0 {
            self.value(&mut message);
        }
        message
    }

    /// What goes in a path or a query: one of the `good` values, or an odd one.
    fn word(&mut self, good: &[&str]) -> String {
        let word = match self.odd_value() {
            _ if self.0.below(3) > 0 => self.pick(good).to_owned(),
            Value::String(word) => word,
            other => other.to_string(),
        };
        word.bytes().map(|byte| format!("%{byte:02X}")).collect()
    }
}

/// Runs `attack` on `processes[0]` for each seed. All of them must come through unharmed.
pub async fn fuzz_on(processes: &[&ServerProcess], attack: impl AsyncFn(&Api, &mut Mangler)) {
    let seeds = std::env::var("MINEFIELD_FUZZ_SEEDS").map_or(3, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds as u64 {
        println!("seed {seed}");
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&seed.to_le_bytes());
        attack(&processes[0].api, &mut Mangler(Random::new(Seed(bytes)))).await;
        for process in processes {
            let log = process.log();
            assert!(!log.contains("panicked") && !log.contains("ERROR"), "{log}");
            assert_eq!(process.metric("room_failures_total").await, 0.0);
        }
    }
}

async fn fuzz(attack: impl AsyncFn(&Api, &mut Mangler)) {
    let database = Database::create(Backend::Sqlite).await;
    fuzz_on(&[&ServerProcess::start(&database).await], attack).await;
}

/// `owner` loads the room, and the mangled messages go to `api`.
pub async fn send_mangled_messages(owner: &Api, api: &Api, mangler: &mut Mangler) {
    let (room, players, first_sockets) = owner.table::<3>(drawn("coop", &BOARD)).await;
    let mut clients = Vec::new();
    for player in &players {
        clients.push(api.play(&room, player).await);
    }
    drop(first_sockets);
    clients[0].tell(json!({"op": "cursor", "at": [1e39, 0]})).await;
    for _ in 0..600 {
        let player = mangler.pick(&players);
        let mut text = mangler.message(&player.id).to_string();
        if mangler.0.below(8) == 0 {
            text = String::from_utf8_lossy(&mangler.bytes(text.into_bytes())).into_owned();
        }
        let client: &mut Client = &mut clients[mangler.0.below(3)];
        client.socket.send(Message::text(text)).await.unwrap();
        client.drain().await;
    }
    for _ in 0..30 {
        let mut join = json!({"token": players[0].token, "watch": true, "since": 3, "follow": [0]});
        join[mangler.pick(&["token", "watch", "since", "follow"])] = mangler.odd_value();
        let mut client = api.connect(&room.id).await;
        client.send(with(join, json!({"op": "join"}))).await;
        client.next().await.unwrap();
    }
    clients[0].drain().await;
}

#[tokio::test]
async fn mangled_messages_leave_their_socket_open_and_their_room_running() {
    fuzz(async |api, mangler| send_mangled_messages(api, api, mangler).await).await;
}

#[tokio::test]
async fn mangled_requests_to_every_documented_route_get_no_server_error() {
    fuzz(async |api, mangler| {
        let (_, _, [mut ada]) = api.table(drawn("coop", &BOARD)).await;
        ada.start().await;
        ada.play("reveal", 0, 3).await;
        let game = text(&ada.game["id"]);
        let document = api.get("/api/v1/openapi.json", None).await.json;
        for (template, operations) in document["paths"].as_object().unwrap() {
            for (method, operation) in operations.as_object().unwrap() {
                let caller = api.player("Caller").await;
                for _ in 0..12 {
                    let mut path = format!("{template}?");
                    for parameter in operation["parameters"].as_array().into_iter().flatten() {
                        let name = text(&parameter["name"]);
                        let word = mangler.word(&match name.as_str() {
                            "id" => vec![game.as_str(), &caller.id],
                            "date" => vec!["today"],
                            "level" => vec!["beginner"],
                            "format" => vec!["evf", "rawvf", "mbf", "csv"],
                            _ => vec!["0", "1"],
                        });
                        if parameter["in"] == "path" {
                            path = path.replace(&format!("{{{name}}}"), &word);
                        } else if parameter["required"] == true || mangler.0.below(2) == 0 {
                            path += &format!("{name}={word}&");
                        }
                    }
                    let other = json!({"name": "Ada", "level": "beginner", "code": "abcd-efgh"});
                    let settings = mangler.settings();
                    let mut body = mangler.pick(&[settings, other]);
                    mangler.value(&mut body);
                    let method: Method = method.to_uppercase().parse().unwrap();
                    let mut request = api.request(method, &path, Some(&caller));
                    if operation["requestBody"].is_object() {
                        let body = body.to_string().into_bytes();
                        let mangled = mangler.bytes(body.clone());
                        request = request.body(mangler.pick(&[body.clone(), body, mangled]));
                    }
                    let reply = api.send(request).await;
                    assert!(reply.status < 500, "{path}: {}", reply.text);
                }
            }
        }
    })
    .await;
}

#[tokio::test]
async fn mangled_http_and_frames_end_only_their_own_connection() {
    const UPGRADE: &str = "GET /api/v1/rooms/any/ws HTTP/1.1\r\nHost: a:1\r\nOrigin: http://a:1\r\n\
        X-Forwarded-For: [::1]:1\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\
        Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    const CHUNKED: &str = "POST /api/v1/players HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\
        Authorization: Bearer a\r\n\r\nc\r\n{\"name\":\"a\"}\r\n0\r\n\r\n";
    const PAGE: &str = "GET /r/a?b HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip;q=1\r\n\r\n";
    /// A ping, then a text in two fragments, all masked with zeros.
    const FRAMES: &[u8] = b"\x89\x80\0\0\0\0\x01\x81\0\0\0\0{\x80\x81\0\0\0\0}";

    async fn send_and_hang_up(stream: &mut TcpStream, bytes: &[u8]) {
        // The server may close first.
        let _ = stream.write_all(bytes).await;
        let _ = stream.shutdown().await;
        let _ = stream.read_to_end(&mut Vec::new()).await;
    }

    fuzz(async |api, mangler| {
        for _ in 0..150 {
            let request = mangler.pick(&[UPGRADE, CHUNKED, PAGE]);
            let mut stream = TcpStream::connect(api.address).await.unwrap();
            send_and_hang_up(&mut stream, &mangler.bytes(request.into())).await;
        }
        for _ in 0..50 {
            let mut client = api.connect("any").await;
            send_and_hang_up(client.socket.get_mut(), &mangler.bytes(FRAMES.into())).await;
        }
    })
    .await;
}

/// Each round, a new address passes the limits on frames, bodies, headers, messages and links.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn memory_stays_flat_under_abuse() {
    let database = Database::create(Backend::Sqlite).await;
    let mut command = tokio::process::Command::new(crate::harness::BINARY);
    let process =
        ServerProcess::spawn(command.args(["--trusted-proxies", "127.0.0.1"]), &database.url).await;
    let (room, [player], [mut host]) = process.api.table(drawn("coop", &BOARD)).await;
    host.start().await;

    let huge = "a".repeat(1 << 20);
    let requests = [
        format!("GET / HTTP/1.0\r\nCookie: {huge}\r\n\r\n"),
        format!("POST /api/v1/players HTTP/1.0\r\nContent-Length: {}\r\n\r\n{huge}", huge.len()),
    ];
    let floods = [
        json!({"op": "flag", "r": 0, "c": 0}).to_string(),
        json!({"op": "chat", "text": "a".repeat(280)}).to_string(),
        json!({"op": "sync"}).to_string(),
    ];
    let mut resident_kib = Vec::new();
    for round in 0..20 {
        let api = process.api.with_header("x-forwarded-for", &format!("192.0.2.{round}"));
        for request in &requests {
            assert!(api.raw(request.as_bytes()).await.starts_with("HTTP/1."));
        }
        let mut oversize = api.watch(&room).await;
        let _ = oversize.socket.send(Message::text(&huge[..60_000])).await;
        assert_eq!(oversize.until_closed().await.1, "too_large");
        let mut flooder = api.play(&room, &player).await;
        for message in floods.iter().cycle().take(3_000) {
            flooder.socket.feed(Message::text(message)).await.unwrap();
        }
        flooder.socket.flush().await.unwrap();
        assert_eq!(flooder.until_closed().await.1, "rate_limited");
        for _ in 0..120 {
            let mut guesser = api.connect("wrong").await;
            guesser.send(json!({"op": "join"})).await;
            guesser.until_closed().await;
        }
        let status = format!("/proc/{}/status", process.child.id().unwrap());
        let status = std::fs::read_to_string(status).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        resident_kib.push(line.trim_end_matches("kB").trim().parse::<i64>().unwrap());
    }
    println!("resident KiB after each round: {resident_kib:?}");
    // Keeping what the last 15 rounds sent would take over 30 MiB.
    assert!(resident_kib[19] - resident_kib[4] < 4_096);
}

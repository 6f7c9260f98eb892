//! A real server, a real database and real sockets, with a clock that the test moves.

mod client;
mod database;
mod dump;
#[cfg(target_os = "linux")]
pub mod nats;
#[cfg(target_os = "linux")]
pub mod postgres;
mod process;
pub mod provider;
mod solving;

use std::net::SocketAddr;
use std::ops::Deref;
use std::time::Duration;

use minefield::{Clock, Config, Server};
use reqwest::Method;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite;

pub use self::client::Client;
pub use self::database::{Backend, Database};
pub use self::process::{BINARY, ServerProcess, finish, minefield};

/// 2027-01-15 08:00 UTC.
pub const START_MS: i64 = 1_800_000_000_000;

/// Turns `async fn name(backend: Backend)` into a test for each database.
macro_rules! on_both_databases {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            use $crate::harness::Backend;

            #[tokio::test]
            async fn sqlite() {
                super::$name(Backend::Sqlite).await;
            }

            #[tokio::test]
            #[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES"]
            async fn postgres() {
                super::$name(Backend::Postgres).await;
            }
        }
    )+};
}

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub token: String,
}

#[derive(Clone)]
pub struct Room {
    pub id: String,
    pub watch_id: String,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Null if the text isn't JSON.
    pub json: Value,
}

/// The public interface of a server, wherever it runs.
#[derive(Clone)]
pub struct Api {
    pub address: SocketAddr,
    pub http: reqwest::Client,
    /// Sent with every request and handshake.
    headers: HeaderMap,
}

impl Api {
    pub fn new(address: SocketAddr) -> Self {
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        Self { address, http, headers: HeaderMap::new() }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut api = self.clone();
        api.headers.append(name, value.parse().unwrap());
        api
    }

    pub fn request(
        &self,
        method: Method,
        path: &str,
        by: Option<&Player>,
    ) -> reqwest::RequestBuilder {
        let request = self.http.request(method, format!("http://{}{path}", self.address));
        let request = request.headers(self.headers.clone());
        by.into_iter().fold(request, |request, player| request.bearer_auth(&player.token))
    }

    pub async fn send(&self, request: reqwest::RequestBuilder) -> Reply {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.unwrap();
        Reply { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    pub async fn get(&self, path: &str, by: Option<&Player>) -> Reply {
        self.send(self.request(Method::GET, path, by)).await
    }

    pub async fn post(&self, path: &str, by: Option<&Player>, body: Value) -> Reply {
        self.send(self.request(Method::POST, path, by).json(&body)).await
    }

    pub async fn player(&self, name: &str) -> Player {
        let reply = self.post("/api/v1/players", None, json!({ "name": name })).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        Player { id: text(&reply.json["id"]), token: text(&reply.json["token"]) }
    }

    pub async fn room(&self, host: &Player, settings: Value) -> Room {
        let reply = self.post("/api/v1/rooms", Some(host), settings).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        Room { id: text(&reply.json["id"]), watch_id: text(&reply.json["watch_id"]) }
    }

    /// A socket that has sent nothing yet.
    pub async fn connect(&self, link: &str) -> Client {
        self.try_connect(link).await.unwrap()
    }

    pub async fn try_connect(&self, link: &str) -> Result<Client, tungstenite::Error> {
        Client::connect(self.address, link, self.headers.clone()).await
    }

    /// Sends these bytes on a connection of their own, and reads until the server closes it.
    pub async fn raw(&self, bytes: &[u8]) -> String {
        let mut stream = TcpStream::connect(self.address).await.unwrap();
        let mut reply = Vec::new();
        // Either may fail if the server closes over unread bytes.
        let _ = stream.write_all(bytes).await;
        let reading = tokio::time::timeout(client::PATIENCE, stream.read_to_end(&mut reply));
        let _ = reading.await.expect("the connection stayed open");
        String::from_utf8_lossy(&reply).into_owned()
    }

    /// Joins with these fields, and reads the `welcome` and all that comes with it.
    pub async fn join(&self, link: &str, fields: Value) -> Client {
        let mut client = self.connect(link).await;
        client.send(with(fields, json!({"op": "join"}))).await;
        client.expect("welcome").await;
        client.drain().await;
        client
    }

    pub async fn play(&self, room: &Room, player: &Player) -> Client {
        self.join(&room.id, json!({"token": player.token})).await
    }

    pub async fn resume(&self, room: &Room, player: &Player, since: u64) -> Client {
        self.join(&room.id, json!({"token": player.token, "since": since})).await
    }

    pub async fn watch(&self, room: &Room) -> Client {
        self.join(&room.watch_id, json!({"watch": true})).await
    }

    /// A room with `N` players connected in seat order, the first as host.
    pub async fn table<const N: usize>(&self, settings: Value) -> (Room, [Player; N], [Client; N]) {
        let mut players = Vec::new();
        for seat in 0..N {
            players.push(self.player(&format!("Player {seat}")).await);
        }
        let room = self.room(&players[0], settings).await;
        let mut clients = Vec::new();
        for player in &players {
            clients.push(self.play(&room, player).await);
        }
        (room, players.try_into().ok().unwrap(), clients.try_into().ok().unwrap())
    }
}

pub struct TestServer {
    api: Api,
    pub server: Server,
    pub config: Config,
    pub database: Database,
}

impl Deref for TestServer {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

impl TestServer {
    pub async fn start() -> Self {
        Self::on(Backend::Sqlite).await
    }

    pub async fn on(backend: Backend) -> Self {
        Self::configured(backend, |_| {}).await
    }

    /// Rate limits are off unless `adjust` turns them on.
    pub async fn configured(backend: Backend, adjust: impl FnOnce(&mut Config)) -> Self {
        let database = Database::create(backend).await;
        let mut config = Self::config(&database, START_MS);
        adjust(&mut config);
        Self::launch(config, database).await
    }

    /// On a database that is already filled, at this time.
    pub async fn open(database: Database, now: i64) -> Self {
        Self::launch(Self::config(&database, now), database).await
    }

    pub fn config(database: &Database, now: i64) -> Config {
        let config = Config::new(([127, 0, 0, 1], 0).into(), database.url.clone());
        // A test's socket answers pings only while it is read, and a slow machine stretches any pause.
        let (silence, join_wait) = (Duration::from_secs(3_600), client::PATIENCE);
        Config { clock: Clock::manual(now), rate_limits: false, silence, join_wait, ..config }
    }

    pub async fn launch(config: Config, database: Database) -> Self {
        let server = Server::start(config.clone()).await.unwrap();
        Self { api: Api::new(server.address()), server, config, database }
    }

    /// A new server on the same database and clock.
    pub async fn restart(self) -> Self {
        self.server.stop().await;
        Self::launch(self.config, self.database).await
    }

    /// Closes the sockets and lets time pass until no room is in memory. Gives the time passed.
    pub async fn until_rooms_leave_memory(&self, clients: &mut [&mut Client]) -> i64 {
        for client in clients {
            client.socket.close(None).await.unwrap();
            while client.next().await.is_some() {}
        }
        // The server ends the closing handshake only after telling the room.
        let began = self.config.clock.now();
        for _ in 0..1_000 {
            if self.server.rooms_in_memory() == 0 {
                return self.config.clock.now() - began;
            }
            self.advance(if self.config.clock.now() == began { 60_000 } else { 1_000 });
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
        panic!("a room stayed in memory");
    }

    /// Waits for background work, until a counting query finds something.
    pub async fn eventually(&self, sql: &'static str) {
        wait_until(sql, async || self.database.number(sql).await > 0).await;
    }

    pub fn advance(&self, ms: i64) {
        self.config.clock.advance(ms);
    }
}

/// Polls for something that another process or task does in its own time.
pub async fn wait_until(what: &str, is_so: impl AsyncFn() -> bool) {
    let give_up_at = tokio::time::Instant::now() + client::PATIENCE;
    while !is_so().await {
        assert!(tokio::time::Instant::now() < give_up_at, "waited in vain: {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// A free port below the range that the system hands out, so nothing takes it while its service is down.
#[cfg(target_os = "linux")]
fn steady_port() -> u16 {
    use std::sync::atomic::{AtomicU32, Ordering};
    static TRIED: AtomicU32 = AtomicU32::new(0);
    let next =
        || 20_000 + (std::process::id() * 50 + TRIED.fetch_add(1, Ordering::Relaxed)) % 12_000;
    let mut ports = std::iter::repeat_with(|| next() as u16);
    ports.find(|&port| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} isn't a string")).to_owned()
}

/// `base` with the fields of `more` added.
pub fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// Settings for a drawn board: `*` is a mine, and `s` is the start.
pub fn drawn(mode: &str, rows: &[&str]) -> Value {
    let find = |symbol: char| -> Vec<[usize; 2]> {
        let in_row = |(r, row): (usize, &&str)| {
            row.match_indices(symbol).map(|(c, _)| [r, c]).collect::<Vec<_>>()
        };
        rows.iter().enumerate().flat_map(in_row).collect()
    };
    json!({"mode": mode, "rows": rows.len(), "cols": rows[0].len(), "layout": find('*'), "start": find('s').first()})
}

//! Webhooks. Every one of them leads to a receiver that its test has started on loopback.

mod addresses;
mod chat;
mod delivery;
mod events;
mod managing;
mod receiver;
mod secrecy;

use serde_json::{Value, json};

pub use self::receiver::Receiver;
use crate::harness::{
    Api, Backend, Client, Database, Player, Room, TestServer, text, wait_until, with,
};

pub const LOOPBACK: &str = "127.0.0.1/32";
const SITE: &str = "https://mines.example/play/";
const DAY: i64 = 24 * 3_600_000;

pub struct Hook {
    pub id: String,
    pub secret: String,
}

/// A server that may post to loopback, and its admin.
async fn start(backend: Backend) -> (TestServer, Player) {
    let server = TestServer::configured(backend, |config| {
        config.webhook_allow = LOOPBACK.parse().unwrap();
        config.public_url = Some(SITE.parse().unwrap());
    })
    .await;
    let admin = server.first_admin(&server.database).await;
    (server, admin)
}

impl Api {
    pub async fn first_admin(&self, database: &Database) -> Player {
        let admin = self.player("Admin").await;
        database.execute("UPDATE players SET role = 'admin' WHERE name = 'Admin'").await;
        admin
    }

    /// `owner` is `admin` or `clubs/ID`.
    pub async fn hook(&self, owner: &str, by: &Player, body: Value) -> Hook {
        let reply = self.post(&format!("/api/v1/{owner}/webhooks"), Some(by), body).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        Hook { id: text(&reply.json["id"]), secret: text(&reply.json["secret"]) }
    }

    async fn deliveries(&self, hook: &Hook, by: &Player) -> Value {
        let path = format!("/api/v1/webhooks/{}/deliveries", hook.id);
        self.get(&path, Some(by)).await.json["deliveries"].take()
    }

    /// Waits until the latest delivery has been tried so often, and gives it.
    async fn until_tried(&self, hook: &Hook, by: &Player, tries: u64) -> Value {
        wait_until("a try", async || self.deliveries(hook, by).await[0]["tries"] == tries).await;
        self.deliveries(hook, by).await[0].take()
    }

    /// Presses the test button, and gives the delivery once it has been tried.
    pub async fn test_hook(&self, hook: &Hook, by: &Player) -> Value {
        let reply =
            self.post(&format!("/api/v1/webhooks/{}/test", hook.id), Some(by), json!({})).await;
        assert_eq!(reply.status, 202, "{}", reply.text);
        self.until_tried(hook, by, 1).await
    }

    async fn until_hook_is(&self, hook: &Hook, admin: &Player, state: &str) {
        wait_until(state, async || {
            let list = self.get("/api/v1/admin/webhooks", Some(admin)).await.json;
            let hooks = list["webhooks"].as_array().unwrap();
            hooks.iter().any(|it| it["id"] == hook.id && it["state"] == state)
        })
        .await;
    }

    /// A private club of these players, which the first owns.
    async fn club_for_hooks(&self, name: &str, players: &[Player]) -> String {
        let made = self.post("/api/v1/clubs", Some(&players[0]), json!({"name": name})).await;
        assert_eq!(made.status, 201, "{}", made.text);
        let (id, invite) = (text(&made.json["id"]), json!({"invite": made.json["invite"]}));
        for player in &players[1..] {
            let path = format!("/api/v1/clubs/{id}/members");
            assert!(self.post(&path, Some(player), invite.clone()).await.status < 300);
        }
        id
    }

    /// For a server on the real clock. Gives a new player's client, once the countdown is over.
    pub async fn open_daily(&self, name: &str) -> Client {
        let player = self.player(name).await;
        let level = json!({"level": "beginner"});
        let attempt = self.post("/api/v1/daily/attempts", Some(&player), level).await;
        let room = Room { id: text(&attempt.json["room"]), watch_id: String::new() };
        let mut client = self.play(&room, &player).await;
        client.start().await;
        client.until(|event| event["game"]["phase"] == "playing").await;
        client.drain().await;
        client
    }
}

enum Place<'a> {
    Private,
    Public,
    Club(&'a str),
}

impl TestServer {
    /// One round, which the first player wins. Gives its id.
    async fn run_tournament(&self, place: Place<'_>, name: &str, by: [&Player; 2]) -> String {
        let settings = json!({"mode": "race", "tournament": {"name": name, "rounds": [{}]}});
        let room = match place {
            Place::Private => self.room(by[0], settings).await,
            Place::Public => self.room(by[0], with(settings, json!({"public": true}))).await,
            Place::Club(club) => {
                let body = json!({"settings": settings, "members_only": true});
                let made =
                    self.post(&format!("/api/v1/clubs/{club}/rooms"), Some(by[0]), body).await;
                Room { id: text(&made.json["id"]), watch_id: String::new() }
            }
        };
        let (mut winner, mut loser) =
            (self.play(&room, by[0]).await, self.play(&room, by[1]).await);
        winner.start().await;
        self.advance(3_000);
        winner.until(|event| event["game"]["phase"] == "playing").await;
        loser.tell(json!({"op": "resign"})).await;
        winner.solve().await;
        text(&winner.last("tournament")["tournament"]["id"])
    }

    /// Waits until all that is in the feed has been queued for whoever wants it.
    pub async fn until_announced(&self) {
        self.eventually(
            "SELECT 1 - count(*) FROM (
                 SELECT 1 FROM feed WHERE position IS NULL OR position > coalesce(
                     (SELECT position FROM feed_positions WHERE name = 'webhooks'), 0) LIMIT 1) AS unread",
        )
        .await;
    }

    /// And until all that is queued has been sent.
    async fn until_delivered(&self) {
        self.until_announced().await;
        self.eventually("SELECT 1 - count(*) FROM webhooks WHERE due_at IS NOT NULL").await;
    }
}

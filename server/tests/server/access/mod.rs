//! Who may do what: the rules, invites, roles, moderators' tools, reports and the audit log.

mod admins;
mod clubs;
mod invites;
mod reports;
mod rules;
mod tools;

use minefield::{Access, Clock};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::provider::Provider;
use crate::harness::{Api, Backend, Player, Reply, TestServer, minefield, text};

/// A server and its first admin. Its clock starts at the real time, which the command line goes by.
async fn start(backend: Backend, access: Access) -> (TestServer, Player) {
    let provider = Provider::start().await;
    let server = TestServer::configured(backend, |config| {
        config.access = access;
        config.webhook_allow = crate::webhooks::LOOPBACK.parse().unwrap();
        config.oidc = (access == Access::Oidc).then(|| provider.config());
        config.clock = Clock::manual(Clock::default().now());
    })
    .await;
    let admin = server.invited("Admin", &command_line_invite(&server, &["--admin"]).await).await;
    (server, admin)
}

async fn command_line_invite(server: &TestServer, flags: &[&str]) -> String {
    let printed = minefield(&server.database.url, &[&["invite"], flags].concat()).await.unwrap();
    let start = format!("http://localhost:{}/invite#", server.address.port());
    let code = printed.strip_prefix(&start).and_then(|rest| rest.strip_suffix('\n'));
    code.unwrap_or_else(|| panic!("it printed {printed:?}")).to_owned()
}

fn refusal(reply: &Reply) -> (u16, &str) {
    (reply.status, reply.json["code"].as_str().unwrap_or_default())
}

/// One field of each item of a list.
fn pluck(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

impl Api {
    pub async fn call(&self, method: Method, path: &str, by: &Player, body: Value) -> Reply {
        self.send(self.request(method, &format!("/api/v1/{path}"), Some(by)).json(&body)).await
    }

    async fn sign_up(&self, name: &str, invite: &str) -> Reply {
        self.post("/api/v1/players", None, json!({"name": name, "invite": invite})).await
    }

    /// Where sign-in is required, they sign in first.
    pub async fn invited(&self, name: &str, invite: &str) -> Player {
        if self.get("/api/v1/server", None).await.json["access"] == "oidc" {
            let player = self.sign_in(json!({"sub": invite, "name": name}), None).await;
            let accepted =
                self.call(Method::POST, "players/me/invite", &player, json!({"invite": invite}));
            assert_eq!(accepted.await.status, 200);
            return player;
        }
        let reply = self.sign_up(name, invite).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        Player { id: text(&reply.json["id"]), token: text(&reply.json["token"]) }
    }

    async fn make_invite(&self, admin: &Player, body: Value) -> Value {
        let reply = self.post("/api/v1/invites", Some(admin), body).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        reply.json
    }

    async fn set_role(&self, admin: &Player, player: &Player, role: &str) -> Reply {
        let path = format!("admin/players/{}/role", player.id);
        self.call(Method::PUT, &path, admin, json!({"role": role})).await
    }

    /// Invites someone, and gives them this role.
    async fn with_role(&self, admin: &Player, name: &str, role: &str) -> Player {
        let invite = self.make_invite(admin, json!({})).await;
        let player = self.invited(name, &text(&invite["code"])).await;
        assert_eq!(self.set_role(admin, &player, role).await.json["role"], role);
        player
    }

    /// Posts to `admin/{path}` with the reason "Because", which must be accepted.
    pub async fn act(&self, by: &Player, path: &str) {
        let reply = self
            .call(Method::POST, &format!("admin/{path}"), by, json!({"reason": "Because"}))
            .await;
        assert!(reply.status < 300, "{path}: {}", reply.text);
    }

    /// What was done, by whom and why, the latest first.
    async fn latest_acts(&self, admin: &Player, count: usize) -> Value {
        let log = self.get(&format!("/api/v1/admin/audit?limit={count}"), Some(admin)).await.json;
        let entries = log["entries"].as_array().unwrap().iter();
        entries.map(|it| json!([it["action"], it["by"]["name"], it["reason"]])).collect()
    }

    /// With no body at all.
    async fn ban(&self, admin: &Player, player: &Player) -> Reply {
        let path = format!("/api/v1/admin/players/{}/ban", player.id);
        self.send(self.request(Method::POST, &path, Some(admin))).await
    }

    async fn let_room_links_invite(&self, admin: &Player, allowed: bool) {
        let change = json!({"room_links_invite": allowed});
        let reply = self.call(Method::PATCH, "admin/settings", admin, change).await;
        assert_eq!(reply.json["room_links_invite"], allowed);
    }

    async fn role_of(&self, player: &Player) -> Value {
        self.call(Method::PUT, "browser/player", player, json!({})).await.json["role"].take()
    }
}

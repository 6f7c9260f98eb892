//! Clubs: their members, rooms, leaderboards and league. `access/clubs.rs` has who may do what.

mod boards;
mod league;
mod members;
mod rooms;

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Api, Player, Reply, Room, TestServer, minefield, text};

pub struct Club {
    pub id: String,
    pub invite: String,
}

impl Api {
    /// A private club, which the `members` join in this order.
    pub async fn club(&self, owner: &Player, members: &[&Player]) -> Club {
        let reply = self.post("/api/v1/clubs", Some(owner), json!({"name": "Sappers"})).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        let club = Club { id: text(&reply.json["id"]), invite: text(&reply.json["invite"]) };
        for member in members {
            assert_eq!(club.join(self, member).await.status, 200);
        }
        club
    }
}

impl Club {
    /// Under `/api/v1/`.
    pub fn path(&self, rest: &str) -> String {
        format!("clubs/{}{rest}", self.id)
    }

    pub async fn call(
        &self,
        api: &Api,
        (method, rest): (Method, &str),
        by: Option<&Player>,
        body: Value,
    ) -> Reply {
        api.send(api.request(method, &format!("/api/v1/{}", self.path(rest)), by).json(&body)).await
    }

    pub async fn join(&self, api: &Api, player: &Player) -> Reply {
        let body = json!({"invite": self.invite});
        self.call(api, (Method::POST, "/members"), Some(player), body).await
    }

    pub async fn set_role(&self, api: &Api, by: &Player, player: &Player, role: &str) {
        let path = format!("/members/{}", player.id);
        let reply = self.call(api, (Method::PUT, &path), Some(by), json!({"role": role})).await;
        assert_eq!(reply.status, 204, "{}", reply.text);
    }

    pub async fn remove(&self, api: &Api, by: &Player, player: &Player) {
        let path = format!("/members/{}", player.id);
        let reply = self.call(api, (Method::DELETE, &path), Some(by), json!({})).await;
        assert_eq!(reply.status, 204, "{}", reply.text);
    }

    pub async fn set_public(&self, api: &Api, by: &Player, public: bool) {
        let reply = self.call(api, (Method::PATCH, ""), Some(by), json!({"public": public})).await;
        assert_eq!(reply.json["public"], public);
    }

    pub async fn room(&self, api: &Api, by: &Player, settings: Value, members_only: bool) -> Room {
        let body = json!({"settings": settings, "members_only": members_only});
        let reply = self.call(api, (Method::POST, "/rooms"), Some(by), body).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        Room { id: text(&reply.json["id"]), watch_id: text(&reply.json["watch_id"]) }
    }
}

/// These fields of each item, as words with spaces between.
fn lines(items: &Value, fields: &[&str]) -> Vec<String> {
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let line = |item: &Value| Vec::from_iter(fields.iter().map(|it| word(&item[it]))).join(" ");
    items.as_array().unwrap().iter().map(line).collect()
}

async fn players<const N: usize>(api: &Api, names: [&str; N]) -> [Player; N] {
    let mut players = Vec::new();
    for name in names {
        players.push(api.player(name).await);
    }
    players.try_into().ok().unwrap()
}

async fn moderate(server: &TestServer, command: &str, id: &str) {
    minefield(&server.database.url, &["moderate", command, id]).await.unwrap();
}

async fn delete_player(api: &Api, player: &Player) {
    let reply = api.send(api.request(Method::DELETE, "/api/v1/players/me", Some(player))).await;
    assert_eq!(reply.status, 204, "{}", reply.text);
}

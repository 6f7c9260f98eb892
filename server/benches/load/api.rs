//! Signing up players and making their rooms.

use std::net::SocketAddr;

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};

/// Requests in flight at once.
const CONCURRENCY: usize = 32;

pub struct Room {
    pub id: String,
    /// The host's is first.
    pub tokens: Vec<String>,
}

pub async fn rooms(
    address: SocketAddr,
    count: usize,
    players: usize,
    settings: &Value,
) -> anyhow::Result<Vec<Room>> {
    let http = reqwest::Client::builder().no_proxy().build()?;
    let post = async |path: &str, token: Option<&String>, body: &Value, field: &str| {
        let request = http.post(format!("http://{address}/api/v1/{path}")).json(body);
        let request = token.into_iter().fold(request, reqwest::RequestBuilder::bearer_auth);
        let reply: Value = request.send().await?.json().await?;
        reply[field].as_str().map(str::to_owned).with_context(|| format!("{path} gave {reply}"))
    };
    let room = async |_| {
        let mut tokens = Vec::new();
        for seat in 0..players {
            tokens.push(
                post("players", None, &json!({"name": format!("Player {seat}")}), "token").await?,
            );
        }
        anyhow::Ok(Room { id: post("rooms", tokens.first(), settings, "id").await?, tokens })
    };
    stream::iter(0..count).map(room).buffer_unordered(CONCURRENCY).try_collect().await
}

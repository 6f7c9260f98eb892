//! A visitor on a loopback address of their own, who reads as little as they can of each answer.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Context;
use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder, Response};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async};

pub struct Pest {
    server: SocketAddr,
    own: Ipv4Addr,
    http: reqwest::Client,
}

impl Pest {
    pub fn new(server: SocketAddr, nth: u8) -> anyhow::Result<Self> {
        let own = Ipv4Addr::new(127, 0, 1, nth);
        let http = reqwest::Client::builder().no_proxy().local_address(Some(own.into())).build()?;
        Ok(Self { server, own, http })
    }

    /// Gives whether it was served. Anything but a refusal for load is an error.
    pub async fn ask(
        &self,
        method: Method,
        path: &str,
        token: &str,
        body: Value,
    ) -> anyhow::Result<bool> {
        let request = self.request(method, path, token);
        let served = serve(if body.is_null() { request } else { request.json(&body) }).await?;
        let Some(mut reply) = served else { return Ok(false) };
        while reply.chunk().await?.is_some() {}
        Ok(true)
    }

    /// Posts until it is let through, and gives the `id` of what that made.
    pub async fn make(&self, path: &str, token: &str, body: Value) -> anyhow::Result<String> {
        let reply = insist(|| self.request(Method::POST, path, token).json(&body)).await?;
        Ok(serde_json::from_value(reply.json::<Value>().await?["id"].take())?)
    }

    pub async fn download(&self, path: &str, token: &str) -> anyhow::Result<Vec<u8>> {
        Ok(insist(|| self.request(Method::GET, path, token)).await?.bytes().await?.into())
    }

    /// Gives whether it was served.
    pub async fn upload(&self, path: &str, token: &str, file: Vec<u8>) -> anyhow::Result<bool> {
        match serve(self.request(Method::POST, path, token).body(file)).await {
            // A refusal can come before the file has been read, and then ends the connection.
            Err(error) if error.downcast_ref().is_some_and(reqwest::Error::is_request) => Ok(false),
            served => Ok(served?.is_some()),
        }
    }

    fn request(&self, method: Method, path: &str, token: &str) -> RequestBuilder {
        self.http
            .request(method, format!("http://{}/api/v1/{path}", self.server))
            .bearer_auth(token)
    }

    /// Sends a `join` with these fields, and reads nothing yet.
    pub async fn join(&self, room: &str, mut join: Value) -> anyhow::Result<Socket> {
        let tcp = TcpSocket::new_v4()?;
        tcp.bind((self.own, 0).into())?;
        let stream = tcp.connect(self.server).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{}/api/v1/rooms/{room}/ws", self.server);
        let mut socket = Socket(client_async(url, stream).await?.0);
        join["op"] = json!("join");
        socket.send(join).await?;
        Ok(socket)
    }

    /// Seats all these players. Gives the first one's socket; the others read on by themselves.
    pub async fn seat(&self, room: &str, tokens: &[String]) -> anyhow::Result<Socket> {
        let mut host = None;
        for token in tokens {
            let mut socket = self.join(room, json!({ "token": token })).await?;
            socket.until(&["sync"]).await?.context("a join was refused")?;
            match host {
                None => host = Some(socket),
                Some(_) => drop(tokio::spawn(socket.ignore())),
            }
        }
        host.context("nobody to seat")
    }
}

/// Gives `None` if it is refused for load.
async fn serve(request: RequestBuilder) -> anyhow::Result<Option<Response>> {
    let reply = request.send().await?;
    match reply.status().as_u16() {
        200 | 201 => Ok(Some(reply)),
        429 | 503 => Ok(reply.bytes().await.map(|_| None)?),
        _ => anyhow::bail!("{} gave {}", reply.url().clone(), reply.text().await?),
    }
}

async fn insist(request: impl Fn() -> RequestBuilder) -> anyhow::Result<Response> {
    loop {
        match serve(request()).await? {
            Some(reply) => return Ok(reply),
            None => pause().await,
        }
    }
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub async fn send(&mut self, message: Value) -> anyhow::Result<()> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }

    /// Reads up to an event with one of these names, and gives it; or `None` if a limit refuses.
    pub async fn until(&mut self, names: &[&str]) -> anyhow::Result<Option<Utf8Bytes>> {
        loop {
            let Message::Text(text) = self.0.next().await.context("the socket closed")?? else {
                continue;
            };
            match text.split('"').nth(3).unwrap_or_default() {
                name if names.contains(&name) => return Ok(Some(text)),
                "error" if text.contains("rate_limited") => return Ok(None),
                "error" => anyhow::bail!("the server said {text}"),
                _ => {}
            }
        }
    }

    /// Sends `op` until it is let through, and gives the event named `answer`.
    pub async fn insist(&mut self, op: Value, answer: &str) -> anyhow::Result<Utf8Bytes> {
        loop {
            self.send(op.clone()).await?;
            match self.until(&[answer]).await? {
                Some(event) => return Ok(event),
                None => pause().await,
            }
        }
    }

    pub async fn ignore(mut self) {
        while let Some(Ok(_)) = self.0.next().await {}
    }
}

/// After a refusal. Any shorter, and the refusals themselves would close the socket.
pub async fn pause() {
    tokio::time::sleep(std::time::Duration::from_millis(100)).await;
}

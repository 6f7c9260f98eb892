//! A receiver on loopback, which keeps what it is sent and answers as the test says.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, Response, Uri};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::harness::TestServer;

/// The end of its URL, which stands for Discord's or Slack's token.
pub const TOKEN: &str = "a-token-that-lets-anyone-post-in-the-channel";

pub struct Request {
    pub target: String,
    pub headers: HeaderMap,
    pub body: String,
    pub json: Value,
}

impl Request {
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    pub fn id(&self) -> &str {
        self.header("webhook-id")
    }

    /// When it was sent, by the server's clock.
    pub fn seconds(&self) -> i64 {
        self.header("webhook-timestamp").parse().unwrap()
    }
}

/// A status and a header, or `None` to keep the sender waiting.
type Answer = Option<(u16, Option<(&'static str, String)>)>;

pub struct Receiver {
    pub url: String,
    answer: Arc<Mutex<Answer>>,
    requests: mpsc::UnboundedReceiver<Request>,
}

impl Receiver {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/hook/{TOKEN}", listener.local_addr().unwrap());
        let (sender, requests) = mpsc::unbounded_channel();
        let answer: Arc<Mutex<Answer>> = Arc::new(Mutex::new(Some((200, None))));
        let to_give = answer.clone();
        let receive = move |target: Uri, headers: HeaderMap, body: String| async move {
            let answer = to_give.lock().clone();
            let (target, json) = (target.to_string(), serde_json::from_str(&body).unwrap());
            let _ = sender.send(Request { target, headers, body, json });
            let Some((status, header)) = answer else { return std::future::pending().await };
            let reply = Response::builder().status(status);
            let reply =
                header.into_iter().fold(reply, |reply, (name, value)| reply.header(name, value));
            // A sender that waited for the end of a reply would fail every test.
            let endless = futures_util::stream::pending::<Result<Bytes, Infallible>>();
            reply.body(Body::from_stream(endless)).unwrap()
        };
        let routes = axum::Router::new().fallback(axum::routing::post(receive));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Self { url, answer, requests }
    }

    pub fn answer(&self, status: u16) {
        self.answer_with(status, None);
    }

    pub fn answer_with(&self, status: u16, header: Option<(&'static str, &str)>) {
        *self.answer.lock() = Some((status, header.map(|(name, value)| (name, value.to_owned()))));
    }

    pub fn fall_silent(&self) {
        *self.answer.lock() = None;
    }

    pub async fn next(&mut self) -> Request {
        let waiting = timeout(Duration::from_secs(30), self.requests.recv());
        waiting.await.expect("no request came").unwrap()
    }

    /// Lets the server's time pass, a second at a time, until a request comes.
    pub async fn next_in_time(&mut self, server: &TestServer) -> Request {
        for _ in 0..1_000 {
            if let Ok(request) = timeout(Duration::from_millis(20), self.requests.recv()).await {
                return request.unwrap();
            }
            // Time stands still while a node holds a hook, or the hold would run out.
            let sql = "SELECT coalesce(max(ready_at), 0) FROM webhooks";
            if server.database.number(sql).await - server.config.clock.now() < 10_000 {
                server.advance(1_000);
            }
        }
        panic!("no request came");
    }

    pub fn expect_no_more(&mut self) {
        assert_eq!(self.requests.try_recv().ok().map(|request| request.body), None);
    }
}

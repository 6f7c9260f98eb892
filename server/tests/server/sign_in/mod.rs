//! Signing in with an OpenID Connect provider, and signing devices out.

mod accounts;
mod devices;
mod flow;
mod settings;

use minefield::{Access, Admission, Clock, Config};
use serde_json::{Value, json};

use crate::harness::provider::Provider;
use crate::harness::{Api, Backend, Player, Reply, TestServer, text};

async fn start(backend: Backend, access: Access) -> (TestServer, Provider) {
    start_narrowed(backend, access, Admission::default()).await
}

/// Its clock starts at the real time, which the command line goes by.
async fn start_narrowed(
    backend: Backend,
    access: Access,
    admission: Admission,
) -> (TestServer, Provider) {
    let provider = Provider::start().await;
    let mut oidc = provider.config();
    oidc.admission = admission;
    let server = TestServer::configured(backend, |config| {
        (config.access, config.oidc) = (access, Some(oidc));
        config.clock = Clock::manual(Clock::default().now());
    });
    (server.await, provider)
}

async fn restart_with(mut server: TestServer, change: impl FnOnce(&mut Config)) -> TestServer {
    change(&mut server.config);
    server.restart().await
}

fn ada() -> Value {
    json!({"sub": "ada", "name": "Ada Lovelace", "email": "ada@example.com"})
}

#[track_caller]
fn assert_refused(reply: &Reply, status: u16, code: &str, cause: &str) {
    assert_eq!((reply.status, &reply.json["code"]), (status, &json!(code)), "{}", reply.text);
    assert!(text(&reply.json["detail"]).contains(cause), "{cause}: {}", reply.text);
}

impl Api {
    async fn new_recovery_code(&self, player: &Player) -> Reply {
        self.post("/api/v1/players/me/recovery-code", Some(player), json!({})).await
    }

    async fn knows(&self, player: &Player) -> bool {
        self.get("/api/v1/players/me", Some(player)).await.status == 200
    }

    async fn delete_own(&self, path: &str, by: &Player) -> u16 {
        let path = format!("/api/v1/players/me{path}");
        self.send(self.request(reqwest::Method::DELETE, &path, Some(by))).await.status
    }
}

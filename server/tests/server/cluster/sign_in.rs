//! Signing in and out across nodes.

use reqwest::Method;
use serde_json::json;
use tokio::process::Command;

use crate::harness::nats::Nats;
use crate::harness::provider::Provider;
use crate::harness::{BINARY, Backend, Database, ServerProcess};

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_sign_in_is_finished_on_any_node_and_a_sign_out_reaches_them_all() {
    let (nats, database, provider) =
        tokio::join!(Nats::start(&[]), Database::create(Backend::Postgres), Provider::start());
    let node = async || {
        let mut command = Command::new(BINARY);
        command.args(["--nats-url", &nats.url(), "--access", "oidc"]).args(provider.flags());
        command.args(["--public-url", "https://example.com/mines"]);
        ServerProcess::spawn(&mut command, &database.url).await
    };
    let (first, second, third) = tokio::join!(node(), node(), node());
    let answer = first.api.visit_provider(json!({"sub": "ada"})).await;
    let laptop = second.api.finish_sign_in(answer, None).await.signed_in();
    let phone = third.api.sign_in(json!({"sub": "ada"}), None).await;
    assert_eq!(phone.id, laptop.id);

    // The first node owns the room, and the third is asked to sign out.
    let room = first.api.room(&laptop, json!({"mode": "coop"})).await;
    let mut playing = first.api.play(&room, &laptop).await;
    let mut watching = Vec::new();
    for node in [&first, &second, &third] {
        watching.push(node.api.join(&room.watch_id, json!({"token": phone.token})).await);
    }
    let sign_out = third.api.request(Method::DELETE, "/api/v1/players/me/tokens", Some(&laptop));
    assert_eq!(third.api.send(sign_out).await.status, 204);
    for socket in &mut watching {
        assert_eq!(socket.until_closed().await, (1008, "bad_token".into()));
    }
    playing.start().await;
}

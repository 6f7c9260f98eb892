//! The flags, and what the process prints and logs.

use serde_json::json;
use tokio::process::Command;

use super::{ada, assert_refused};
use crate::harness::provider::{CLIENT_SECRET, Provider};
use crate::harness::{
    BINARY, Backend, Database, ServerProcess, TestServer, minefield, text, wait_until, with,
};

#[tokio::test]
async fn a_server_with_no_provider_says_so() {
    let server = TestServer::start().await;
    assert!(server.read("server", None).await["sign_in"].is_null());
    assert_refused(&server.begin_sign_in().await, 404, "not_found", "no sign-in provider");
}

#[tokio::test]
async fn settings_that_cant_work_stop_the_start_with_the_cause() {
    let (database, provider) = (Database::create(Backend::Sqlite).await, Provider::start().await);
    let whole = provider.flags();
    for (given, more, cause) in [
        (&whole[..0], ["--access", "oidc"], "--access oidc needs --oidc-issuer"),
        (&whole[..0], ["--oidc-groups", "staff"], "--oidc-groups also needs --oidc-issuer"),
        (&whole[..4], ["--oidc-client-secret", " "], "also needs --oidc-client-secret"),
        (&whole[2..], ["--oidc-issuer", "accounts.example"], "give a whole URL"),
        (&whole[..], ["--oidc-email-domains", "*.example.com"], "*.example.com isn't a domain"),
        (&whole[..], ["--oidc-email-domains", "ada@example.com"], "isn't a domain"),
        (&whole[..], ["--oidc-groups", " , "], "--oidc-groups names nothing"),
        (&whole[..], ["--oidc-groups-claim", "roles"], "also needs --oidc-groups"),
    ] {
        let args = [&["serve", "--listen", "127.0.0.1:0"], given, &more].concat();
        let error = minefield(&database.url, &args).await.unwrap_err();
        assert!(error.contains(cause) && !error.contains(CLIENT_SECRET), "{cause}: {error}");
    }
}

#[tokio::test]
async fn the_log_names_each_fault_and_never_a_secret_or_an_address() {
    let (database, provider) = (Database::create(Backend::Sqlite).await, Provider::start().await);
    provider.behaviour().broken = Some("configuration");
    let mut command = Command::new(BINARY);
    // As compose passes them, with the discovery document's address pasted as the issuer.
    command.args(&provider.flags()[2..]).env("RUST_LOG", "trace").envs([
        ("MINEFIELD_ACCESS", "oidc"),
        ("MINEFIELD_OIDC_ISSUER", &format!("{}.well-known/openid-configuration", provider.issuer)),
        ("MINEFIELD_OIDC_EMAIL_DOMAINS", "Example.com"),
        ("MINEFIELD_OIDC_GROUPS", ""),
        ("MINEFIELD_OIDC_GROUPS_CLAIM", ""),
    ]);
    let server = ServerProcess::spawn(&mut command, &database.url).await;
    wait_until("the warning", async || server.log().contains("nobody can sign in")).await;
    provider.behaviour().broken = None;

    let api = &server.api;
    let answer = api.visit_provider(with(ada(), json!({"email_verified": true}))).await;
    let player = api.finish_sign_in(answer.clone(), None).await.signed_in();
    api.finish_sign_in(answer.clone(), None).await;
    api.try_sign_in(ada(), None).await;
    api.try_sign_in(with(ada(), json!({"aud": "another"})), None).await;

    let log = server.log();
    for cause in ["invalid_grant", "is verified", "audience"] {
        assert!(log.contains(cause), "{cause}");
    }
    let mut secrets = provider.behaviour().secrets.clone();
    secrets.extend([player.token, text(&answer["secret"]), CLIENT_SECRET.into(), "ada@".into()]);
    assert_eq!(secrets.iter().find(|secret| log.contains(*secret)), None);
}

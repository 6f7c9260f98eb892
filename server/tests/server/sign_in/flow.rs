//! What is asked of the provider, and which of its answers are believed.

use std::collections::HashMap;

use minefield::{Access, Admission, OidcConfig};
use serde_json::{Value, json};
use url::Url;

use super::{ada, assert_refused, restart_with, start, start_narrowed};
use crate::harness::provider::{CLIENT_ID, Provider, Signer};
use crate::harness::{Api, Backend, TestServer, text, with};

/// Long enough for the server to ask the provider about itself again.
const DISCOVERY_KEPT_MS: i64 = 2_000;

async fn asked_of_provider(api: &Api, body: Value) -> HashMap<String, String> {
    let begun = api.post("/api/v1/sign-in", None, body).await.json;
    assert!(!text(&begun["url"]).contains(&text(&begun["secret"])));
    Url::parse(&text(&begun["url"])).unwrap().query_pairs().into_owned().collect()
}

#[tokio::test]
async fn the_request_has_pkce_a_state_and_a_nonce_and_keeps_the_code_out_of_the_query() {
    let admission = Admission::new("", "staff", "").unwrap();
    let (server, provider) = start_narrowed(Backend::Sqlite, Access::Open, admission).await;
    let first = asked_of_provider(&server, json!({})).await;
    let fixed = ["response_type", "response_mode", "code_challenge_method", "scope"];
    assert_eq!(fixed.map(|it| &first[it]), ["code", "fragment", "S256", "openid profile email"]);
    assert!(first["state"] != first["nonce"] && !first.contains_key("prompt"));

    let changes = json!({"response_modes_supported": ["query"], "scopes_supported": ["groups"],
        "token_endpoint_auth_methods_supported": ["client_secret_post"]});
    let metadata = with(provider.behaviour().metadata.clone(), changes);
    provider.behaviour().metadata = metadata;
    server.advance(DISCOVERY_KEPT_MS);
    let second = asked_of_provider(&server, json!({"afresh": true})).await;
    assert!(["state", "nonce", "code_challenge"].iter().all(|&it| first[it] != second[it]));
    assert_eq!([&second["scope"], &second["prompt"]], ["openid profile email groups", "login"]);
    assert!(!second.contains_key("response_mode"));
    server.sign_in(json!({"sub": "ada", "groups": ["staff"]}), None).await;
}

#[tokio::test]
async fn the_provider_is_told_to_return_only_to_this_site() {
    let (server, _) = start(Backend::Sqlite, Access::Open).await;
    let return_of = async |api: &Api, site: &str| {
        asked_of_provider(api, json!({"site": site})).await["redirect_uri"].clone()
    };
    let page =
        |api: &Api| api.with_header("host", "a.example").with_header("origin", "https://a.example");
    let own = format!("http://localhost:{}/sign-in", server.address.port());
    assert_eq!(
        return_of(&page(&server), "https://a.example/x/").await,
        "https://a.example/x/sign-in"
    );
    assert_eq!(return_of(&page(&server), "https://b.example/").await, own);
    assert_eq!(return_of(&server, "https://b.example/").await, own);

    let public_url = Some("https://example.com/mines".parse().unwrap());
    let server = restart_with(server, |config| config.public_url = public_url).await;
    let returned = return_of(&page(&server), "https://a.example/x/").await;
    assert_eq!(returned, "https://example.com/mines/sign-in");
    let answer = server.visit_provider(ada()).await;
    server.post("/mines/api/v1/sign-in/finish", None, answer).await.signed_in();
}

#[tokio::test]
async fn a_code_works_once_and_only_for_the_browser_that_asked_for_it() {
    let (server, _) = start(Backend::Sqlite, Access::Open).await;
    let (own, other) = (server.visit_provider(ada()).await, server.visit_provider(ada()).await);
    for field in ["state", "secret"] {
        let mixed = with(own.clone(), json!({field: other[field]}));
        assert_refused(&server.finish_sign_in(mixed, None).await, 400, "sign_in_failed", "state");
    }
    let with_others_code = with(own.clone(), json!({"code": other["code"]}));
    let reply = server.finish_sign_in(with_others_code, None).await;
    assert_refused(&reply, 400, "sign_in_failed", "invalid_grant");
    assert_eq!(server.database.number("SELECT count(*) FROM players").await, 0);

    server.finish_sign_in(own.clone(), None).await.signed_in();
    assert_refused(&server.finish_sign_in(own, None).await, 400, "sign_in_failed", "invalid_grant");
}

#[tokio::test]
async fn an_id_token_with_any_claim_wrong_signs_nobody_in() {
    let (server, _) = start(Backend::Sqlite, Access::Open).await;
    for (wrong, cause) in [
        (json!({"aud": "another"}), "audience"),
        (json!({"aud": [CLIENT_ID, "another"]}), "audience"),
        (json!({"aud": [CLIENT_ID, "another"], "azp": "another"}), "audience"),
        (json!({"iss": "https://another.example/"}), "issuer"),
        (json!({"exp": 1_000_000_000}), "expired"),
        (json!({"nonce": "another"}), "nonce"),
        (json!({"nonce": null}), "nonce"),
        (json!({"sub": ""}), "subject"),
        (json!({"sub": "x".repeat(256)}), "subject"),
    ] {
        let reply = server.try_sign_in(with(ada(), wrong), None).await;
        assert_refused(&reply, 400, "sign_in_failed", cause);
    }
    assert_eq!(server.database.number("SELECT count(*) FROM players").await, 0);
    server.sign_in(with(ada(), json!({"aud": [CLIENT_ID, "api"], "azp": CLIENT_ID})), None).await;
}

#[tokio::test]
async fn a_new_key_is_believed_at_once_and_a_withdrawn_one_never() {
    let (server, provider) = start(Backend::Sqlite, Access::Open).await;
    let first = server.sign_in(ada(), None).await;
    provider.behaviour().published_key = 2;
    for signer in [Signer::Key(1), Signer::Nobody] {
        provider.behaviour().signer = signer;
        assert_refused(&server.try_sign_in(ada(), None).await, 400, "sign_in_failed", "Signature");
    }
    for signer in [Signer::Key(2), Signer::ClientSecret] {
        provider.behaviour().signer = signer;
        assert_eq!(server.sign_in(ada(), None).await.id, first.id);
    }
}

#[tokio::test]
async fn a_provider_that_is_down_stops_only_new_sign_ins() {
    let (server, provider) = start(Backend::Sqlite, Access::Oidc).await;
    let player = server.sign_in(ada(), None).await;
    provider.behaviour().broken = Some("");
    let server = server.restart().await;
    assert_eq!(server.get("/readyz", None).await.status, 200);
    let room = server.room(&player, json!({"mode": "coop"})).await;
    server.play(&room, &player).await.start().await;

    let before = provider.behaviour().requests;
    for _ in 0..10 {
        assert_refused(&server.begin_sign_in().await, 503, "sign_in_unavailable", "502");
    }
    // One for all ten, and perhaps the check that the start makes.
    assert!(provider.behaviour().requests - before <= 2);

    server.advance(DISCOVERY_KEPT_MS);
    for broken in ["token", "keys"] {
        provider.behaviour().broken = Some(broken);
        assert_refused(&server.try_sign_in(ada(), None).await, 503, "sign_in_unavailable", "");
    }
    // The ID token says enough.
    provider.behaviour().broken = Some("userinfo");
    assert_eq!(server.sign_in(ada(), None).await.id, player.id);
}

#[tokio::test]
async fn a_provider_that_isnt_as_the_flags_say_is_refused_with_the_flag_to_change() {
    let provider = Provider::start().await;
    let server_with = async |issuer: &str, secret: &str| {
        let oidc = OidcConfig::new(issuer, CLIENT_ID, secret).unwrap();
        TestServer::configured(Backend::Sqlite, |config| config.oidc = Some(oidc)).await
    };
    let server = server_with(&format!("{}x", provider.issuer), "wrong").await;
    assert_refused(&server.begin_sign_in().await, 503, "sign_in_unavailable", "--oidc-issuer");

    let server = server_with(&provider.issuer, "wrong").await;
    let reply = server.try_sign_in(ada(), None).await;
    assert_refused(&reply, 503, "sign_in_unavailable", "--oidc-client-secret");
    for (field, value, cause) in [
        ("issuer", "https://a.example/{tenantid}".to_owned(), "calls itself https://a.example/{"),
        ("padding", "x".repeat(1 << 20), "more than 1048576 bytes"),
    ] {
        provider.behaviour().metadata[field] = value.into();
        server.advance(DISCOVERY_KEPT_MS);
        assert_refused(&server.begin_sign_in().await, 503, "sign_in_unavailable", cause);
    }
}

#[tokio::test]
async fn only_the_listed_domains_and_groups_get_in_wherever_the_provider_names_them() {
    let admission = Admission::new("example.com", "staff", "").unwrap();
    let (server, provider) = start_narrowed(Backend::Sqlite, Access::Oidc, admission).await;
    let good = json!({"email": "ada@example.com", "email_verified": "true", "groups": ["/staff"]});
    let in_user_info = |info: Value| json!({"sub": "ada", "user_info": info});
    for (wrong, cause) in [
        (json!({"email": "ada@example.org"}), "domain"),
        (json!({"email_verified": false}), "verified"),
        (json!({"groups": ["students"]}), "no group"),
    ] {
        let reply = server.try_sign_in(in_user_info(with(good.clone(), wrong)), None).await;
        assert_refused(&reply, 403, "sign_in_refused", cause);
    }
    let of_another = in_user_info(with(good.clone(), json!({"sub": "bo"})));
    assert_refused(
        &server.try_sign_in(of_another, None).await,
        503,
        "sign_in_unavailable",
        "user info",
    );
    assert_eq!(server.database.number("SELECT count(*) FROM players").await, 0);

    let player = server.sign_in(in_user_info(good.clone()), None).await;
    // Each sign-in is checked, and not only the first.
    assert_refused(&server.try_sign_in(ada(), None).await, 403, "sign_in_refused", "verified");
    provider.behaviour().broken = Some("userinfo");
    let reply = server.try_sign_in(in_user_info(good.clone()), None).await;
    assert_refused(&reply, 503, "sign_in_unavailable", "user info");
    assert_eq!(server.sign_in(with(ada(), good), None).await.id, player.id);
}

#[tokio::test]
async fn one_address_can_begin_only_so_many_sign_ins() {
    let provider = Provider::start().await;
    let server = TestServer::configured(Backend::Sqlite, |config| {
        (config.oidc, config.rate_limits) = (Some(provider.config()), true);
    })
    .await;
    for _ in 0..600 {
        assert_eq!(server.begin_sign_in().await.status, 200);
    }
    assert_refused(&server.begin_sign_in().await, 429, "rate_limited", "sign-ins");
}

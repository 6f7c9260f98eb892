//! A small OpenID Connect provider on loopback, which says whatever a test tells it to. It checks
//! the client's secret, the redirect URI and PKCE. The browser tests use a real one.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Form, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use minefield::{Clock, OidcConfig};
use openidconnect::core::{CoreEdDsaPrivateSigningKey, CoreHmacKey, CoreJwsSigningAlgorithm};
use openidconnect::{JsonWebKeyId, PrivateSigningKey};
use parking_lot::{Mutex, MutexGuard};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Api, Player, Reply, text, with};

pub const CLIENT_ID: &str = "minefield";
pub const CLIENT_SECRET: &str = "the-clients-secret";

type Fields = HashMap<String, String>;

#[derive(Clone, Copy)]
pub enum Signer {
    Key(u8),
    ClientSecret,
    Nobody,
}

pub struct Behaviour {
    pub metadata: Value,
    pub signer: Signer,
    pub published_key: u8,
    /// Paths that end in this answer 502. With `""`, all do.
    pub broken: Option<&'static str>,
    pub requests: usize,
    /// Every code and token that it has given out.
    pub secrets: Vec<String>,
    /// The request that each unused code answers.
    grants: HashMap<String, Fields>,
    user_info: HashMap<String, Value>,
}

#[derive(Clone)]
pub struct Provider {
    /// It ends in a slash, as Authentik's does.
    pub issuer: String,
    behaviour: Arc<Mutex<Behaviour>>,
}

impl Provider {
    /// It runs until the test ends.
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let issuer = format!("http://{}/o/", listener.local_addr().unwrap());
        let metadata = json!({
            "issuer": issuer,
            "authorization_endpoint": format!("{issuer}authorize"),
            "token_endpoint": format!("{issuer}token"),
            "userinfo_endpoint": format!("{issuer}userinfo"),
            "jwks_uri": format!("{issuer}keys"),
            "response_types_supported": ["code"],
            "subject_types_supported": ["public"],
            "id_token_signing_alg_values_supported": ["EdDSA", "HS256", "none"],
        });
        let behaviour = Behaviour {
            metadata,
            signer: Signer::Key(1),
            published_key: 1,
            broken: None,
            requests: 0,
            secrets: Vec::new(),
            grants: HashMap::new(),
            user_info: HashMap::new(),
        };
        let provider = Self { issuer, behaviour: Arc::new(behaviour.into()) };
        let routes = Router::new()
            .route("/o/.well-known/openid-configuration", get(metadata_document))
            .route("/o/keys", get(keys))
            .route("/o/token", post(token))
            .route("/o/userinfo", get(user_info))
            .layer(middleware::from_fn_with_state(provider.clone(), count_or_break))
            .route("/o/authorize", get(authorize))
            .with_state(provider.clone());
        tokio::spawn(async { axum::serve(listener, routes).await });
        provider
    }

    pub fn config(&self) -> OidcConfig {
        OidcConfig::new(&self.issuer, CLIENT_ID, CLIENT_SECRET).unwrap()
    }

    pub fn flags(&self) -> [&str; 6] {
        let (id, secret) = ("--oidc-client-id", "--oidc-client-secret");
        ["--oidc-issuer", &self.issuer, id, CLIENT_ID, secret, CLIENT_SECRET]
    }

    pub fn behaviour(&self) -> MutexGuard<'_, Behaviour> {
        self.behaviour.lock()
    }
}

async fn count_or_break(
    State(provider): State<Provider>,
    request: axum::extract::Request,
    next: middleware::Next,
) -> Response {
    provider.behaviour().requests += 1;
    if provider.behaviour().broken.is_some_and(|end| request.uri().path().ends_with(end)) {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    next.run(request).await
}

async fn metadata_document(State(provider): State<Provider>) -> Json<Value> {
    Json(provider.behaviour().metadata.clone())
}

/// All have one id, so that only the signature itself tells them apart.
fn key(seed: u8) -> CoreEdDsaPrivateSigningKey {
    let pkcs8 = [hex::decode("302e020100300506032b657004220420").unwrap(), vec![seed; 32]].concat();
    let (label, body) = ("PRIVATE KEY", BASE64_STANDARD.encode(pkcs8));
    let pem = format!("-----BEGIN {label}-----\n{body}\n-----END {label}-----\n");
    CoreEdDsaPrivateSigningKey::from_ed25519_pem(&pem, Some(JsonWebKeyId::new("k".into()))).unwrap()
}

async fn keys(State(provider): State<Provider>) -> Json<Value> {
    let behaviour = provider.behaviour();
    Json(match behaviour.signer {
        Signer::ClientSecret => json!({}),
        _ => json!({"keys": [key(behaviour.published_key).as_verification_key()]}),
    })
}

/// In place of a login form, the request's `claims` says who is there.
async fn authorize(State(provider): State<Provider>, Query(request): Query<Fields>) -> String {
    let mut behaviour = provider.behaviour();
    let code = format!("the-code-{}", behaviour.secrets.len());
    behaviour.secrets.push(code.clone());
    behaviour.grants.insert(code.clone(), request);
    code
}

async fn token(
    State(provider): State<Provider>,
    headers: HeaderMap,
    Form(form): Form<Fields>,
) -> Response {
    let mut behaviour = provider.behaviour();
    let refuse = |error: &str| {
        let body = json!({"error": error, "error_description": form["code"]});
        (StatusCode::BAD_REQUEST, Json(body)).into_response()
    };
    let basic = format!("Basic {}", BASE64_STANDARD.encode(format!("{CLIENT_ID}:{CLIENT_SECRET}")));
    let is_client = match behaviour.metadata["token_endpoint_auth_methods_supported"][0].as_str() {
        Some("client_secret_post") => {
            form.get("client_secret").is_some_and(|it| it == CLIENT_SECRET)
        }
        _ => headers.get("authorization").is_some_and(|it| *it == basic),
    };
    if !is_client {
        return refuse("invalid_client");
    }
    let challenge = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&form["code_verifier"]));
    let Some(grant) = behaviour.grants.remove(&form["code"]).filter(|grant| {
        grant["code_challenge"] == challenge && grant["redirect_uri"] == form["redirect_uri"]
    }) else {
        return refuse("invalid_grant");
    };

    let now = Clock::default().now() / 1000;
    let usual = json!({"iss": provider.issuer, "aud": CLIENT_ID, "iat": now, "exp": now + 600,
        "nonce": grant["nonce"]});
    let mut claims = with(usual, serde_json::from_str(&grant["claims"]).unwrap());
    let only_in_user_info = claims.as_object_mut().unwrap().remove("user_info");
    let info = with(json!({"sub": claims["sub"]}), only_in_user_info.unwrap_or(json!({})));
    let access_token = format!("the-access-token-{}", behaviour.secrets.len());
    let id_token = sign(&claims, behaviour.signer);
    behaviour.user_info.insert(format!("Bearer {access_token}"), info);
    behaviour.secrets.extend([access_token.clone(), id_token.clone()]);
    Json(json!({"token_type": "Bearer", "access_token": access_token, "id_token": id_token}))
        .into_response()
}

fn sign(claims: &Value, signer: Signer) -> String {
    let algorithm = match signer {
        Signer::Key(_) => CoreJwsSigningAlgorithm::EdDsa,
        Signer::ClientSecret => CoreJwsSigningAlgorithm::HmacSha256,
        Signer::Nobody => CoreJwsSigningAlgorithm::None,
    };
    let parts = [&json!({"alg": algorithm, "kid": "k"}), claims];
    let message = parts.map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
    let signature = match signer {
        Signer::Key(seed) => key(seed).sign(&algorithm, message.as_bytes()),
        Signer::ClientSecret => {
            CoreHmacKey::new(CLIENT_SECRET).sign(&algorithm, message.as_bytes())
        }
        Signer::Nobody => Ok(Vec::new()),
    };
    format!("{message}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature.unwrap()))
}

async fn user_info(State(provider): State<Provider>, headers: HeaderMap) -> Json<Value> {
    Json(provider.behaviour().user_info[headers["authorization"].to_str().unwrap()].clone())
}

impl Api {
    pub async fn begin_sign_in(&self) -> Reply {
        self.post("/api/v1/sign-in", None, json!({})).await
    }

    /// Goes to the provider as someone with these claims, and gives the body that would finish the
    /// sign-in. Those under `user_info` are left out of the ID token.
    pub async fn visit_provider(&self, claims: Value) -> Value {
        let begun = self.begin_sign_in().await;
        assert_eq!(begun.status, 200, "{}", begun.text);
        let visit =
            self.http.get(text(&begun.json["url"])).query(&[("claims", claims.to_string())]);
        let code = self.send(visit).await.text;
        json!({"secret": begun.json["secret"], "state": begun.json["state"], "code": code, "name": "Spare"})
    }

    pub async fn finish_sign_in(&self, answer: Value, by: Option<&Player>) -> Reply {
        self.post("/api/v1/sign-in/finish", by, answer).await
    }

    pub async fn try_sign_in(&self, claims: Value, by: Option<&Player>) -> Reply {
        self.finish_sign_in(self.visit_provider(claims).await, by).await
    }

    pub async fn sign_in(&self, claims: Value, by: Option<&Player>) -> Player {
        self.try_sign_in(claims, by).await.signed_in()
    }
}

impl Reply {
    pub fn signed_in(&self) -> Player {
        assert_eq!(self.status, 200, "{}", self.text);
        let player = &self.json["player"];
        Player { id: text(&player["id"]), token: text(&player["token"]) }
    }
}

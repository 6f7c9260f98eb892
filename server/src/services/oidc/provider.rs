//! The conversation with the provider: from a browser's secret to claims that can be trusted.

use std::io;
use std::sync::Arc;

use minefield_game::Millis;
use minefield_protocol::{BegunSignIn, SignInAnswer};
use openidconnect::core::{
    CoreAuthPrompt, CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreGenderClaim,
    CoreJsonWebKeySet, CoreJweContentEncryptionAlgorithm, CoreJwsSigningAlgorithm,
    CoreProviderMetadata, CoreResponseMode, CoreTokenResponse,
};
use openidconnect::{
    AdditionalClaims, AuthType, AuthorizationCode, ClientId, ClientSecret, CsrfToken,
    DiscoveryError, EndpointMaybeSet, EndpointNotSet, EndpointSet, JwsSigningAlgorithm, Nonce,
    OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, RequestTokenError,
    Scope, SubjectIdentifier, TokenResponse, UserInfoClaims, UserInfoError,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokio::sync::Mutex;

use super::admission::Claims;
use super::transport::Transport;
use super::{Fault, OidcConfig};
use crate::base::clock::Clock;
use crate::base::{entropy, limits};

pub const DISCOVERY_PATH: &str = "/.well-known/openid-configuration";

/// The claims that the standard doesn't name, such as groups.
#[derive(Debug, Serialize, Deserialize)]
struct OtherClaims {
    #[serde(flatten)]
    all: Map<String, Value>,
}

impl AdditionalClaims for OtherClaims {}

type IdToken = openidconnect::IdToken<
    OtherClaims,
    CoreGenderClaim,
    CoreJweContentEncryptionAlgorithm,
    CoreJwsSigningAlgorithm,
>;
type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;
type Discovered = Result<Arc<CoreProviderMetadata>, Fault>;

pub struct Provider {
    pub config: OidcConfig,
    transport: Transport,
    clock: Clock,
    /// The last outcome and its time. It is locked while fetching, so a crowd makes one request.
    discovered: Mutex<Option<(Millis, Discovered)>>,
}

impl Provider {
    /// It makes no request, so a provider that is down doesn't stop the server from starting.
    pub fn new(config: OidcConfig, clock: Clock) -> reqwest::Result<Self> {
        Ok(Self { config, transport: Transport::new()?, clock, discovered: Mutex::default() })
    }

    /// Whether the provider answers as the issuer that it should be.
    pub async fn check(&self) -> Result<(), Fault> {
        self.fetch_metadata().await.map(drop)
    }

    pub async fn begin(&self, redirect_uri: String, afresh: bool) -> Result<BegunSignIn, Fault> {
        let metadata = self.metadata().await?;
        let client = self.client(&metadata, CoreJsonWebKeySet::default(), &redirect_uri)?;
        let secret = entropy::token();
        let (state, nonce) = (derive("state", &secret), derive("nonce", &secret));
        let verifier = PkceCodeVerifier::new(derive("verifier", &secret));
        let mut request = client
            .authorize_url(
                CoreAuthenticationFlow::AuthorizationCode,
                || CsrfToken::new(state),
                || Nonce::new(nonce),
            )
            .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(&verifier))
            .add_scopes(["profile", "email"].map(|scope| Scope::new(scope.to_owned())));
        // Some providers give groups only under a scope, and others refuse one that they don't list.
        if let Some(claim) = self.config.admission.needed_groups_claim() {
            let offered = metadata.scopes_supported().into_iter().flatten();
            request = request.add_scopes(offered.filter(|scope| scope.as_str() == claim).cloned());
        }
        // A browser doesn't send the part after `#`, so no proxy can log the code.
        let modes = metadata.response_modes_supported();
        if modes.is_none_or(|modes| modes.contains(&CoreResponseMode::Fragment)) {
            request = request.add_extra_param("response_mode", "fragment");
        }
        if afresh {
            request = request.add_prompt(match self.config.is_google() {
                true => CoreAuthPrompt::SelectAccount,
                false => CoreAuthPrompt::Login,
            });
        }
        let (url, state, _) = request.url();
        Ok(BegunSignIn { url: url.into(), redirect_uri, state: state.into_secret(), secret })
    }

    /// Gives the claims of an account that the host lets in.
    pub async fn finish(&self, answer: &SignInAnswer, redirect_uri: &str) -> Result<Claims, Fault> {
        if answer.state != derive("state", &answer.secret) {
            return Err(failed("this sign-in was begun in another browser: its state is wrong"));
        }
        let metadata = self.metadata().await?;
        let client = self.client(&metadata, CoreJsonWebKeySet::default(), redirect_uri)?;
        let tokens = self.exchange(&client, answer).await?;
        let id_token = tokens.id_token().and_then(|it| it.to_string().parse::<IdToken>().ok());
        let id_token = id_token.ok_or_else(|| failed("the provider gave no ID token"))?;

        let client =
            self.client(&metadata, self.keys(&metadata, &id_token).await?, redirect_uri)?;
        let (subject, signed) = self.verify(&client, id_token, &answer.secret)?;
        let user_info = self.user_info(&client, &tokens, &subject).await;
        let sources = [signed, user_info.clone().unwrap_or_default()];
        let claims = Claims { subject: subject.to_string(), sources };
        match self.config.admission.check(&claims, self.config.is_google()) {
            Ok(()) => Ok(claims),
            // What was missing may be in the user info that couldn't be read.
            Err(cause) => Err(user_info.err().unwrap_or(Fault::Refused(cause))),
        }
    }

    async fn metadata(&self) -> Discovered {
        let mut discovered = self.discovered.lock().await;
        if let Some((at, outcome)) = &*discovered
            && self.clock.monotonic_ms() < at + limits::DISCOVERY_KEPT_MS
        {
            return outcome.clone();
        }
        let outcome = self.fetch_metadata().await;
        *discovered = Some((self.clock.monotonic_ms(), outcome.clone()));
        outcome
    }

    /// The crate's own discovery would also fetch the keys, and refuse an issuer over its last slash.
    async fn fetch_metadata(&self) -> Discovered {
        let url = format!("{}{DISCOVERY_PATH}", self.config.issuer);
        let reply = self.transport.get(&url).await.map_err(unreachable)?;
        if !reply.status().is_success() {
            let status = reply.status();
            return Err(Fault::Unavailable(format!("{url} answers {status}: check --oidc-issuer")));
        }
        let metadata: CoreProviderMetadata = serde_json::from_slice(reply.body())
            .map_err(|error| Fault::Unavailable(format!("{url} can't be read: {error}")))?;
        let issuer = metadata.issuer().as_str();
        if issuer.trim_end_matches('/') != self.config.issuer {
            let cause =
                format!("the provider calls itself {issuer}, which --oidc-issuer must match");
            return Err(Fault::Unavailable(cause));
        }
        Ok(Arc::new(metadata))
    }

    fn client(
        &self,
        metadata: &CoreProviderMetadata,
        keys: CoreJsonWebKeySet,
        redirect_uri: &str,
    ) -> Result<Client, Fault> {
        let methods = metadata.token_endpoint_auth_methods_supported();
        let takes_basic =
            methods.is_none_or(|all| all.contains(&CoreClientAuthMethod::ClientSecretBasic));
        let client = CoreClient::from_provider_metadata(
            metadata.clone().set_jwks(keys),
            ClientId::new(self.config.client_id.clone()),
            Some(ClientSecret::new(self.config.client_secret.clone())),
        );
        Ok(client
            .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody })
            .set_redirect_uri(RedirectUrl::new(redirect_uri.to_owned()).map_err(failed)?))
    }

    async fn exchange(
        &self,
        client: &Client,
        answer: &SignInAnswer,
    ) -> Result<CoreTokenResponse, Fault> {
        let request = client
            .exchange_code(AuthorizationCode::new(answer.code.clone()))
            .map_err(|_| Fault::Unavailable("the provider names no token endpoint".to_owned()))?
            .set_pkce_verifier(PkceCodeVerifier::new(derive("verifier", &answer.secret)));
        // An error's description, or the body around it, could repeat the code or hold a token.
        request.request_async(&self.transport).await.map_err(|error| match error {
            RequestTokenError::Request(error) => unreachable(error),
            RequestTokenError::ServerResponse(reply) => match reply.error().as_ref() {
                kind @ ("invalid_client" | "unauthorized_client") => Fault::Unavailable(format!(
                    "the provider answers {kind}: check --oidc-client-id and --oidc-client-secret"
                )),
                kind => failed(format!("the provider refuses the code as {kind}: begin again")),
            },
            RequestTokenError::Parse(error, _) => unreadable("tokens", error.path()),
            RequestTokenError::Other(cause) => Fault::Unavailable(cause),
        })
    }

    /// They are fetched for each sign-in, so a new key works at once and a withdrawn one never does.
    /// Only someone with a real code gets this far.
    async fn keys(
        &self,
        metadata: &CoreProviderMetadata,
        id_token: &IdToken,
    ) -> Result<CoreJsonWebKeySet, Fault> {
        // Authentik with no signing key uses the client's secret, and publishes no list of keys.
        if id_token.signing_alg().is_ok_and(JwsSigningAlgorithm::uses_shared_secret) {
            return Ok(CoreJsonWebKeySet::default());
        }
        let keys = CoreJsonWebKeySet::fetch_async(metadata.jwks_uri(), &self.transport).await;
        keys.map_err(|error| match error {
            DiscoveryError::Request(error) => unreachable(error),
            other => unreadable("keys", other),
        })
    }

    /// Checks the token's signature, issuer, audience, expiry and nonce.
    fn verify(
        &self,
        client: &Client,
        id_token: IdToken,
        secret: &str,
    ) -> Result<(SubjectIdentifier, Value), Fault> {
        let verifier = client.id_token_verifier().set_other_audience_verifier_fn(|_| true);
        let claims = id_token.into_claims(&verifier, &Nonce::new(derive("nonce", secret)));
        let claims = claims.map_err(|error| {
            failed(format!("the ID token is refused: {:#}", anyhow::Error::new(error)))
        })?;
        // A token may name further audiences, if it says that it was issued to this client.
        let party = claims.authorized_party();
        if !party.map_or(claims.audiences().len() == 1, |it| **it == self.config.client_id) {
            return Err(failed(
                "the ID token is refused: it was issued to another of its audiences",
            ));
        }
        if !(1..=limits::SUBJECT_BYTES).contains(&claims.subject().len()) {
            return Err(failed("the ID token is refused: its subject is empty or too long"));
        }
        Ok((claims.subject().clone(), json!(claims)))
    }

    /// Many providers put names, addresses or groups only here. Null if there is no such endpoint.
    async fn user_info(
        &self,
        client: &Client,
        tokens: &CoreTokenResponse,
        subject: &SubjectIdentifier,
    ) -> Result<Value, Fault> {
        let Ok(request) = client.user_info(tokens.access_token().clone(), Some(subject.clone()))
        else {
            return Ok(Value::Null);
        };
        let claims: Result<UserInfoClaims<OtherClaims, CoreGenderClaim>, _> =
            request.request_async(&self.transport).await;
        claims.map(|claims| json!(claims)).map_err(|error| match error {
            UserInfoError::Request(error) => unreachable(error),
            other => unreadable("user info", other),
        })
    }
}

/// The state and the nonce appear in URLs, and give away neither the secret nor the verifier.
fn derive(purpose: &str, secret: &str) -> String {
    hex::encode(entropy::hash(&format!("minefield {purpose} {secret}")))
}

fn failed(cause: impl ToString) -> Fault {
    Fault::Failed(cause.to_string())
}

fn unreachable(error: io::Error) -> Fault {
    Fault::Unavailable(format!("the sign-in provider can't be reached: {error}"))
}

fn unreadable(what: &str, cause: impl std::fmt::Display) -> Fault {
    Fault::Unavailable(format!("the provider's {what} can't be read: {cause}"))
}

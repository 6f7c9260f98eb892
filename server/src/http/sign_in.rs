//! Signing in with the provider. The code and the secret travel only in bodies.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use minefield_protocol::{
    BegunSignIn, ErrorCode, FinishedSignIn, Refusal, SignInAnswer, SignInRequest,
};
use url::Url;

use super::App;
use super::extract::{Body, BodyOrDefault, Caller, bearer_token};
use super::problem::{ApiError, ApiResult};
use crate::base::addresses;
use crate::base::public_url::PublicUrl;
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::services::oidc;
use crate::services::oidc::{Fault, Provider, Visitor};

/// Begin to sign in
///
/// For the web client. It is 404 on a server with no provider, and 503 `sign_in_unavailable` while
/// the provider is down.
#[utoipa::path(post, path = "/sign-in", tag = "players", operation_id = "begin_sign_in",
    request_body = Option<SignInRequest>,
    responses((status = OK, description = "Where to go, and what to keep", body = BegunSignIn)))]
pub async fn begin(
    State(app): State<App>,
    client: ClientAddress,
    headers: HeaderMap,
    BodyOrDefault(SignInRequest { site, afresh }): BodyOrDefault<SignInRequest>,
) -> ApiResult<Json<BegunSignIn>> {
    let provider = provider(&app)?;
    client.spend(Budget::SignIns)?;
    let begun = provider.begin(redirect_uri(&app, &headers, site.as_deref()), afresh == Some(true));
    Ok(Json(begun.await.map_err(|fault| report(&app, fault))?))
}

/// Finish signing in
///
/// An account that is nobody's yet becomes the caller's, or with no token a new player's. An answer
/// that can't be trusted is 400 `sign_in_failed`, and an account that the server doesn't let in is
/// 403 `sign_in_refused`.
#[utoipa::path(post, path = "/sign-in/finish", tag = "players", operation_id = "finish_sign_in",
    security((), ("token" = [])), request_body = SignInAnswer,
    responses((status = OK, description = "The account's player", body = FinishedSignIn)))]
pub async fn finish(
    State(app): State<App>,
    client: ClientAddress,
    caller: Option<Caller>,
    headers: HeaderMap,
    Body(answer): Body<SignInAnswer>,
) -> ApiResult<Json<FinishedSignIn>> {
    let provider = provider(&app)?;
    client.spend(Budget::SignIns)?;
    let redirect_uri = redirect_uri(&app, &headers, answer.site.as_deref());
    let claims = provider.finish(&answer, &redirect_uri).await.map_err(|it| report(&app, it))?;
    let visitor = Visitor {
        address: &client,
        player: caller.as_ref().map(|Caller(player)| player).zip(bearer_token(&headers)),
        spare_name: &answer.name,
    };
    Ok(Json(oidc::arrive(&app.hub, &provider.config, app.config.access, &claims, visitor).await??))
}

fn provider(app: &App) -> ApiResult<&Provider> {
    let missing = || ApiError::new(ErrorCode::NotFound, "this server has no sign-in provider");
    app.provider.as_deref().ok_or_else(missing)
}

/// With no public URL, only the page knows which scheme and sub-path a proxy has given it. The
/// guard has checked its origin, and the provider refuses an address that the host didn't register.
fn redirect_uri(app: &App, headers: &HeaderMap, site: Option<&str>) -> String {
    let from_page = || {
        let origin = Url::parse(headers.get(header::ORIGIN)?.to_str().ok()?).ok()?;
        site?.parse::<PublicUrl>().ok().filter(|site| site.has_origin_of(&origin))
    };
    let site = app.config.public_url.clone().or_else(from_page).map(|url| url.to_string());
    oidc::redirect_uri(&site.unwrap_or_else(|| addresses::local_url(app.address)))
}

/// Most causes are a setting that only the host can put right, so the log has them too.
fn report(app: &App, fault: Fault) -> Refusal {
    let refusal = Refusal::from(fault);
    if app.address_limits.may_warn() {
        tracing::warn!(cause = refusal.message, "a sign-in failed");
    }
    refusal
}

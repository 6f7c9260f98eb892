//! A copy of a browser's token in a cookie, for when the browser has deleted the page's storage, as
//! Safari does after a week away. No other route reads the cookie, so it can't act for anyone.

use axum::Json;
use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use minefield_protocol::{Access, KeptPlayer, NewPlayer, Player, PlayerWithRole};

use super::App;
use super::extract::bearer_token;
use super::problem::ApiResult;
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::base::user_agent::UserAgent;
use crate::base::{entropy, limits};
use crate::services::accounts;
use crate::store::SignIn;

/// Keep your token in a cookie
///
/// For the web client. The cookie is `HttpOnly`, and is sent to this route alone. The kind of
/// browser is noted, for the list of your devices.
#[utoipa::path(put, path = "/browser/player", tag = "players", operation_id = "keep_player",
    security(("token" = [])),
    responses((status = OK, description = "The caller", body = PlayerWithRole)))]
pub async fn keep(
    State(app): State<App>,
    client: ClientAddress,
    caller: SignIn,
    headers: HeaderMap,
) -> ApiResult<impl IntoResponse> {
    note_browser(&app, &client, &caller, &headers).await;
    let SignIn { player, role, .. } = caller;
    let signed_in_as =
        accounts::signed_in_as(&app.hub, app.config.oidc.as_ref(), player.id).await?;
    let (name, token) = (cookie_name(&headers), bearer_token(&headers).unwrap_or_default());
    let is_https =
        headers.get(header::ORIGIN).is_some_and(|it| it.as_bytes().starts_with(b"https:"));
    // With no `Path`, it is for this route's folder, under whatever sub-path a proxy has added.
    let cookie = format!(
        "{name}={token}; Max-Age={}; HttpOnly; SameSite=Strict{}",
        limits::COOKIE_LIFE.as_secs(),
        if is_https { "; Secure" } else { "" }
    );
    Ok((
        [(header::SET_COOKIE, cookie)],
        Json(PlayerWithRole { id: player.id, name: player.name, role, signed_in_as }),
    ))
}

/// The cookie matters more than this, so a failure is left for the page's next call to make up.
async fn note_browser(app: &App, client: &ClientAddress, caller: &SignIn, headers: &HeaderMap) {
    let header = headers.get(header::USER_AGENT).and_then(|value| value.to_str().ok());
    let agent = UserAgent::read(header.unwrap_or_default());
    if agent != caller.agent
        && client.spend(Budget::Commands).is_ok()
        && let Err(error) = app.hub.store.describe_device(&caller.token_hash, &agent).await
    {
        tracing::debug!(%error, "couldn't note a device's browser");
    }
}

/// Get back the token in your cookie
#[utoipa::path(get, path = "/browser/player", tag = "players", operation_id = "restore_player",
    responses((status = OK, description = "The cookie's player, if any", body = KeptPlayer)))]
pub async fn restore(State(app): State<App>, headers: HeaderMap) -> ApiResult<Json<KeptPlayer>> {
    let access = Some(app.config.access).filter(|&access| access != Access::Open);
    let Some(token) = read_cookie(&headers) else {
        return Ok(Json(KeptPlayer { player: None, access }));
    };
    // A banned player comes back too, and is still banned.
    let found = app.hub.store.sign_in(&entropy::hash(token), app.hub.clock.now()).await?;
    let with_token = |Player { id, name }| NewPlayer { id, name, token: token.to_owned() };
    Ok(Json(KeptPlayer { player: found.map(|it| with_token(it.player)), access }))
}

/// Browsers share cookies among a host's ports, on which there may be different servers.
fn cookie_name(headers: &HeaderMap) -> String {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    match host.and_then(|host| host.port_u16()) {
        Some(port) => format!("minefield_{port}"),
        None => "minefield".to_owned(),
    }
}

fn read_cookie(headers: &HeaderMap) -> Option<&str> {
    let start = format!("{}=", cookie_name(headers));
    // As bytes, since another site's cookie on the same line may not be text.
    let lines = headers.get_all(header::COOKIE).iter();
    let mut cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    str::from_utf8(cookies.find_map(|it| it.trim_ascii().strip_prefix(start.as_bytes()))?).ok()
}

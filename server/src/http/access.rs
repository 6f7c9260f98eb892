//! Holds every route to its rule in [`crate::base::access`].

use axum::extract::{MatchedPath, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use axum::{Extension, RequestExt};
use minefield_protocol::{Access, ErrorCode, RoomId};

use super::App;
use super::extract::{Path, authenticate, bearer_token, find_room};
use super::problem::{ApiError, ApiResult};
use crate::base::access::{RouteRule, route_rule};
use crate::base::rate_limits::{ClientAddress, Queue};

/// A player who had to be identified is left in the request's extensions, as a `SignIn`.
pub async fn enforce(
    State(app): State<App>,
    Extension(client): Extension<ClientAddress>,
    path: MatchedPath,
    mut request: Request,
    next: Next,
) -> ApiResult<Response> {
    let rule = match *request.method() {
        // A browser's preflight carries no token, and learns nothing.
        Method::OPTIONS => Some(RouteRule::Anyone),
        Method::HEAD => route_rule("GET", path.as_str()),
        _ => route_rule(request.method().as_str(), path.as_str()),
    };
    let rule = rule.ok_or_else(|| {
        ApiError::new(ErrorCode::NotAllowed, "this route has no rule for who may use it")
    })?;
    if let Some(least_role) = rule.least_role(app.config.access) {
        // Public reads take turns for the database, and so must what comes before them.
        let _turn = match rule {
            RouteRule::Readers | RouteRule::RoomGuests | RouteRule::RoomViewers => {
                client.wait_in(Queue::Reads).await
            }
            _ => None,
        };
        match bearer_token(request.headers()).map(str::to_owned) {
            Some(token) => {
                let sign_in = authenticate(&app, &token).await?;
                if sign_in.role < least_role {
                    return Err(rule.refusal().into());
                }
                request.extensions_mut().insert(sign_in);
            }
            None if admits_strangers(&app, rule).await? => {}
            None if rule == RouteRule::RoomViewers
                && has_watch_link(&app, &client, &mut request).await? => {}
            None => return Err(rule.refusal().into()),
        }
    }
    Ok(next.run(request).await)
}

/// Whether someone with no token passes the rule just now.
pub async fn admits_strangers(app: &App, rule: RouteRule) -> ApiResult<bool> {
    Ok(rule.least_role(app.config.access).is_none()
        || (matches!(rule, RouteRule::RoomGuests | RouteRule::RoomViewers)
            && app.config.access == Access::Invite
            && app.hub.store.server_settings().await?.room_links_invite))
}

async fn has_watch_link(
    app: &App,
    client: &ClientAddress,
    request: &mut Request,
) -> ApiResult<bool> {
    let Path(link): Path<RoomId> = request.extract_parts_with_state(app).await?;
    match find_room(app, client, &link).await {
        Err(ApiError(refusal)) if refusal.code == ErrorCode::RoomNotFound => Ok(false),
        found => Ok(found?.watch_id == link),
    }
}

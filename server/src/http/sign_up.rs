//! Becoming a player, which on a private server takes an invite.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{Access, ErrorCode, NewPlayer, Player, RoomId, SignUp};

use super::App;
use super::analysis::{Analysis, failed};
use super::extract::Body;
use super::problem::{ApiError, ApiResult};
use crate::base::access::{dead_invite, invite_required, sign_in_required};
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::base::{entropy, limits, text};

/// Make a player
///
/// A live invite makes a member or an admin. Without one, an open server makes a guest, and a
/// private one refuses with 403 `invite_required`. One that requires sign-in refuses everyone,
/// with 403 `sign_in_required`.
#[utoipa::path(post, path = "/players", tag = "players", operation_id = "create_player",
    request_body = SignUp,
    responses((status = CREATED, description = "The player and their token", body = NewPlayer)))]
pub async fn create(
    State(app): State<App>,
    client: ClientAddress,
    Body(SignUp { name, invite, bot }): Body<SignUp>,
) -> ApiResult<(StatusCode, Json<NewPlayer>)> {
    if app.config.access == Access::Oidc {
        return Err(sign_in_required().into());
    }
    let id = if bot == Some(true) { entropy::bot_account_id() } else { entropy::player_id() };
    let player = Player { id, name: text::clean(&name, &limits::NAME)? };
    let (store, now) = (&app.hub.store, app.hub.clock.now());
    let live_code = match &invite {
        Some(code) => store.invite_role(code, now).await?.map(|_| code),
        None => None,
    };
    // Before the budget, so that strangers can't use up what those with invites need.
    if live_code.is_none() && app.config.access != Access::Open {
        check_room_link(&app, &client, invite.as_deref().ok_or_else(invite_required)?).await?;
    }
    app.hub.check_words(&player.name)?;
    client.spend(Budget::Players)?;
    let token = entropy::token();
    let token_hash = entropy::hash(&token);
    match live_code {
        // Someone else may have taken its last use meanwhile.
        Some(code) => {
            if !store.create_invited_player(&player, &token_hash, code, now).await? {
                return Err(dead_invite().into());
            }
        }
        None => store.create_player(&player, &token_hash, now).await?,
    }
    Ok((StatusCode::CREATED, Json(NewPlayer { id: player.id, name: player.name, token })))
}

/// Passes the play link of a room that isn't locked, if an admin lets those count as invites.
async fn check_room_link(app: &App, client: &ClientAddress, link: &str) -> ApiResult<()> {
    let (store, link) = (app.hub.store.clone(), RoomId(link.to_owned()));
    if !store.server_settings().await?.room_links_invite {
        return Err(dead_invite().into());
    }
    client.check_may_try_link()?;
    let Some(room) = store.find_room(&link).await?.filter(|room| room.id == link) else {
        client.count_wrong_link()?;
        return Err(dead_invite().into());
    };
    // From the log, as the live room may be on another node or out of memory.
    let job = async move {
        if store.current_log(room.key).await?.fold().map_err(|_| failed())?.setup.locked {
            let message = "this room is locked, so its link is no invite: ask its host";
            return Err(ApiError::new(ErrorCode::InviteRequired, message));
        }
        Ok(())
    };
    Analysis::charged_to(app, client.clone())?.run(job).await
}

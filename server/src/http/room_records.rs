//! Reading a room without joining it, and the rooms that a player can go back to.

use axum::Json;
use axum::extract::State;
use minefield_game::policies::Series;
use minefield_game::setup::RoomSetup;
use minefield_game::{Millis, evening};
use minefield_protocol::{Agenda, PastGame, RoomId, RoomRecord, TournamentId, VisitedRoomPage};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::App;
use super::analysis::{Analysis, failed};
use super::extract::{Caller, Path, Query, find_room};
use super::paging::{cut_page, page_size, read_cursor, write_cursor};
use super::problem::ApiResult;
use crate::base::data::{GivenNames, RoomKey};
use crate::base::limits;
use crate::base::rate_limits::ClientAddress;
use crate::room::check_entry;
use crate::services::clubs;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GamesQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    cursor: Option<i64>,
}

/// Get a room and its games
///
/// It answers whoever could join by the same link, and a `watch_id` never reveals `id`.
#[utoipa::path(get, path = "/rooms/{id}", tag = "rooms", operation_id = "get_room",
    security((), ("token" = [])),
    params(("id" = String, Path, description = "The room's `id`, or its `watch_id`"), GamesQuery),
    responses((status = OK, description = "The room", body = RoomRecord)))]
pub async fn room(
    State(app): State<App>,
    client: ClientAddress,
    caller: Option<Caller>,
    analysis: Analysis,
    Path(link): Path<RoomId>,
    Query(query): Query<GamesQuery>,
) -> ApiResult<Json<RoomRecord>> {
    let limit = page_size(query.limit)?;
    let address = find_room(&app, &client, &link).await?;
    let by_watch_link = address.id != link;
    let caller = caller.map(|Caller(player)| player.id);
    clubs::check_room(&app.hub.store, address.key, caller).await??;
    // From the log, as the live room may be on another node or out of memory.
    let job = async move {
        let store = &app.hub.store;
        let state = store.current_log(address.key).await?.fold().map_err(|_| failed())?;
        check_entry(&state.setup, caller, by_watch_link)?;
        let before = query.cursor.unwrap_or(i64::MAX);
        let mut games = store.games_in(address.key, before, limit + 1).await?;
        let next = cut_page(&mut games, limit, |(first_seq, _)| first_seq.to_string());
        let mut history: Vec<_> = games.into_iter().map(|(_, game)| game).collect();
        let mut bests = store.bests_in(address.key, limits::ROOM_BESTS).await?;
        let mut latest = store.outcomes_in(address.key, limits::EVENING_GAMES).await?;
        let given_names = store.given_names(address.key).await?;
        for game in [&mut history, &mut bests, &mut latest].into_iter().flatten() {
            name_as_in_room(game, &given_names, &state.setup);
        }
        Ok(Json(RoomRecord {
            id: (!by_watch_link).then_some(address.id),
            watch_id: address.watch_id,
            kind: state.setup.kind,
            name: given_names.room,
            settings: state.setup.settings(),
            locked: state.setup.locked,
            phase: state.running().map(|game| game.phase()),
            tournament: Series::of(&state.setup).map(|series| TournamentId(series.id())),
            games: history.iter().map(|past| past.game).collect(),
            history,
            next,
            evening: evening::of(&latest),
            bests,
        }))
    };
    analysis.run(job).await
}

/// A host replaces a name, or removes its player, so that the room doesn't show it.
fn name_as_in_room(game: &mut PastGame, given: &GivenNames, setup: &RoomSetup) {
    for winner in &mut game.winners {
        if setup.kicked.contains(&winner.id) {
            winner.name.clear();
        } else if let Some(name) = given.players.get(&winner.id) {
            winner.name.clone_from(name);
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct VisitsQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^(([0-9]{1,18}_){2}[0-9a-f]{32})?$")]
    cursor: Option<String>,
}

/// List your rooms
///
/// Those with a host that the caller has made or had a seat in, and wasn't removed from.
#[utoipa::path(get, path = "/players/me/rooms", tag = "rooms", operation_id = "list_my_rooms",
    security(("token" = [])), params(VisitsQuery),
    responses((status = OK, description = "A page of rooms", body = VisitedRoomPage)))]
pub async fn visited(
    State(app): State<App>,
    Caller(player): Caller,
    Query(query): Query<VisitsQuery>,
) -> ApiResult<Json<VisitedRoomPage>> {
    let limit = page_size(query.limit)?;
    let cursor = read_cursor(query.cursor.as_deref())?;
    let [at, room] = cursor.map_or([Millis::MAX; 2], |(place, _)| place);
    let mut rooms = app.hub.store.visited_rooms(player.id, (at, RoomKey(room)), limit + 1).await?;
    let next = cut_page(&mut rooms, limit, |(key, room)| {
        write_cursor([room.visited_at_ms, key.0], Uuid::nil())
    });
    Ok(Json(VisitedRoomPage { rooms: rooms.into_iter().map(|(_, room)| room).collect(), next }))
}

/// Get what waits for you
///
/// Your latest rooms, which of them have an unfinished game, and the tournaments that are planned
/// or under way in your clubs and rooms.
#[utoipa::path(get, path = "/players/me/agenda", tag = "rooms", operation_id = "get_agenda",
    security(("token" = [])),
    responses((status = OK, description = "Your agenda", body = Agenda)))]
pub async fn agenda(State(app): State<App>, Caller(player): Caller) -> ApiResult<Json<Agenda>> {
    Ok(Json(app.hub.store.agenda(player.id, app.hub.clock.now()).await?))
}

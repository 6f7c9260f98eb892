//! Every route and op, tried by every kind of caller under each `--access`. What each should get is
//! written here a second time, so that a change to the server's rules can't pass unnoticed.

use std::collections::BTreeSet;

use minefield::Access;
use reqwest::Method;
use serde_json::{Value, json};

use super::{refusal, start};
use crate::harness::{Api, Backend, Client, Player, TestServer, text, with};

/// Each rule's operations, by their ids.
const ROUTES: [(&str, &str); 7] = [
    (
        "anyone",
        "check_alive check_ready get_metrics get_openapi get_server get_settings check_origin
         create_player check_invite create_token restore_player open_socket
         begin_sign_in finish_sign_in",
    ),
    (
        "readers",
        "list_rooms get_tournament get_profile list_games get_today get_daily list_daily_times
         get_habits get_solo_bests get_solo_trend
         get_daily_histogram list_solo_times list_team_times list_pairs_times list_runs list_ratings get_game
         get_challenge get_ghost
         get_club list_club_tournaments get_league list_champions check_club_invite
         review_game get_game_odds export_game analyse_position import_board list_results get_picture",
    ),
    ("room_guests", "find_room_by_code get_room_code"),
    ("room_viewers", "get_room"),
    (
        "players",
        "create_club list_my_clubs change_club delete_club renew_club_invite join_club set_club_role
         remove_club_member create_club_room create_report get_achievements
         get_me rename_me delete_me get_my_data renew_recovery_code get_recovery_status keep_player
         add_club_webhook list_club_webhooks change_webhook delete_webhook test_webhook list_deliveries
         import_replay list_my_replays delete_replay
         get_learning finish_lesson next_puzzle next_mistake answer_puzzle
         accept_invite create_room find_quick_race create_attempt create_room_code delete_room_code
         add_pointer_path create_challenge attempt_challenge
         list_my_rooms get_agenda list_devices sign_out_others sign_out_device",
    ),
    ("moderators", "find_players rename_player mute_player unmute_player get_figures list_open_rooms close_room
         find_results get_evidence remove_result clear_result list_reports uphold_report
         dismiss_report remove_message"),
    (
        "admins",
        "create_invite list_invites withdraw_invite ban_player unban_player set_role change_settings
         add_server_webhook list_server_webhooks
         get_blocked_words set_blocked_words list_audit_entries",
    ),
];

const CALLERS: [&str; 6] = ["stranger", "guest", "member", "banned", "moderator", "admin"];
/// Each `--access`, and whether room links count as invites.
const SERVERS: [(Access, bool); 4] =
    [(Access::Open, false), (Access::Invite, false), (Access::Invite, true), (Access::Oidc, true)];
const NOBODY: &str = "00000000-0000-4000-8000-000000000000";

async fn server_with(access: Access, room_links: bool) -> (TestServer, Player) {
    let (server, admin) = start(Backend::Sqlite, access).await;
    server.let_room_links_invite(&admin, room_links).await;
    (server, admin)
}

async fn new_caller(api: &Api, admin: &Player, kind: &str) -> Option<Player> {
    match kind {
        "stranger" => None,
        // A ban outweighs any role.
        "banned" => {
            let player = api.with_role(admin, kind, "admin").await;
            assert_eq!(api.ban(admin, &player).await.status, 200);
            Some(player)
        }
        role => Some(api.with_role(admin, kind, role).await),
    }
}

/// The document's operations with their methods and paths, or the first that states no rule.
pub fn operations(document: &Value) -> Result<Vec<(Method, &str, &Value)>, String> {
    let mut all = Vec::new();
    for (path, item) in document["paths"].as_object().unwrap() {
        for (method, operation) in item.as_object().unwrap() {
            if !operation["x-access"].is_string() {
                return Err(format!("{method} {path} has no rule in base/access.rs"));
            }
            all.push((method.to_uppercase().parse().unwrap(), path.as_str(), operation));
        }
    }
    Ok(all)
}

#[tokio::test]
async fn a_route_that_states_no_rule_fails_the_check() {
    let mut document = TestServer::start().await.read("openapi.json", None).await;
    document["paths"]["/api/v1/new"] = json!({"get": {"operationId": "new"}});
    assert_eq!(operations(&document).unwrap_err(), "get /api/v1/new has no rule in base/access.rs");
}

#[tokio::test]
async fn every_route_admits_exactly_those_whom_its_rule_names() {
    for (access, room_links) in SERVERS {
        let (server, admin) = server_with(access, room_links).await;
        let document = server.read("openapi.json", None).await;
        let mut operations = operations(&document).unwrap();
        let listed = ROUTES.iter().flat_map(|(_, ids)| ids.split_whitespace());
        let served = operations.iter().map(|(.., it)| it["operationId"].as_str().unwrap());
        assert_eq!(BTreeSet::from_iter(served), BTreeSet::from_iter(listed));
        // It takes the caller's token with it.
        operations.sort_by_key(|(.., operation)| operation["operationId"] == "delete_me");

        for kind in CALLERS {
            let caller = new_caller(&server, &admin, kind).await;
            for (method, path, operation) in &operations {
                let id = text(&operation["operationId"]);
                let has_it = |ids: &str| ids.split_whitespace().any(|listed| listed == id);
                let rule = ROUTES.iter().find(|(_, ids)| has_it(ids)).unwrap().0;
                assert_eq!(operation["x-access"], rule, "{id}");

                let path = path.replace("{id}", NOBODY).replace("{date}", "today");
                let path = path.replace("{player}", NOBODY).replace("{game}", NOBODY);
                let path = path.replace("{code}", "KXRT5B") + "?step=0&level=beginner";
                let path = if id == "export_game" { path + "&format=evf" } else { path };
                let request = server.request(method.clone(), &path, caller.as_ref());
                let reply = server.send(request.json(&json!({}))).await;
                let case = format!("{kind}, {id}, {access:?}, {room_links}: {}", reply.text);
                let is_public = rule == "anyone"
                    || (access == Access::Open
                        && matches!(rule, "readers" | "room_guests" | "room_viewers"));
                let expected = match (kind, rule) {
                    // A public route that takes a token checks it.
                    ("banned", _) if is_public && operation["security"].is_null() => None,
                    ("banned", _) => Some((403, "banned")),
                    _ if is_public => None,
                    ("stranger", "room_guests" | "room_viewers")
                        if room_links && access == Access::Invite =>
                    {
                        None
                    }
                    // Everyone here has signed in, which takes the place of a code.
                    ("guest" | "member" | "moderator" | "admin", _)
                        if access == Access::Oidc && id == "renew_recovery_code" =>
                    {
                        Some((403, "sign_in_required"))
                    }
                    ("admin", _) | ("moderator", "moderators") => None,
                    (_, "moderators" | "admins") => Some((403, "not_allowed")),
                    ("stranger", _) => Some((401, "bad_token")),
                    _ => None,
                };
                let refused =
                    Some(refusal(&reply)).filter(|(status, _)| matches!(status, 401 | 403));
                assert_eq!(refused, expected, "{case}");
                assert!(reply.status < 500, "{case}");
            }
        }
    }
}

/// Each rule's ops.
const OPS: [(&str, &str); 5] = [
    ("viewers", "join sync echo follow"),
    ("talkers", "chat"),
    (
        "seated",
        "reveal chord flag question clear resign hint undo undo_seen give_up ready team cursor ping
         bomb pause",
    ),
    (
        "host",
        "start end configure shuffle_teams reset_scores end_tournament end_run add_bot kick lock
         lock_watching hand_over rename_room rename_player mute delete_message presenter",
    ),
    ("entrants", "stand sit"),
];

/// Sends every op, and checks that the socket may send those of the `allowed` rules and no others.
async fn try_ops(client: &mut Client, allowed: &[&str], target: &Player, case: &str) {
    let fields = json!({"r": 0, "c": 0, "n": 1, "seen": 1, "seats": [], "ready": true, "text": "hi",
        "settings": {"mode": "coop"}, "strength": "novice", "locked": false, "muted": false,
        "paused": false});
    for (rule, ops) in OPS {
        for op in ops.split_whitespace() {
            let mut message = with(fields.clone(), json!({"op": op}));
            if rule == "host" {
                // The host gets as far as hearing that there is no such player.
                message["player"] =
                    json!(if allowed.contains(&rule) { NOBODY } else { &target.id });
            }
            client.send(message).await;
            if op == "echo" {
                client.expect("echo").await;
            }
            let events = client.drain().await;
            let error = events.iter().find(|event| event["ev"] == "error");
            let code = error.map_or(String::new(), |error| text(&error["code"]));
            let refused_as = match rule {
                "talkers" => "not_allowed",
                "host" => "not_host",
                _ => "not_seated",
            };
            assert_ne!(code, "bad_message", "{op}");
            assert_eq!(code != refused_as, allowed.contains(&rule), "{op} by {case}: {error:?}");
        }
    }
}

#[tokio::test]
async fn every_op_is_for_those_whom_its_rule_names_whatever_their_role_on_the_server() {
    for (access, room_links) in SERVERS {
        let (server, admin) = server_with(access, room_links).await;
        for kind in CALLERS {
            let case = format!("{kind}, {access:?}, {room_links}");
            let room = server.room(&admin, json!({"mode": "coop"})).await;
            let mut host = server.play(&room, &admin).await;

            // The refusal of an unknown op lists those that the server knows.
            host.send(json!({"op": "?"})).await;
            let known = text(&host.expect("error").await["message"]);
            let listed = OPS.iter().flat_map(|(_, ops)| ops.split_whitespace());
            let known = known.split('`').skip(3).step_by(2);
            assert_eq!(BTreeSet::from_iter(known), BTreeSet::from_iter(listed));

            let caller = new_caller(&server, &admin, kind).await;
            let token = caller.as_ref().map(|player| &player.token);
            let join = json!({"token": token, "watch": token.is_none()});
            for (link, is_play_link) in [(&room.watch_id, false), (&room.id, true)] {
                let is_shut = is_play_link && access == Access::Invite && !room_links;
                let outcome: Result<&[&str], &str> = match kind {
                    "banned" => Err("banned"),
                    "stranger" if is_shut => Err("invite_required"),
                    "stranger" if is_play_link && access == Access::Oidc => Err("sign_in_required"),
                    "stranger" => Ok(&["viewers"]),
                    _ if is_play_link => Ok(&["viewers", "talkers", "entrants", "seated"]),
                    _ => Ok(&["viewers", "talkers"]),
                };
                match outcome {
                    Ok(allowed) => {
                        let mut client = server.join(link, join.clone()).await;
                        try_ops(&mut client, allowed, &admin, &case).await;
                    }
                    Err(reason) => {
                        let mut client = server.connect(link).await;
                        client.send(with(join.clone(), json!({"op": "join"}))).await;
                        assert_eq!(client.until_closed().await, (1008, reason.into()), "{case}");
                        assert_eq!(client.events.len(), 1, "{case}");
                    }
                }
            }
            if let Some(player) = caller.filter(|_| kind != "banned") {
                let own = server.room(&player, json!({"mode": "coop"})).await;
                let mut client = server.play(&own, &player).await;
                try_ops(&mut client, &OPS.map(|(rule, _)| rule), &player, &case).await;
            }
        }
    }
}

//! Every route of a club, tried by every kind of caller, in a private club and a public one.

use std::collections::BTreeSet;

use minefield::Access;
use reqwest::Method;
use serde_json::json;

use super::{refusal, start};
use crate::harness::{Backend, text};
use crate::webhooks::Receiver;

/// In rising order. The server's admin is one more outsider.
const CALLERS: [&str; 6] = ["stranger", "outsider", "admin", "member", "deputy", "owner"];

/// Each request, and the least caller who may make it. A `reader` is a member, or anyone if the
/// club is public. Other names in braces are a second player of that role.
const REQUESTS: [(&str, &str); 26] = [
    ("GET clubs/{id}", "reader"),
    ("GET clubs/{id}/league", "reader"),
    ("GET clubs/{id}/league?format=csv", "reader"),
    ("GET clubs/{id}/champions", "reader"),
    ("GET clubs/{id}/tournaments", "reader"),
    ("GET leaderboards/solo?club={id}", "reader"),
    ("GET leaderboards/solo?club={id}&format=csv&all=true", "reader"),
    ("GET leaderboards/teams?club={id}", "reader"),
    ("GET leaderboards/pairs?club={id}", "reader"),
    ("GET leaderboards/runs?club={id}", "reader"),
    ("GET leaderboards/ratings?club={id}", "reader"),
    ("GET daily/today/leaderboard?club={id}", "reader"),
    ("GET tournaments/{for_members}", "member"),
    ("POST clubs/{id}/invite/check", "stranger"),
    ("POST clubs/{id}/rooms", "member"),
    ("GET clubs/{id}/webhooks", "deputy"),
    ("POST clubs/{id}/webhooks", "deputy"),
    ("PATCH clubs/{id}", "owner"),
    ("PUT clubs/{id}/members/{member}", "owner"),
    ("DELETE clubs/{id}/members/{member}", "deputy"),
    ("DELETE clubs/{id}/members/{deputy}", "owner"),
    ("PUT clubs/{id}/members/{owner}", "nobody"),
    ("DELETE clubs/{id}/members/{owner}", "nobody"),
    ("POST clubs/{id}/members", "outsider"),
    ("POST clubs/{id}/invite", "deputy"),
    ("DELETE clubs/{id}", "owner"),
];

#[tokio::test]
async fn every_route_of_a_club_admits_exactly_those_whom_its_rule_names() {
    let (server, admin) = start(Backend::Sqlite, Access::Open).await;
    let receiver = Receiver::start().await;
    let (member, deputy) = (server.player("Member").await, server.player("Deputy").await);
    let rank = |kind: &str| CALLERS.iter().position(|&it| it == kind).unwrap_or(CALLERS.len());
    for (public, kind) in [false, true].into_iter().flat_map(|it| CALLERS.map(|kind| (it, kind))) {
        let (owner, someone) = (server.player("Owner").await, server.player(kind).await);
        let club = server.club(&owner, &[&member, &deputy]).await;
        club.set_role(&server, &owner, &deputy, "deputy").await;
        club.set_public(&server, &owner, public).await;
        let settings = json!({"mode": "race", "tournament": {"rounds": [{}]}});
        let plan = json!({"settings": settings, "members_only": true});
        let room = club.call(&server, (Method::POST, "/rooms"), Some(&owner), plan.clone()).await;
        let caller = match kind {
            "stranger" => None,
            "outsider" => Some(&someone),
            "admin" => Some(&admin),
            "owner" => Some(&owner),
            role => {
                club.join(&server, &someone).await;
                club.set_role(&server, &owner, &someone, role).await;
                Some(&someone)
            }
        };

        let mut is_member = rank(kind) >= rank("member");
        for (request, least) in REQUESTS {
            let (method, template) = request.split_once(' ').unwrap();
            let path = (template.replace("{id}", &club.id).replace("{owner}", &owner.id))
                .replace("{member}", &member.id)
                .replace("{deputy}", &deputy.id)
                .replace("{for_members}", &text(&room.json["tournament"]));
            let body = match method {
                "PATCH" => json!({"name": "Renamed"}),
                "PUT" => json!({"role": "member"}),
                _ if template.ends_with("/rooms") => plan.clone(),
                _ if template.ends_with("/webhooks") => json!({"url": receiver.url}),
                _ => json!({"invite": club.invite}),
            };
            let sent = server.request(method.parse().unwrap(), &format!("/api/v1/{path}"), caller);
            let reply = server.send(sent.json(&body)).await;
            let least = match least {
                "reader" if public => "stranger",
                "reader" => "member",
                least => least,
            };
            let expected = match kind {
                _ if rank(kind) >= rank(least) => None,
                "stranger" if method != "GET" || path.ends_with("/webhooks") => {
                    Some((401, "bad_token"))
                }
                _ if is_member => Some((403, "not_allowed")),
                _ => Some((403, "members_only")),
            };
            let refused = Some(refusal(&reply)).filter(|(status, _)| *status >= 300);
            assert_eq!(refused, expected, "{request} by {kind}, public: {public}");
            is_member |= request == "POST clubs/{id}/members" && refused.is_none();
        }
    }
}

#[tokio::test]
async fn those_requests_reach_every_route_that_concerns_a_club() {
    let (server, _) = start(Backend::Sqlite, Access::Open).await;
    let document = server.read("openapi.json", None).await;
    // Whatever stands in braces is the same here.
    let shape = |route: &str| {
        let parts = route.split('?').next().unwrap().split('/');
        let is_open = |part: &str| part.starts_with('{') || part == "today";
        Vec::from_iter(parts.map(|part| if is_open(part) { "*" } else { part })).join("/")
    };
    let tried = BTreeSet::from(REQUESTS.map(|(request, _)| shape(request)));
    for (method, path, operation) in super::rules::operations(&document).unwrap() {
        let path = path.trim_start_matches("/api/v1/");
        let mut parameters = operation["parameters"].as_array().into_iter().flatten();
        if path.starts_with("clubs/") || parameters.any(|it| it["name"] == "club") {
            let route = shape(&format!("{method} {path}"));
            assert!(tried.contains(&route), "add {route} to REQUESTS");
        }
    }
}

//! The embedded client and the status routes.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Api, Player, Reply, Room, TestServer, text};

/// The pages, and every route that the OpenAPI document has for reading, as someone would ask for
/// them who knows a room, its game and a player.
pub async fn reads(api: &Api, room: &Room, game: &str, player: &Player) -> Vec<String> {
    let document = api.get("/api/v1/openapi.json", None).await.json;
    let mut paths =
        vec!["/".to_owned(), format!("/r/{}", room.id), format!("/r/{}", room.watch_id)];
    paths.push(format!("/g/{game}"));

    let routes = document["paths"].as_object().unwrap();
    for (route, item) in routes.iter().filter(|(_, item)| item["get"].is_object()) {
        let mut plain = vec![format!("{route}?")];
        let mut variants = plain.clone();
        for parameter in item["get"]["parameters"].as_array().into_iter().flatten() {
            let name = text(&parameter["name"]);
            let values = match (&*name, route.split('/').nth(3)) {
                ("id", Some("games" | "admin")) | ("game", _) => vec![game.to_owned()],
                ("id", Some("players")) => vec![player.id.clone()],
                // A watch link is refused here.
                ("id", Some("rooms")) if route.ends_with("/code") => vec![room.id.clone()],
                ("id", Some("rooms")) => vec![room.id.clone(), room.watch_id.clone()],
                // None of these has a game's id.
                ("id", Some("tournaments" | "clubs" | "challenges" | "webhooks")) => {
                    vec![game.to_owned()]
                }
                ("page", _) => vec![format!("g/{game}"), format!("r/{}", room.id), "daily".into()],
                ("code", _) => vec!["KXRT5B".to_owned()],
                ("date", _) => vec!["today".to_owned()],
                ("seat" | "step", _) => vec!["0".to_owned(), "1".to_owned()],
                _ => listed_values(&document, &parameter["schema"]),
            };
            let is_required = parameter["required"] == true;
            assert!(!is_required || !values.is_empty(), "give {route} a value for {name} here");

            let fill = |variant: &String, value: &String| match parameter["in"] == "path" {
                true => variant.replace(&format!("{{{name}}}"), value),
                false => format!("{variant}{name}={value}&"),
            };
            let filled = |paths: &[String]| -> Vec<String> {
                paths.iter().flat_map(|path| values.iter().map(|it| fill(path, it))).collect()
            };
            // Filters are tried one at a time, and each of those in every format.
            if is_required {
                (plain, variants) = (filled(&plain), filled(&variants));
            } else {
                variants.extend(filled(if name == "format" { &variants } else { &plain }));
            }
        }
        paths.extend(variants.iter().map(|path| path.trim_end_matches(['?', '&']).to_owned()));
    }
    assert!(paths.contains(&format!("/api/v1/games/{game}/export?format=evf&seat=1")), "{paths:?}");
    paths
}

/// The values of an enum, and none for any other schema.
fn listed_values(document: &Value, schema: &Value) -> Vec<String> {
    let schema = match schema["$ref"].as_str() {
        Some(reference) => document.pointer(reference.trim_start_matches('#')).unwrap(),
        None => schema,
    };
    schema["enum"].as_array().into_iter().flatten().map(text).collect()
}

/// Gets one of [`reads`], and checks that it got as far as it should: a reply that was refused for
/// another reason would hide no secret. The game's own routes must answer `game_status`.
pub async fn read(api: &Api, path: &str, by: Option<&Player>, game_status: u16) -> Reply {
    let expected = match path {
        _ if path.starts_with("/api/v1/games/") => game_status,
        _ if path.starts_with("/api/v1/picture?page=g/") && game_status == 404 => 404,
        _ if path.starts_with("/api/v1/players/me") && by.is_none() => 401,
        _ if path.starts_with("/api/v1/admin/") || path.starts_with("/api/v1/invites") => 403,
        _ if path.contains("/webhooks") && by.is_none() => 401,
        _ if path.starts_with("/api/v1/webhooks/") => 404,
        _ if path.starts_with("/api/v1/tournaments/") || path.starts_with("/api/v1/codes/") => 404,
        _ if path.starts_with("/api/v1/clubs/") || path.starts_with("/api/v1/challenges/") => 404,
        // This is no WebSocket handshake.
        _ if path.ends_with("/ws") => 400,
        _ => 200,
    };
    let reply = api.get(path, by).await;
    assert_eq!(reply.status, expected, "{path}: {}", reply.text);
    reply
}

#[tokio::test]
async fn the_page_finds_its_assets_from_any_depth() {
    let server = TestServer::start().await;
    for (path, base) in [("/", "./"), ("/r/abc", "./../")] {
        let page = server.get(path, None).await;
        assert!(page.text.contains(&format!("<base href=\"{base}\"")), "{}", page.text);
        assert_eq!(page.headers["cache-control"], "no-cache");
    }
}

#[tokio::test]
async fn assets_are_precompressed_and_cached_for_good_under_their_build() {
    let server = TestServer::start().await;
    let build = text(&server.get("/api/v1/server", None).await.json["build"]);
    let (_, _, [ada]) = server.table(json!({"mode": "coop"})).await;
    assert_eq!(ada.events[0]["build"], build);

    let script = format!("/assets/{build}/app.js");
    assert!(server.get("/", None).await.text.contains(&script[1..]));
    let plain = server.get(&script, None).await;
    assert!(!plain.headers.contains_key("content-encoding"));
    let packed = server
        .send(server.request(Method::GET, &script, None).header("accept-encoding", "br, gzip"))
        .await;
    assert_eq!(packed.headers["content-encoding"], "gzip");
    assert_eq!(packed.headers["cache-control"], "public, max-age=31536000, immutable");
    assert_eq!(
        server.get("/assets/older/app.css", None).await.headers["cache-control"],
        "no-store"
    );
    let moved = server.request(Method::GET, "/assets/older/app.js", None).send().await.unwrap();
    assert_eq!(moved.url().path(), script);
    assert_eq!(server.get(&format!("/assets/{build}/first-game.js"), None).await.status, 200);
    assert_eq!(server.get("/assets/older/first-game.js", None).await.status, 404);
    assert_eq!(server.get(&format!("/assets/{build}/none.js"), None).await.status, 404);
}

//! Rooms and tournaments that belong to a club.

use reqwest::Method;
use serde_json::{Value, json};

use super::{lines, players};
use crate::harness::{Api, Backend, START_MS, TestServer, text, wait_until, with};
use crate::race::{go, open_cells};
use crate::tournaments::of_rounds;

on_both_databases!(
    open_rooms_are_listed_for_members_and_for_nobody_else,
    a_room_for_members_refuses_others_and_puts_out_whoever_leaves,
    games_in_a_room_for_members_are_not_public_even_if_its_settings_are,
    tournaments_are_listed_from_their_plan_until_after_their_room_has_gone,
);

const DAY: i64 = 24 * 3_600_000;

async fn refusal(api: &Api, link: &str, join: Value) -> String {
    let mut client = api.connect(link).await;
    client.send(with(join, json!({"op": "join"}))).await;
    client.until_closed().await.1
}

async fn open_rooms_are_listed_for_members_and_for_nobody_else(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, out] = players(&server, ["Ada", "Out"]).await;
    let club = server.club(&ada, &[]).await;
    club.set_public(&server, &ada, true).await;
    let mut sockets = Vec::new();
    for (name, public, members_only) in
        [("Plain", false, false), ("Open", true, false), ("Ours", true, true)]
    {
        let settings = json!({"mode": "coop", "name": name, "public": public});
        let room = club.room(&server, &ada, settings, members_only).await;
        sockets.push(server.play(&room, if members_only { &ada } else { &out }).await);
    }
    club.room(&server, &ada, json!({"mode": "coop", "name": "Empty"}), false).await;

    let rooms = async |by| server.read(&club.path(""), Some(by)).await["rooms"].take();
    wait_until("three listings", async || rooms(&ada).await[2].is_object()).await;
    let listed = lines(&rooms(&ada).await, &["name", "players", "members_only"]);
    assert_eq!(listed, ["Ours 1 true", "Open 1 false", "Plain 1 false"]);
    assert_eq!(rooms(&out).await, json!([]));
    let public = async || lines(&server.read("rooms", None).await["rooms"], &["name"]);
    assert_eq!(public().await, ["Open"]);
    club.call(&server, (Method::DELETE, ""), Some(&ada), json!({})).await;
    assert_eq!(public().await, ["Ours", "Open"], "a room that isn't public stays unlisted");
}

async fn a_room_for_members_refuses_others_and_puts_out_whoever_leaves(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo, out] = players(&server, ["Ada", "Bo", "Out"]).await;
    let club = server.club(&ada, &[&bo]).await;
    let ours = club.room(&server, &ada, json!({"mode": "coop"}), true).await;
    let plain = club.room(&server, &ada, json!({"mode": "coop"}), false).await;
    let server = server.restart().await;
    for link in [&ours.id, &ours.watch_id] {
        for join in [
            json!({"watch": true}),
            json!({"token": out.token}),
            json!({"token": out.token, "watch": true, "incognito": true}),
            json!({"token": "unknown", "watch": true, "incognito": true}),
        ] {
            assert_eq!(refusal(&server, link, join).await, "members_only");
        }
    }
    let mut presenter =
        server.join(&ours.watch_id, json!({"token": bo.token, "incognito": true})).await;
    assert_eq!(presenter.events[0]["player"], json!(null));

    let mut host = server.play(&ours, &ada).await;
    let (mut here, mut elsewhere) = (server.play(&ours, &bo).await, server.play(&plain, &bo).await);
    host.until_room(|room| room["seats"][1]["seated"] == true).await;
    club.remove(&server, &ada, &bo).await;
    for socket in [&mut here, &mut presenter] {
        assert_eq!(socket.until_closed().await, (1008, "members_only".into()));
    }
    host.until_room(|room| room["seats"][1]["seated"] != true).await;
    elsewhere.tell(json!({"op": "chat", "text": "still here"})).await;
    assert_eq!(refusal(&server, &ours.id, json!({"token": bo.token})).await, "members_only");

    club.join(&server, &bo).await;
    assert_eq!(server.play(&ours, &bo).await.events[0]["seat"], 1);
}

async fn games_in_a_room_for_members_are_not_public_even_if_its_settings_are(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada] = players(&server, ["Ada"]).await;
    let club = server.club(&ada, &[]).await;
    let mut games = Vec::new();
    // The second is slower, so it isn't shown for standing on a leaderboard.
    for (members_only, ms) in [(false, 20_000), (true, 30_000)] {
        let settings = json!({"mode": "coop", "no_guess": true, "public": true});
        let room = club.room(&server, &ada, settings, members_only).await;
        games.push(server.win(&mut server.play(&room, &ada).await, &mut [], ms).await);
    }

    let listed = async |path: &str, by| lines(&server.read(path, by).await["games"], &["game"]);
    let history = format!("players/{}/games", ada.id);
    assert_eq!(listed("results", None).await, games[..1]);
    assert_eq!(listed(&history, None).await, games[..1]);
    assert_eq!(listed(&history, Some(&ada)).await.len(), 2);
}

async fn tournaments_are_listed_from_their_plan_until_after_their_room_has_gone(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo] = players(&server, ["Ada", "Bo"]).await;
    let club = server.club(&ada, &[&bo]).await;
    club.set_public(&server, &ada, true).await;
    let room = club.room(&server, &ada, of_rounds(json!([{}])), true).await;
    let (mut host, mut guest) = (server.play(&room, &ada).await, server.play(&room, &bo).await);
    go(&server, &mut [&mut host, &mut guest]).await;
    for racer in [&mut host, &mut guest] {
        server.advance(1_000);
        open_cells(racer, 0..4).await;
    }
    host.drain().await;
    server.advance(1_000);
    let plan = json!({"name": "Next", "rounds": [{}, {}], "starts_at_ms": START_MS + DAY});
    let next = club.room(&server, &bo, json!({"mode": "race", "tournament": plan}), false).await;

    let list =
        async |query: &str, by| server.read(&club.path(&format!("/tournaments?{query}")), by).await;
    let fields = ["name", "rounds_played", "is_over", "room"];
    let first = list("limit=1", Some(&ada)).await;
    assert_eq!(lines(&first["tournaments"], &fields), [format!("Next 0 false {}", next.id)]);
    assert_eq!(first["tournaments"][0]["starts_at_ms"], START_MS + DAY);
    let second = list(&format!("cursor={}", text(&first["next"])), Some(&ada)).await;
    assert_eq!(lines(&second["tournaments"], &fields), ["Friday 1 true null"]);
    assert_eq!(lines(&list("", None).await["tournaments"], &fields), ["Next 0 false null"]);

    server.until_rooms_leave_memory(&mut [&mut host, &mut guest]).await;
    server.advance(32 * DAY);
    server.eventually("SELECT 1 - count(*) FROM rooms").await;
    assert_eq!(list("", Some(&ada)).await, second);
    assert_eq!(server.database.number("SELECT count(*) FROM club_rooms").await, 1);
    let results = format!("/api/v1/tournaments/{}", text(&second["tournaments"][0]["id"]));
    assert_eq!(server.get(&results, None).await.json["code"], "members_only");
    assert_eq!(server.get(&results, Some(&bo)).await.json["finished"], true);
}

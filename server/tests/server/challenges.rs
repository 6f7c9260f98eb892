//! Playing a solo game's board against its ghost.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Api, Backend, Client, Player, Room, TestServer, drawn, text, with};

/// The first column opens 9 of the 12 safe cells, and each of the last takes a click.
const BOARD: [&str; 3] = ["...*.", "...*.", "...*."];

on_both_databases!(a_challenger_plays_the_ghosts_board_unranked_and_then_gets_its_game);

impl Api {
    /// Makes a challenge of a game, and gives its id.
    pub async fn challenge(&self, game: &str, by: &Player) -> String {
        let reply =
            self.post(&format!("/api/v1/games/{game}/challenge"), Some(by), json!({})).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
        text(&reply.json["id"])
    }

    /// Joins a new room of a challenge, and starts its game.
    pub async fn take_up(&self, challenge: &str, by: &Player) -> (Room, Client) {
        let path = format!("/api/v1/challenges/{challenge}/attempts");
        let reply = self.post(&path, Some(by), json!({})).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        let id = text(&reply.json["room"]);
        let mut client = self.join(&id, json!({"token": by.token})).await;
        client.start().await;
        (Room { id, watch_id: text(&client.room["watch_id"]) }, client)
    }
}

async fn a_challenger_plays_the_ghosts_board_unranked_and_then_gets_its_game(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let game = server.win_alone(&ada, json!({"no_guess": true}), 9_000).await;
    let id = server.challenge(&game, &ada).await;
    assert_eq!(server.challenge(&game, &bo).await, id, "a game has one link");
    let told = server.read(&format!("challenges/{id}"), None).await;
    assert_eq!((&told["name"], &told["ms"]), (&json!("Ada"), &json!(9_000)));
    assert_eq!((&told["start"], &told["settings"]["level"]), (&json!([4, 4]), &json!("beginner")));
    let page = format!("challenge/{id}");
    assert_eq!(server.preview(&page, "title").await, "Can you beat Ada's 9.000 s on Beginner?");

    let (room, mut client) = server.take_up(&id, &bo).await;
    assert_eq!(
        (&client.room["kind"], &client.room["challenge"]),
        (&json!("challenge"), &json!(id))
    );
    // The clock waits for the first click, also across a restart.
    server.advance(5_000);
    client.drain().await;
    let server = server.restart().await;
    let mut client = server.play(&room, &bo).await;
    assert_eq!(client.room["challenge"], id);
    client.play("reveal", 4, 4).await;
    server.advance(7_000);
    client.solve().await;

    let own = server.read(&format!("games/{}", client.game_id()), None).await;
    assert_eq!(
        (&own["result"], &own["ms"], &own["challenge"]),
        (&json!("won"), &json!(7_000), &json!(id))
    );
    let ghost = server.read(&format!("games/{}/ghost", client.game_id()), None).await;
    assert_eq!(ghost, server.read(&format!("games/{game}"), None).await);
    assert_eq!(own["layout"], ghost["layout"]);
    assert_eq!(server.column("leaderboards/solo?no_guess=true", "name").await, json!(["Ada"]));
    assert_eq!(server.get(&format!("/api/v1/games/{game}/ghost"), None).await.status, 404);

    // Another try hides nothing, so the first can go back as a challenge meanwhile.
    let first_try = client.game_id();
    client.start().await;
    let back = server.challenge(&first_try, &bo).await;
    assert_eq!(server.read(&format!("challenges/{back}"), None).await["name"], "Bo");

    server.send(server.request(Method::DELETE, "/api/v1/players/me", Some(&ada))).await;
    assert_eq!(server.read(&format!("challenges/{id}"), None).await["name"], "");
    assert_eq!(server.preview(&page, "title").await, "A challenge on Minefield");
}

#[tokio::test]
async fn the_pace_is_when_each_twentieth_was_first_open_as_far_as_the_ghost_came() {
    let server = TestServer::start().await;
    let settings = with(drawn("coop", &BOARD), json!({"lives": 2, "assisted": true}));
    let (_, [ada], [mut client]) = server.table(settings).await;
    client.start().await;
    // A mine is no place for a challenger to begin.
    for (wait_ms, r, c) in [(0, 0, 3), (100, 1, 0), (200, 0, 4)] {
        server.advance(wait_ms);
        client.play("reveal", r, c).await;
    }
    client.tell(json!({"op": "undo"})).await;
    server.advance(400);
    client.play("reveal", 1, 4).await;
    client.play("reveal", 1, 3).await;
    client.tell(json!({"op": "give_up"})).await;

    let id = server.challenge(&client.game_id(), &ada).await;
    let told = server.read(&format!("challenges/{id}"), None).await;
    let pace = [[100; 15].as_slice(), &[300]].concat();
    assert_eq!((&told["start"], &told["pace_ms"]), (&json!([1, 0]), &json!(pace)));
    assert_eq!((&told["result"], &told["aided"]), (&json!("lost"), &json!(true)));
    let (_, challenger) = server.take_up(&id, &ada).await;
    let settings = &challenger.room["settings"];
    assert_eq!((&settings["lives"], &settings["assisted"]), (&json!(2), &json!(false)));
}

#[tokio::test]
async fn only_a_solo_game_that_was_played_to_its_end_can_be_a_challenge() {
    let server = TestServer::start().await;
    let (_, [ada, _], [mut host, mut guest]) = server.table(drawn("coop", &BOARD)).await;
    let expect = async |client: &mut Client, status: u16, cause: &str| {
        client.drain().await;
        let path = format!("/api/v1/games/{}/challenge", client.game_id());
        let reply = server.post(&path, Some(&ada), json!({})).await;
        assert!(reply.status == status && reply.text.contains(cause), "{}", reply.text);
    };
    host.start().await;
    host.play("reveal", 0, 0).await;
    expect(&mut host, 404, "no finished game").await;
    host.tell(json!({"op": "end"})).await;
    expect(&mut host, 403, "to its end").await;

    host.start().await;
    guest.play("reveal", 0, 0).await;
    host.play("reveal", 0, 3).await;
    expect(&mut host, 403, "played alone").await;

    host.start().await;
    host.play("reveal", 0, 3).await;
    expect(&mut host, 403, "a safe cell was opened").await;

    host.tell(json!({"op": "configure", "settings": {"mode": "pairs"}})).await;
    host.start().await;
    host.tell(json!({"op": "end"})).await;
    expect(&mut host, 403, "a game of Minesweeper").await;
    let unknown = server.get(&format!("/api/v1/challenges/{}", host.game_id()), None).await;
    assert!(unknown.status == 404 && unknown.text.contains("no challenge"), "{}", unknown.text);
}

#[tokio::test]
async fn a_challenges_room_keeps_its_board_and_its_one_player() {
    let server = TestServer::start().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = server.challenge(&server.win_alone(&ada, json!({}), 9_000).await, &ada).await;
    let (room, mut challenger) = server.take_up(&id, &bo).await;
    let mut visitor = server.play(&room, &ada).await;
    for (message, code) in [
        (json!({"op": "sit"}), "not_allowed"),
        (json!({"op": "chat", "text": "0,0 is a mine"}), "not_allowed"),
        (json!({"op": "reveal", "r": 0, "c": 0}), "not_seated"),
        (json!({"op": "end"}), "not_host"),
    ] {
        assert_eq!(visitor.refusal(message).await, code);
    }
    challenger.tell(json!({"op": "end"})).await;
    for message in [
        json!({"op": "configure", "settings": {"mode": "coop"}}),
        json!({"op": "add_bot", "strength": "champion"}),
    ] {
        assert_eq!(challenger.refusal(message).await, "not_allowed");
    }
}

//! Nothing that a challenge's link leads to tells of its mines before its game is over.

use serde_json::json;

use crate::harness::{TestServer, drawn, text};
use crate::replays::start_race;
use crate::secrecy::{transcript, without_ids};
use crate::site::{read, reads};

/// The same to the left of the wall. Beyond it they differ in their mines and their 3BV.
const LAYOUTS: [[&str; 4]; 2] = [
    ["...*....*", "...*....*", "...*.....", ".*.*....."],
    ["...*.....", "...*..*..", "...*.....", ".*.*..*.."],
];

/// All that a challenger and an onlooker can get, before and after the end of the challenger's game.
/// The ghosts keep one pace, with other clicks, flags and paths.
async fn challengers_view(layout: &[&str]) -> [Vec<String>; 2] {
    let server = TestServer::start().await;
    let board = drawn("coop", layout);
    let (_, [ada], [mut ghost]) = server.table(board.clone()).await;
    ghost.start().await;
    ghost.play("reveal", 0, 0).await;
    server.advance(4_000);
    let mines: Vec<(usize, usize)> = serde_json::from_value(board["layout"].clone()).unwrap();
    for &(r, c) in &mines {
        ghost.play("flag", r, c).await;
    }
    while let Some(&(r, c)) = ghost.cells_showing('.').first() {
        ghost.play("reveal", r, c).await;
    }
    ghost.drain().await;
    let over_mines = Vec::from_iter(mines.iter().map(|(r, c)| [10, c * 16, r * 16]));
    assert_eq!(server.add_path(&ghost.game_id(), &ada, json!(over_mines)).await.status, 204);
    let id = server.challenge(&ghost.game_id(), &ada).await;

    let bo = server.player("Bo").await;
    let (room, mut challenger) = server.take_up(&id, &bo).await;
    let mut onlooker = server.watch(&room).await;
    challenger.play("reveal", 0, 0).await;
    challenger.play("flag", 0, 8).await;
    // Long after the ghost has finished.
    server.advance(10_000);
    challenger.expect("heartbeat").await;
    challenger.tell(json!({"op": "sync"})).await;
    onlooker.drain().await;

    let mut told = Vec::new();
    // The challenge's id is tried as a game's too.
    for game in [challenger.game_id(), id.clone()] {
        let paths = reads(&server, &room, &game, &ada).await;
        // The first has totals that other tests share, and the second each server's own dailies.
        let is_compared = |path: &&String| *path != "/metrics" && !path.contains("/daily");
        for path in paths.iter().filter(is_compared) {
            if !path.starts_with("/api/v1/challenges/") {
                told.push(read(&server, path, Some(&bo), 404).await.text);
            }
        }
    }
    for by in [None, Some(&bo)] {
        for path in [format!("/challenge/{id}"), format!("/api/v1/challenges/{id}")] {
            let reply = server.get(&path, by).await;
            assert_eq!(reply.status, 200, "{}", reply.text);
            told.push(reply.text);
        }
    }
    let everything = format!("{told:?} {:?} {:?}", challenger.events, onlooker.events);
    assert!(!everything.contains(&ghost.game_id()), "that id opens the replay");

    let blank = |text: &String| without_ids(&text.replace(&server.address.to_string(), "HOST"));
    let mut before: Vec<_> = told.iter().map(blank).collect();
    before.extend(transcript(&[&challenger, &onlooker]));
    before.push(format!("{:?}", server.picture(&format!("challenge/{id}")).await));

    challenger.play("reveal", 0, 3).await;
    let after = server.read(&format!("games/{}/ghost", challenger.game_id()), None).await;
    [before, ["layout", "moves", "pointer", "stats"].map(|key| after[key].to_string()).into()]
}

#[tokio::test]
async fn the_link_page_preview_and_room_are_the_same_wherever_the_mines_and_the_ghost_were() {
    let ([first, first_ghost], [second, second_ghost]) =
        (challengers_view(&LAYOUTS[0]).await, challengers_view(&LAYOUTS[1]).await);
    assert_eq!(first.len(), second.len());
    for (first, second) in first.iter().zip(&second) {
        assert_eq!(first, second);
    }
    for (first, second) in first_ghost.iter().zip(&second_ghost) {
        assert_ne!(first, second, "the two ghosts have something to give away");
    }
}

#[tokio::test]
async fn a_daily_is_no_challenge_until_it_is_published_even_for_one_who_cleared_it() {
    let server = TestServer::start().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let winner = server.clear_daily(&ada, 9_000).await;
    let path = format!("/api/v1/games/{}/challenge", winner.game_id());
    for by in [&ada, &bo] {
        let reply = server.post(&path, Some(by), json!({})).await;
        assert!(reply.status == 403 && reply.text.contains("closed"), "{}", reply.text);
    }
    assert_eq!(server.database.number("SELECT count(*) FROM challenges").await, 0);

    server.advance(24 * 3_600_000);
    let id = server.challenge(&winner.game_id(), &ada).await;
    let told = server.read(&format!("challenges/{id}"), None).await;
    let (r, c) = serde_json::from_value(told["start"].clone()).unwrap();
    let (_, mut challenger) = server.take_up(&id, &bo).await;
    challenger.play("reveal", r, c).await;
    challenger.solve().await;
    assert_eq!(challenger.board, winner.board);
    let ghost = server.read(&format!("games/{}/ghost", challenger.game_id()), None).await;
    assert_eq!(ghost, server.read(&format!("games/{}", winner.game_id()), None).await);
}

#[tokio::test]
async fn a_challenge_is_closed_while_the_ghosts_room_races_on_its_layout() {
    let server = TestServer::start().await;
    let layout = ["s..*.", "...*.", "...*."];
    let (room, [ada], [mut host]) = server.table(drawn("coop", &layout)).await;
    host.start().await;
    host.play("reveal", 0, 3).await;
    let id = server.challenge(&text(&host.expect("over").await["game"]), &ada).await;

    let bo = server.player("Bo").await;
    let mut rival = server.play(&room, &bo).await;
    host.tell(json!({"op": "configure", "settings": drawn("race", &layout)})).await;
    start_race(&server, &mut [&mut host, &mut rival]).await;
    let path = format!("/api/v1/challenges/{id}");
    assert_eq!(server.get(&path, Some(&bo)).await.status, 403);
    assert_eq!(server.post(&format!("{path}/attempts"), Some(&bo), json!({})).await.status, 403);

    host.tell(json!({"op": "end"})).await;
    server.take_up(&id, &bo).await;
}

//! The part of a release's fixtures that is hunts, teams, tournaments, runs and challenges. Each has
//! a game that is over, and one that the steps finish.

use serde_json::{Value, json};

use super::steps::{get, join, make, send, wait};
use crate::harness::{Player, Room, TestServer, drawn, text, with};
use crate::race::{TRACK, go, open_cells};
use crate::tournaments::of_rounds;
use crate::{hunt, runs};

pub async fn play(server: &TestServer) -> Vec<Value> {
    // The hunt is last, so that its turn's clock doesn't run out.
    [tournament(server).await, run(server).await, challenge(server).await, hunt(server).await]
        .concat()
}

fn enter(socket: &str, room: &Room, player: &Player) -> Value {
    join(socket, &room.id, json!({"token": player.token}))
}

async fn tournament(server: &TestServer) -> Vec<Value> {
    let settings = with(of_rounds(json!([{}, {}])), json!({"teams": 2}));
    let (room, [ada, ben], [mut first, mut second]) = server.table(settings).await;
    go(server, &mut [&mut first, &mut second]).await;
    open_cells(&mut first, 0..4).await;
    second.tell(json!({"op": "resign"})).await;
    first.drain().await;
    let results = format!("tournaments/{}", text(&first.last("tournament")["tournament"]["id"]));
    let mut steps = vec![
        get(&format!("games/{}", first.game_id()), &ada),
        get("players/me/agenda", &ada),
        enter("red", &room, &ada),
        enter("blue", &room, &ben),
        send("red", json!({"op": "start"})),
        wait(3_000),
        send("red", json!({"op": "resign"})),
    ];
    let cells = [(1, 3), (0, 4), (1, 4), (2, 4)];
    steps.extend(cells.into_iter().zip(1..).map(|(cell, id)| make("blue", "reveal", cell, id)));
    steps.extend([get(&results, &ada), get(&format!("{results}?format=csv"), &ada)]);
    steps
}

async fn run(server: &TestServer) -> Vec<Value> {
    let (room, [player], [mut runner]) = server.table(runs::run()).await;
    runs::begin(&mut runner).await;
    server.advance(20_000);
    runner.solve().await;
    let cleared = runner.game_id();
    runs::begin(&mut runner).await;
    vec![
        get(&format!("games/{cleared}"), &player),
        enter("runner", &room, &player),
        send("runner", json!({"op": "pause", "paused": true, "unranked": true})),
        send("runner", json!({"op": "pause", "paused": false})),
        send("runner", json!({"op": "end"})),
        send("runner", json!({"op": "end_run"})),
        get("leaderboards/runs", &player),
    ]
}

async fn challenge(server: &TestServer) -> Vec<Value> {
    let (_, [ada], [mut ghost]) = server.table(drawn("coop", &TRACK)).await;
    ghost.start().await;
    server.advance(4_000);
    open_cells(&mut ghost, 0..4).await;
    let id = server.challenge(&ghost.game_id(), &ada).await;
    let rival = server.player("Rival").await;
    let (room, mut challenger) = server.take_up(&id, &rival).await;
    challenger.play("reveal", 0, 0).await;
    vec![
        get(&format!("challenges/{id}"), &rival),
        enter("challenger", &room, &rival),
        make("challenger", "reveal", (0, 3), challenger.last_id + 1),
        get(&format!("games/{}/ghost", challenger.game_id()), &rival),
    ]
}

async fn hunt(server: &TestServer) -> Vec<Value> {
    let (_, _, [mut quick, _slow]) = server.table(hunt::live(&hunt::BOARD)).await;
    quick.start().await;
    for c in [0, 2, 4, 6] {
        quick.play("flag", 0, c).await;
    }
    quick.send(json!({"op": "end"})).await;
    quick.drain().await;

    let (room, [ada, ben], [mut first, _second]) = server.table(drawn("hunt", &hunt::BOARD)).await;
    first.start().await;
    hunt::reveal_all(&mut first, &[(0, 0)]).await;
    vec![
        get(&format!("games/{}", quick.game_id()), &ada),
        enter("hunter", &room, &ada),
        enter("bomber", &room, &ben),
        make("hunter", "reveal", (1, 0), first.last_id + 1),
        make("bomber", "bomb", (1, 4), 1),
    ]
}

//! What a release's fixtures hold: the games in its database, and the steps taken on it.

use serde_json::{Value, json};

use super::steps::{get, join, make, send, wait};
use super::{community, contests};
use crate::harness::{Player, Room, TestServer, drawn, text, with};
use crate::pairs;
use crate::race::{TRACK, go, open_cells};

/// Fills the server's database, and gives the steps to record.
pub async fn play(server: &TestServer) -> Vec<Value> {
    // First, as it lets a month end.
    let community = community::fill(server).await;
    let (ada, ben) = (server.player("Ada").await, server.player("本 🙂").await);
    let mut games = play_to_the_end(server, &ada, &ben).await;
    let cards = server.room(&ada, json!({"mode": "pairs"})).await;
    let mut alone = server.play(&cards, &ada).await;
    pairs::clear(server, &mut alone, 1, 20_000).await;
    games.push(alone.game_id());

    let contests = contests::play(server).await;
    let unfinished = leave_unfinished(server, &ada, &ben).await;
    // Last, so that the server stops while the mismatch shows.
    let mismatch = leave_a_mismatch(server, &cards, &ada, &ben).await;
    [reads(&games, &ada, &ben), community, mismatch, contests, unfinished, reads(&[], &ada, &ben)]
        .concat()
}

/// Gives the ids of a finished game of every kind of Minesweeper.
async fn play_to_the_end(server: &TestServer, ada: &Player, ben: &Player) -> Vec<String> {
    let mut games = vec![
        server.win_alone(ada, json!({"no_guess": true}), 20_000).await,
        server.clear_daily(ada, 30_000).await.game_id(),
        server.run_quick_race([ada, ben]).await,
    ];

    let room = server.room(ada, json!({"mode": "coop", "no_guess": true, "lives": 3})).await;
    let (mut host, mut guest) = (server.play(&room, ada).await, server.play(&room, ben).await);
    games.push(server.win(&mut host, &mut [&mut guest], 15_000).await);

    host.tell(json!({"op": "configure", "settings": with(drawn("coop", &TRACK), json!({"assisted": true}))})).await;
    host.start().await;
    guest.play("reveal", 0, 3).await;
    guest.tell(json!({"op": "undo"})).await;
    host.play("reveal", 2, 3).await;
    host.tell(json!({"op": "give_up"})).await;
    games.push(host.game_id());

    host.tell(json!({"op": "configure", "settings": drawn("race", &TRACK)})).await;
    host.tell(json!({"op": "add_bot", "strength": "novice"})).await;
    go(server, &mut [&mut host, &mut guest]).await;
    open_cells(&mut guest, 0..4).await;
    host.tell(json!({"op": "end"})).await;
    games.push(host.game_id());
    host.tell(json!({"op": "kick", "player": host.room["seats"][2]["player"]})).await;
    games
}

fn reads(games: &[String], ada: &Player, ben: &Player) -> Vec<Value> {
    let mut paths: Vec<String> = [
        "daily",
        "daily/today/leaderboard?level=beginner",
        "daily/today/histogram?level=beginner",
        "daily/2999-01-01/leaderboard",
        "leaderboards/solo?no_guess=true",
        "leaderboards/teams?no_guess=true",
        "leaderboards/ratings",
        "leaderboards/pairs",
        "players/me",
    ]
    .map(String::from)
    .into();
    paths.extend([ada, ben].map(|player| format!("players/{}", player.id)));
    paths.extend(games.iter().map(|game| format!("games/{game}")));
    if let Some(solo) = games.first() {
        paths.extend([
            format!("players/{}/games", ada.id),
            format!("games/{solo}/export?format=mbf"),
        ]);
    }
    paths.iter().map(|path| get(path, ada)).collect()
}

/// Leaves a daily, a race and a co-op game in the middle, and gives the steps that will finish them.
async fn leave_unfinished(server: &TestServer, ada: &Player, ben: &Player) -> Vec<Value> {
    let (daily, _) = server.begin_daily(ben).await;
    let race = server.room(ada, drawn("race", &TRACK)).await;
    let (mut first, mut second) = (server.play(&race, ada).await, server.play(&race, ben).await);
    go(server, &mut [&mut first, &mut second]).await;
    open_cells(&mut first, 0..2).await;

    let coop =
        server.room(ada, with(drawn("coop", &TRACK), json!({"assisted": true, "lives": 2}))).await;
    let mut host = server.play(&coop, ada).await;
    host.start().await;
    let since = host.seq;
    host.play("flag", 0, 3).await;
    host.tell(json!({"op": "chat", "text": "it's \"saved\""})).await;

    let code = server.post("/api/v1/players/me/recovery-code", Some(ada), json!({})).await.json;
    let post = |path: &str, body: Value| json!({"request": format!("POST /api/v1/{path}"), "token": ben.token, "body": body});
    let as_ada = json!({"token": ada.token});
    let as_ben = json!({"token": ben.token});
    let mut steps = vec![
        post("tokens", json!({"code": text(&code["code"])})),
        post("players", json!({"name": "Cy"})),
        post("rooms", json!({"mode": "race", "level": "expert", "boards": "twin", "public": true})),
        post("rooms", json!({"mode": "coop", "rows": 2, "cols": 2, "mines": 3})),
        post("daily/attempts", json!({"level": "beginner"})),
        join("daily", &daily.id, as_ben.clone()),
        send("daily", json!({"op": "resign"})),
        join("racer", &race.id, as_ada.clone()),
        join("rival", &race.id, as_ben.clone()),
        join("wall", &race.watch_id, json!({"watch": true})),
        send("wall", json!({"op": "follow", "seats": [1]})),
        make("rival", "reveal", (0, 3), 1),
        make("rival", "flag", (2, 3), 2),
        wait(1_000),
        make("racer", "reveal", (1, 4), 3),
        make("racer", "reveal", (2, 4), 4),
        send("rival", json!({"op": "resign"})),
        send("racer", json!({"op": "start"})),
        wait(3_000),
        send("racer", json!({"op": "end"})),
    ];
    steps.extend(finish_coop(&coop, with(as_ada, json!({"since": since})), ben));
    steps
}

fn finish_coop(room: &Room, resume: Value, ben: &Player) -> Vec<Value> {
    vec![
        join("host", &room.id, resume),
        join("guest", &room.id, json!({"token": ben.token})),
        join("watcher", &room.watch_id, json!({"watch": true})),
        make("host", "flag", (0, 3), 1),
        make("host", "question", (2, 3), 2),
        make("host", "clear", (2, 3), 3),
        make("host", "reveal", (9, 9), 4),
        make("watcher", "reveal", (0, 0), 1),
        send("guest", json!({"op": "cursor", "at": [0.5, 1.5]})),
        send("guest", json!({"op": "ping", "r": 1, "c": 3})),
        send("guest", json!({"op": "chat", "text": "<b>here</b>"})),
        send("guest", json!({"op": "echo", "n": 7})),
        make("guest", "reveal", (2, 3), 1),
        send("guest", json!({"op": "undo"})),
        send("guest", json!({"op": "hint"})),
        wait(10_000),
        make("guest", "chord", (0, 2), 2),
        send("guest", json!({"op": "sync"})),
        make("host", "reveal", (0, 4), 5),
        make("host", "reveal", (1, 4), 6),
        make("host", "reveal", (2, 4), 7),
        send("guest", json!({"op": "ready", "ready": true})),
        send("guest", json!({"op": "stand"})),
        send("guest", json!({"op": "sit"})),
        send("host", json!({"op": "lock", "locked": true})),
        send("host", json!({"op": "configure", "settings": {"mode": "coop", "level": "expert"}})),
        send("host", json!({"op": "hand_over", "player": ben.id})),
        send("host", json!({"op": "start"})),
        send("guest", json!({"op": "start"})),
    ]
}

async fn leave_a_mismatch(
    server: &TestServer,
    room: &Room,
    ada: &Player,
    ben: &Player,
) -> Vec<Value> {
    let (mut first, _second) = (server.play(room, ada).await, server.play(room, ben).await);
    first.start().await;
    let deck = pairs::peek(server).await;
    pairs::turn(&mut first, [deck[0][0], deck[1][0]]).await;
    let mut steps = vec![
        join("first", &room.id, json!({"token": ada.token})),
        join("second", &room.id, json!({"token": ben.token})),
        make("first", "reveal", deck[2][0], first.last_id + 1),
        wait(600),
        make("first", "reveal", deck[2][0], first.last_id + 2),
    ];
    steps.extend(
        deck.into_iter().flatten().zip(1..).map(|(card, id)| make("second", "reveal", card, id)),
    );
    steps
}

//! Tournaments, from their settings to their lasting results.

use serde_json::{Value, json};

use crate::harness::{Api, Backend, Client, START_MS, TestServer, drawn, text, with};
use crate::people::leave;
use crate::race::{TRACK, column, go, open_cells};
use crate::teams::pick;

pub fn of_rounds(rounds: Value) -> Value {
    planned(json!({"name": "Friday", "rounds": rounds}))
}

fn planned(tournament: Value) -> Value {
    with(drawn("race", &TRACK), json!({"tournament": tournament}))
}

/// The lasting results of the tournament that `client` was last told of.
pub async fn results(api: &Api, client: &mut Client) -> Value {
    client.drain().await;
    let told = &client.last("tournament")["tournament"];
    let stored = api.get(&format!("/api/v1/tournaments/{}", text(&told["id"])), None).await.json;
    assert_eq!(&stored, told);
    stored
}

fn table(results: &Value) -> (Value, Value) {
    (column(&results["standings"], "seat"), column(&results["standings"], "points"))
}

/// Plays a round in which the racers clear a second apart, in this order. `host` is among them.
async fn round(server: &TestServer, host: usize, racers: &mut [&mut Client]) {
    racers.swap(0, host);
    go(server, racers).await;
    racers.swap(0, host);
    for racer in racers {
        server.advance(1_000);
        open_cells(racer, 0..4).await;
    }
}

async fn rounds_and_a_cut_lead_to_one_champion_across_restarts(backend: Backend) {
    let server = TestServer::on(backend).await;
    let settings = of_rounds(json!([{}, {"keep": 2, "lives": 1}, {"lives": 2}]));
    let (room, players, [mut ada, mut ben, mut cy]) = server.table(settings).await;
    assert_eq!(ada.room["kind"], "tournament");
    round(&server, 1, &mut [&mut ben, &mut ada, &mut cy]).await;
    assert_eq!(table(&results(&server, &mut ada).await), (json!([1, 0, 2]), json!([2, 1, 0])));
    assert_eq!(ada.room["settings"]["lives"], 1);

    drop((ada, ben, cy));
    let server = server.restart().await;
    let mut ada = server.play(&room, &players[0]).await;
    let mut cy = server.play(&room, &players[2]).await;
    let mut di = server.play(&room, &server.player("=Di").await).await;
    let so_far = results(&server, &mut di).await;
    assert_eq!(table(&so_far), (json!([1, 0, 2, 3]), json!([2, 1, 0, 0])), "a latecomer has 0");

    go(&server, &mut [&mut ada, &mut cy, &mut di]).await;
    open_cells(&mut cy, 0..4).await;
    ada.tell(json!({"op": "end"})).await;
    assert_eq!(results(&server, &mut di).await, so_far, "an aborted round counts for nothing");
    // Ben is away, and keeps his 2 points. Ada and Di reach 2 as well, and all three have spent
    // 4 s, so the places in this round decide.
    round(&server, 1, &mut [&mut di, &mut ada, &mut cy]).await;
    let after_cut = results(&server, &mut ada).await;
    assert_eq!(table(&after_cut), (json!([3, 0, 1, 2]), json!([0, 0, 2, 0])));
    assert_eq!(column(&after_cut["standings"], "time_ms"), json!([4000, 4000, 4000, 6000]));
    assert_eq!(column(&after_cut["standings"], "cut_after"), json!([null, null, 2, 2]));

    let mut late = server.play(&room, &server.player("Late").await).await;
    go(&server, &mut [&mut ada, &mut di, &mut cy, &mut late]).await;
    for watcher in [&mut cy, &mut late] {
        assert_eq!(watcher.boards.keys().collect::<Vec<_>>(), [&0, &3]);
        assert_eq!(watcher.play("reveal", 1, 3).await["code"], "not_seated");
    }
    open_cells(&mut ada, 0..4).await;
    di.tell(json!({"op": "resign"})).await;
    assert_eq!(ada.refusal(json!({"op": "start"})).await, "game_over");
    let last = results(&server, &mut ada).await;
    assert_eq!(table(&last), (json!([0, 3, 1, 2]), json!([1, 0, 2, 0])));
    assert_eq!(column(&last["standings"], "place"), json!([1, 2, 3, 4]));
    assert_eq!([&last["name"], &last["rounds_played"]], [&json!("Friday"), &json!(3)]);
    assert_eq!(last["finished"], true);

    // The results and their replays outlive the room.
    drop((ada, cy, di, late));
    let server = server.restart().await;
    server.advance(31 * 24 * 3_600_000);
    server.eventually("SELECT count(*) WHERE NOT EXISTS (SELECT 1 FROM rooms)").await;
    let path = format!("/api/v1/tournaments/{}", text(&last["id"]));
    assert_eq!(server.get(&path, None).await.json, last);
    for round in last["rounds"].as_array().unwrap() {
        let replay = server.get(&format!("/api/v1/games/{}", text(&round["game"])), None).await;
        assert_eq!(replay.json["settings"], round["settings"]);
    }
    let file = server.get(&format!("{path}?format=csv"), None).await.text;
    let lines: Vec<_> = file.trim_start_matches('\u{FEFF}').lines().collect();
    let headings =
        "place,name,points,points_before_cut,time_ms,cut_after,team,round_1,round_2,round_3";
    assert_eq!(lines[0], headings);
    assert_eq!(lines[2], "2,'=Di,0,2,4000,,,,2,0");
}

async fn a_tournament_with_no_round_played_is_not_kept(backend: Backend) {
    let server = TestServer::on(backend).await;
    let player = server.player("Ada").await;
    let made = server.post("/api/v1/rooms", Some(&player), of_rounds(json!([{}]))).await.json;
    let path = format!("/api/v1/tournaments/{}", text(&made["tournament"]));
    assert_eq!(column(&server.get(&path, None).await.json["standings"], "name"), json!(["Ada"]));

    let mut ada = server.join(&text(&made["id"]), json!({"token": player.token})).await;
    ada.tell(json!({"op": "configure", "settings": of_rounds(json!([{}, {}]))})).await;
    assert_eq!(results(&server, &mut ada).await["id"], made["tournament"]);
    ada.tell(json!({"op": "configure", "settings": {"mode": "coop"}})).await;
    assert_eq!(
        (&ada.room["kind"], &ada.last("tournament")["tournament"]),
        (&json!("hosted"), &Value::Null)
    );
    assert_eq!(server.get(&path, None).await.status, 404);
}

on_both_databases!(
    rounds_and_a_cut_lead_to_one_champion_across_restarts,
    a_tournament_with_no_round_played_is_not_kept,
);

#[tokio::test]
async fn the_host_changes_the_rounds_to_come_ends_early_and_plays_another() {
    let server = TestServer::start().await;
    let (_, players, [mut ada, mut ben, mut cy]) = server.table(of_rounds(json!([{}, {}]))).await;
    assert_eq!(ada.refusal(json!({"op": "end_tournament"})).await, "no_game");
    round(&server, 2, &mut [&mut cy, &mut ben, &mut ada]).await;
    let plain = json!({"op": "configure", "settings": drawn("race", &TRACK)});
    assert_eq!(ada.refusal(plain).await, "game_running");
    let longer = json!({"op": "configure", "settings": of_rounds(json!([{"keep": 2}, {}]))});
    ada.tell(longer.clone()).await;
    round(&server, 2, &mut [&mut cy, &mut ben, &mut ada]).await;
    assert_eq!(column(&results(&server, &mut ada).await["rounds"], "keep"), json!([null, 2, null]));

    assert_eq!(ben.refusal(json!({"op": "end_tournament"})).await, "not_host");
    ada.tell(json!({"op": "end_tournament"})).await;
    let ended = results(&server, &mut ada).await;
    assert_eq!(table(&ended), (json!([2, 1, 0]), json!([4, 2, 0])));
    assert_eq!((&ended["finished"], &ended["rounds_played"]), (&json!(true), &json!(2)));

    ada.tell(json!({"op": "kick", "player": players[1].id})).await;
    let ended = results(&server, &mut ada).await;
    assert_eq!(column(&ended["standings"], "name"), json!(["Player 2", "Player 0"]));
    ada.tell(longer).await;
    assert_ne!(results(&server, &mut ada).await["id"], ended["id"]);
    let kept = server.get(&format!("/api/v1/tournaments/{}", text(&ended["id"])), None).await;
    assert_eq!(kept.json, ended);
}

#[tokio::test]
async fn rounds_start_by_themselves_until_the_host_aborts_one() {
    let server = TestServer::start().await;
    let plan =
        json!({"rounds": [{}, {}, {}], "starts_at_ms": START_MS + 60_000, "break_ms": 8_000});
    let (_, _, [mut ada, mut ben]) = server.table(planned(plan)).await;
    ada.drain().await;
    assert_eq!(ada.room["starts_in_ms"], 60_000);
    server.advance(59_999);
    assert!(ada.drain().await.iter().all(|event| event["ev"] != "game"));
    server.advance(1);
    assert_eq!(ada.expect("game").await["game"]["phase"], "countdown");
    ada.tell(json!({"op": "resign"})).await;
    ben.tell(json!({"op": "resign"})).await;
    assert_eq!(ben.room["starts_in_ms"], 8_000);

    ada.drain().await;
    server.advance(8_000);
    assert_eq!(ada.expect("game").await["game"]["phase"], "countdown");
    ada.tell(json!({"op": "end"})).await;
    assert_eq!(ada.room["starts_in_ms"], Value::Null);
    ada.start().await;
    ada.tell(json!({"op": "resign"})).await;
    ben.tell(json!({"op": "resign"})).await;
    leave(ben, 1, &mut ada).await;
    assert_eq!(ada.room["starts_in_ms"], Value::Null, "a round needs two");
}

#[tokio::test]
async fn in_a_team_tournament_teams_score_and_are_cut_together() {
    let server = TestServer::start().await;
    let settings = with(of_rounds(json!([{"keep": 2}, {}])), json!({"teams": 3}));
    let (_, _, [mut ada, mut ben, mut cy, mut di]) = server.table(settings).await;
    pick(&mut ada, 2).await;
    pick(&mut di, 2).await;
    round(&server, 1, &mut [&mut cy, &mut ada, &mut ben]).await;
    assert_eq!(ben.refusal(json!({"op": "team", "team": 2})).await, "not_allowed");
    di.drain().await;
    go(&server, &mut [&mut ada, &mut cy, &mut di]).await;
    assert_eq!(column(&ada.game["race"]["racers"], "seat"), json!([2, 0, 3]));
    open_cells(&mut di, 0..4).await;
    cy.tell(json!({"op": "resign"})).await;

    let last = results(&server, &mut ben).await;
    assert_eq!(table(&last), (json!([0, 3, 2, 1]), json!([1, 1, 0, 0])));
    assert_eq!(column(&last["standings"], "team"), json!([2, 2, 1, 0]));
    assert_eq!(column(&last["standings"], "place"), json!([1, 1, 2, 3]));
}

#[tokio::test]
async fn a_round_overrides_the_rooms_settings_and_bad_plans_name_their_cause() {
    let server = TestServer::start().await;
    let rounds =
        json!([{"level": "expert"}, {"rows": 8, "cols": 8, "mines": 6}, {"layout": [[2, 2]]}]);
    let (_, [player], [mut ada]) = server.table(with(of_rounds(rounds), json!({"lives": 5}))).await;
    let settings = column(&results(&server, &mut ada).await["rounds"], "settings");
    assert_eq!(column(&settings, "mines"), json!([99, 6, 1]));
    assert_eq!(column(&settings, "lives"), json!([5, 5, 5]));

    let teams = json!({"teams": 3});
    for (settings, cause) in [
        (of_rounds(json!([])), "at least one round"),
        (of_rounds(vec![json!({}); 21].into()), "at most 20 rounds, not 21"),
        (of_rounds(json!([{"keep": 4}, {}, {"keep": 4}, {}])), "round 3: keep must fall below 4"),
        (of_rounds(json!([{"keep": 1}, {}])), "round 1: keep runs from 2 to 100, not 1"),
        (with(of_rounds(json!([{"keep": 3}, {}])), teams), "keep must fall below 3"),
        (of_rounds(json!([{"keep": 2}, {"teams": 3}])), "2 racers can't make 3 teams"),
        (of_rounds(json!([{}, {"lives": 0}])), "round 2: lives runs from 1 to 99"),
        (of_rounds(json!([{"mode": "coop"}])), "a round is a race"),
        (of_rounds(json!([{"kep": 2}])), "unknown field `kep`"),
        (planned(json!({"name": " ", "rounds": [{}]})), "name needs at least one visible"),
        (planned(json!({"rounds": [{}], "break_ms": 10})), "break_ms runs from 5000"),
        (planned(json!({"rounds": [{}], "starts_at_ms": START_MS / 1000})), "in milliseconds"),
        (json!({"mode": "coop", "tournament": {"rounds": [{}]}}), "for mode \"race\""),
    ] {
        let reply = server.post("/api/v1/rooms", Some(&player), settings.clone()).await;
        assert!(
            reply.status / 100 == 4 && text(&reply.json["detail"]).contains(cause),
            "{}",
            reply.text
        );
        ada.refusal(json!({"op": "configure", "settings": settings})).await;
    }
}

//! What the home page offers to go back to.

use serde_json::{Value, json};

use crate::harness::{Backend, Player, START_MS, TestServer, drawn};

on_both_databases!(
    a_game_is_unfinished_from_its_first_move_until_its_end,
    a_listed_room_has_the_kind_that_its_host_last_chose,
    tournaments_of_own_clubs_and_rooms_come_soonest_first_until_they_are_stale,
);

const HOUR: i64 = 3_600_000;

async fn names(server: &TestServer, player: &Player, list: &str) -> Vec<Value> {
    let agenda = server.read("players/me/agenda", Some(player)).await;
    agenda[list].as_array().unwrap().iter().map(|item| item["name"].clone()).collect()
}

async fn unfinished(server: &TestServer, player: &Player) -> Value {
    server.read("players/me/agenda", Some(player)).await["unfinished"].clone()
}

async fn a_game_is_unfinished_from_its_first_move_until_its_end(backend: Backend) {
    let server = TestServer::on(backend).await;
    let mut settings = drawn("coop", &["*..", ".*.", "..*"]);
    settings["name"] = json!("Lunch");
    let (room, [ada, ben], [mut host, _guest]) = server.table(settings).await;
    let stranger = server.player("Cy").await;
    host.start().await;
    assert_eq!(unfinished(&server, &ada).await, json!([]));

    host.play("reveal", 0, 1).await;
    host.tell(json!({"op": "lock", "locked": true})).await;
    let server = server.restart().await;
    assert_eq!(names(&server, &ben, "rooms").await, ["Lunch"]);
    assert_eq!(unfinished(&server, &ben).await, json!([room.id]));
    assert_eq!(unfinished(&server, &stranger).await, json!([]));

    let mut host = server.play(&room, &ada).await;
    host.tell(json!({"op": "end"})).await;
    host.start().await;
    assert_eq!(unfinished(&server, &ada).await, json!([]));
}

async fn a_listed_room_has_the_kind_that_its_host_last_chose(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    let room = server.room(&ada, json!({"mode": "coop", "run": true})).await;
    let kind =
        async || server.read("players/me/agenda", Some(&ada)).await["rooms"][0]["kind"].clone();
    assert_eq!(kind().await, "run");

    let mut host = server.play(&room, &ada).await;
    for (settings, expected) in [
        (json!({"mode": "pairs"}), "hosted"),
        (json!({"mode": "race", "tournament": {"rounds": [{}]}}), "tournament"),
    ] {
        host.tell(json!({"op": "configure", "settings": settings})).await;
        assert_eq!(kind().await, expected);
    }
}

async fn tournaments_of_own_clubs_and_rooms_come_soonest_first_until_they_are_stale(
    backend: Backend,
) {
    let server = TestServer::on(backend).await;
    let (ada, ben) = (server.player("Ada").await, server.player("Ben").await);
    let club = server.club(&ada, &[&ben]).await;
    let plan = |name: &str, hours: i64| {
        let plan = json!({"name": name, "rounds": [{}], "starts_at_ms": START_MS + hours * HOUR});
        json!({"mode": "race", "tournament": plan})
    };
    let ours = club.room(&server, &ada, plan("Ours", 48), true).await;
    server.room(&ben, plan("Ben's", 2)).await;
    server.room(&ada, plan("Ada's", 1)).await;
    assert_eq!(names(&server, &ben, "tournaments").await, ["Ben's", "Ours"]);
    let agenda = server.read("players/me/agenda", Some(&ben)).await;
    assert_eq!(agenda["tournaments"][1]["room"], ours.id);

    server.play(&ours, &ben).await.drain().await;
    club.remove(&server, &ada, &ben).await;
    assert_eq!(names(&server, &ben, "tournaments").await, ["Ben's"]);

    server.advance(30 * HOUR);
    assert_eq!(names(&server, &ada, "tournaments").await, ["Ours"]);
}

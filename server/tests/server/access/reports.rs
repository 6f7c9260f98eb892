//! Making reports, their evidence, and the queue.

use minefield::{Access, Clock};
use reqwest::Method;
use serde_json::{Value, json};

use super::{command_line_invite, pluck, refusal, start};
use crate::harness::{Api, Backend, Player, Reply, TestServer, drawn, text};

on_both_databases!(
    a_reported_message_is_copied_with_those_around_it_and_can_be_removed,
    names_are_copied_as_they_stood_and_one_thing_is_queued_once,
    reports_are_in_a_players_data_and_go_with_the_player,
    a_moderator_who_is_racing_waits_for_withheld_messages,
);

impl Api {
    async fn try_report(&self, by: &Player, about: Value, note: &str) -> Reply {
        self.post("/api/v1/reports", Some(by), json!({"about": about, "note": note})).await
    }

    pub async fn report(&self, by: &Player, about: Value, note: &str) {
        let reply = self.try_report(by, about, note).await;
        assert_eq!(reply.status, 204, "{}", reply.text);
    }
}

impl TestServer {
    async fn queue(&self, reader: &Player) -> Value {
        self.read("admin/reports", Some(reader)).await["reports"].take()
    }
}

fn chat(text: &str) -> Value {
    json!({"op": "chat", "text": text})
}

fn name_of(player: &Player) -> Value {
    json!({"kind": "name", "player": player.id})
}

async fn a_reported_message_is_copied_with_those_around_it_and_can_be_removed(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let moderator = server.with_role(&admin, "Mo", "moderator").await;
    let (room, [ada, pest], [mut host, mut guest]) = server.table(json!({"mode": "coop"})).await;
    for n in 1..=12 {
        let (client, text) =
            if n == 6 { (&mut guest, "rude".to_owned()) } else { (&mut host, n.to_string()) };
        client.tell(chat(&text)).await;
    }
    // What the reporter claims was said, and by whom, counts for nothing.
    let about = |n| json!({"kind": "message", "room": room.watch_id, "n": n, "text": "worse", "player": ada.id});
    server.report(&ada, about(6), "Unprovoked").await;
    assert_eq!(refusal(&server.try_report(&ada, about(13), "").await), (404, "not_found"));

    let report = server.queue(&moderator).await[0].take();
    assert_eq!(report["player"]["id"], pest.id);
    let quoted = json!(["2", "3", "4", "5", "rude", "7", "8", "9", "10"]);
    assert_eq!(pluck(&report["quotes"], "text"), quoted);
    assert_eq!(
        [&report["quotes"][3]["is_reported"], &report["quotes"][4]["is_reported"]],
        [false, true]
    );
    assert_eq!(pluck(&report["reporters"], "note"), json!(["Unprovoked"]));

    let path = format!("reports/{}", text(&report["id"]));
    server.act(&moderator, &format!("{path}/remove-message")).await;
    assert_eq!(host.expect("chat_deleted").await["n"], 6);
    assert_eq!(server.database.number("SELECT count(*) FROM chat WHERE text = 'rude'").await, 0);
    server.ban(&admin, &pest).await;
    server.act(&moderator, &format!("{path}/uphold")).await;
    let twice =
        server.call(Method::POST, &format!("admin/{path}/dismiss"), &admin, json!({})).await;
    assert_eq!(refusal(&twice), (404, "not_found"));
    assert_eq!(server.queue(&moderator).await, json!([]));
    let upheld = server.read("admin/reports?state=upheld", Some(&moderator)).await;
    assert_eq!(pluck(&upheld["reports"][0]["quotes"], "text"), quoted);
    let log = json!([
        ["uphold_report", "Mo", "Because"],
        ["ban", "Admin", null],
        ["remove_message", "Mo", "Because"]
    ]);
    assert_eq!(server.latest_acts(&admin, 3).await, log);
}

async fn names_are_copied_as_they_stood_and_one_thing_is_queued_once(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let moderator = server.with_role(&admin, "Mo", "moderator").await;
    let (ada, bo, pest) =
        (server.player("Ada").await, server.player("Bo").await, server.player("Rude").await);
    for reporter in [&ada, &bo, &ada] {
        server.report(reporter, name_of(&pest), "").await;
    }
    server.call(Method::PATCH, "players/me", &pest, json!({"name": "Angel"})).await;
    let settings =
        json!({"mode": "race", "name": "Den", "tournament": {"name": "Cup", "rounds": [{}]}});
    let room = server.room(&pest, settings).await;
    let (mut host, _guest) = (server.play(&room, &pest).await, server.play(&room, &ada).await);
    host.tell(json!({"op": "rename_player", "player": ada.id, "name": "Loser"})).await;
    server.advance(1);
    server.report(&ada, json!({"kind": "room", "room": room.id}), "").await;
    server.advance(1);
    server.report(&ada, name_of(&moderator), "").await;

    let queue = server.queue(&moderator).await;
    assert_eq!(pluck(&queue, "reporter_count"), json!([2, 1]));
    assert_eq!([&queue[0]["quotes"][0]["text"], &queue[0]["player"]["name"]], ["Rude", "Angel"]);
    assert_eq!(pluck(&queue[1]["quotes"], "text"), json!(["Den", "Cup", "Loser"]));
    assert_eq!(queue[1]["player"]["id"], pest.id);
    for (reader, count) in [(&moderator, 2), (&admin, 3)] {
        assert_eq!(server.read("admin/figures", Some(reader)).await["open_reports"], count);
    }
    let next = text(&server.read("admin/reports?limit=2", Some(&admin)).await["next"]);
    let last = server.read(&format!("admin/reports?cursor={next}"), Some(&admin)).await;
    assert_eq!(pluck(&last["reports"], "kind"), json!(["name"]));
    let path = format!("admin/reports/{}/dismiss", text(&last["reports"][0]["id"]));
    assert_eq!(
        refusal(&server.call(Method::POST, &path, &moderator, json!({})).await),
        (403, "not_allowed")
    );
    assert_eq!(server.queue(&admin).await.as_array().unwrap().len(), 3);

    server.advance(91 * 86_400_000);
    server
        .eventually(
            "SELECT count(*) FROM (SELECT 1) one WHERE NOT EXISTS (SELECT 1 FROM report_quotes)",
        )
        .await;
}

async fn reports_are_in_a_players_data_and_go_with_the_player(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let (room, [ada, pest, cy], [_host, mut rude, mut passer]) =
        server.table(json!({"mode": "coop"})).await;
    rude.tell(chat("rude words")).await;
    passer.tell(chat("passing by")).await;
    server.report(&ada, json!({"kind": "message", "room": room.id, "n": 1}), "my note").await;

    for (player, expected) in [
        (&ada, json!([true, false, "my note", []])),
        (&pest, json!([false, true, null, ["rude words"]])),
        (&cy, json!([false, false, null, ["passing by"]])),
    ] {
        let own = server.read("players/me/data", Some(player)).await["reports"][0].take();
        assert_eq!(json!([own["by_you"], own["about_you"], own["note"], own["quotes"]]), expected);
    }
    for (player, gone, reports_left) in
        [(&ada, "my note", 1), (&cy, "passing by", 1), (&pest, "rude words", 0)]
    {
        assert!(format!("{:?}", server.database.dump().await).contains(gone));
        assert_eq!(server.call(Method::DELETE, "players/me", player, json!({})).await.status, 204);
        assert!(!format!("{:?}", server.database.dump().await).contains(gone));
        assert_eq!(server.queue(&admin).await.as_array().unwrap().len(), reports_left);
    }
}

async fn a_moderator_who_is_racing_waits_for_withheld_messages(backend: Backend) {
    let (server, admin) = start(backend, Access::Open).await;
    let moderator = server.with_role(&admin, "Mo", "moderator").await;
    let (room, _, [mut host]) = server.table(json!({"mode": "race"})).await;
    let _racer = server.play(&room, &moderator).await;
    host.start().await;
    let friend = server.player("Friend").await;
    server
        .join(&room.watch_id, json!({"token": friend.token}))
        .await
        .tell(chat("mine at 3,4"))
        .await;
    server.report(&moderator, json!({"kind": "message", "room": room.id, "n": 1}), "").await;

    let read_by = async |reader| server.queue(reader).await[0]["quotes"][0]["text"].take();
    assert_eq!(read_by(&moderator).await, Value::Null);
    assert!(
        !server.read("players/me/data", Some(&moderator)).await.to_string().contains("mine at")
    );
    assert_eq!(read_by(&admin).await, "mine at 3,4");
    host.tell(json!({"op": "end"})).await;
    assert_eq!(read_by(&moderator).await, "mine at 3,4");
}

#[tokio::test]
async fn a_player_makes_ten_reports_an_hour() {
    let server = TestServer::configured(Backend::Sqlite, |config| {
        config.rate_limits = true;
        config.clock = Clock::manual(Clock::default().now());
    })
    .await;
    let admin = server.invited("Admin", &command_line_invite(&server, &["--admin"]).await).await;
    let ada = server.player("Ada").await;
    for n in 0..10 {
        server.report(&ada, name_of(&server.player(&format!("Pest {n}")).await), "").await;
    }
    let refused = server.try_report(&ada, name_of(&admin), "").await;
    assert_eq!((refusal(&refused), &refused.json["most"]), ((429, "rate_limited"), &json!(10)));
    server.report(&admin, name_of(&ada), "").await;
    server.advance(3_600_000);
    server.report(&ada, name_of(&admin), "").await;
}

#[tokio::test]
async fn the_evidence_gives_the_pace_the_guesses_and_their_odds() {
    let (server, admin) = start(Backend::Sqlite, Access::Open).await;
    let (_, [player], [mut ada]) = server.table(drawn("coop", &["s*.*...", "******."])).await;
    ada.start().await;
    // Five mines in ten cells, then two in six. That proves the last column safe, so the third
    // reveal, with two mines in three cells, is needless.
    for (r, c, wait_ms) in [(0, 2, 100), (0, 4, 100), (0, 5, 2_000), (0, 6, 2_000), (1, 6, 2_000)] {
        server.advance(wait_ms);
        ada.play("reveal", r, c).await;
    }
    ada.drain().await;
    assert_eq!(ada.last("over")["result"], "won");
    server
        .report(&admin, json!({"kind": "result", "game": ada.game_id(), "player": player.id}), "")
        .await;
    assert_eq!(server.queue(&admin).await[0]["result"]["game"], ada.game_id());

    let evidence =
        server.read(&format!("admin/results/{}/evidence", ada.game_id()), Some(&admin)).await;
    let (pace, guesses) = (&evidence["pace"], &evidence["guesses"]);
    assert_eq!([&pace["moves"], &pace["busiest_second"], &pace["usual_gap_ms"]], [5, 2, 2_000]);
    assert_eq!(
        [&guesses["forced"], &guesses["needless"], &guesses["hits"]],
        [2, 1, 0],
        "{evidence}"
    );
    assert!(
        (guesses["luck"].as_f64().unwrap() - 1.0 / 2.0 * 2.0 / 3.0 * 1.0 / 3.0).abs() < 1e-9,
        "{evidence}"
    );
}

#[tokio::test]
async fn the_evidence_on_a_daily_waits_until_its_layout_is_no_secret_from_the_moderator() {
    let (server, admin) = start(Backend::Sqlite, Access::Open).await;
    let moderator = server.with_role(&admin, "Mo", "moderator").await;
    let cheat = server.player("Cheat").await;
    let game = server.clear_daily(&cheat, 0).await.game_id();
    server
        .report(&moderator, json!({"kind": "result", "game": game, "player": cheat.id}), "")
        .await;

    // The queue has only what the leaderboard shows.
    let result = server.queue(&moderator).await[0]["result"].take();
    let fields = ["ended_at_ms", "game", "level", "mode", "players", "state", "time_ms"];
    let keys: std::collections::BTreeSet<_> = result.as_object().unwrap().keys().collect();
    assert_eq!((json!(keys), &result["state"]), (json!(fields), &json!("suspect")));
    let path = format!("/api/v1/admin/results/{game}/evidence?player={}", cheat.id);
    for reader in [&moderator, &admin] {
        assert_eq!(refusal(&server.get(&path, Some(reader)).await), (403, "not_allowed"));
    }
    server.clear_daily(&moderator, 30_000).await;
    assert_eq!(server.get(&path, Some(&moderator)).await.json["guesses"]["needless"], 0);
    assert_eq!(server.get(&path, Some(&admin)).await.status, 403);
    server.advance(2 * 86_400_000);
    assert_eq!(server.get(&path, Some(&admin)).await.status, 200);
}

//! Replay files from other programs, as games.

mod limits;
mod round_trip;

use minefield_engine::formats::ReplayFormat;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Api, Backend, Player, Reply, START_MS, TestServer, minefield, text};

on_both_databases!(
    an_import_is_reviewed_and_gives_puzzles_but_is_on_no_record,
    only_its_owner_lists_and_deletes_an_import,
);

/// It flags a mine, and then opens another that the 1-2-1 proves.
pub const LOST: &str = "Program: Demo\nVersion: 1.0\nPlayer: <b>李</b>'; --\nBoard:
000\n000\n*0*\n0*0\nEvents:
0.00 lc (8 8)\n0.00 lr (8 8)\n0.40 mv (20 30)\n1.00 rc (8 40)\n1.10 rr (8 40)
2.40 lc (40 40)\n2.50 lr (41 42)\n";

impl Api {
    pub async fn upload(&self, path: &str, by: Option<&Player>, file: impl AsRef<[u8]>) -> Reply {
        let request = self.request(Method::POST, &format!("/api/v1/{path}"), by);
        self.send(request.body(file.as_ref().to_vec())).await
    }

    /// Gives the game's id.
    pub async fn import_replay(&self, owner: &Player, file: impl AsRef<[u8]>) -> String {
        let reply = self.upload("replays", Some(owner), file).await;
        assert_eq!(reply.status, 201, "{}", reply.text);
        text(&reply.json["game"])
    }

    async fn delete_replay(&self, by: &Player, id: &str) -> u16 {
        let path = format!("/api/v1/replays/{id}");
        self.send(self.request(Method::DELETE, &path, Some(by))).await.status
    }
}

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

async fn an_import_is_reviewed_and_gives_puzzles_but_is_on_no_record(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    let id = server.import_replay(&ada, LOST).await;
    let server = server.restart().await;

    let game = server.read(&format!("games/{id}"), None).await;
    assert_eq!(game["layout"], json!([[2, 0], [2, 2], [3, 1]]));
    assert_eq!(json!([game["result"], game["ms"], game["start"]]), json!(["lost", 2500, [0, 0]]));
    assert_eq!(column(&game["moves"], "op"), json!(["reveal", "flag", "reveal"]));
    assert_eq!(column(&game["moves"], "ms"), json!([0, 1000, 2500]));
    assert_eq!(column(&game["players"], "name"), json!(["Ada"]));
    let source = json!({"format": "rawvf", "player": "<b>李</b>'; --", "program": "Demo 1.0"});
    assert_eq!(game["imported"], source);
    assert!(game["pointer"].as_array().unwrap().contains(&json!([400, 20, 30])), "{game}");

    let review = server.read(&format!("games/{id}/review"), None).await;
    assert_eq!(column(&review["judgements"], "verdict"), json!(["first_click", "provable_mine"]));
    assert_eq!(server.read(&format!("games/{id}/odds?step=2"), None).await["p"][2][2], 1.0);
    let file = server.get(&format!("/api/v1/games/{id}/export?format=rawvf"), None).await.text;
    assert!(
        file.contains("\nPlayer: <b>李</b>'; --\n") && file.contains("\nMode: UPK\n"),
        "{file}"
    );
    let next = server.post("/api/v1/players/me/mistakes", Some(&ada), json!({})).await.json;
    assert_eq!(next["puzzle"]["game"], id);

    server
        .import_replay(
            &ada,
            LOST.replace(
                "(41 42)",
                "(24 40)\n3 lc (8 56)\n3 lr (8 56)\n4 lc (40 56)\n4 lr (40 56)",
            ),
        )
        .await;
    let own = server.read("players/me/data", Some(&ada)).await;
    assert_eq!((&own["profile"]["games"], &own["games"]), (&json!(0), &json!([])));
    let results = column(&own["replays"], "result").to_string();
    assert!(results.contains("won") && results.contains("lost"), "{results}");
    for table in ["games", "results", "standings", "feed"] {
        let count = format!("SELECT count(*) FROM {table}").leak();
        assert_eq!(server.database.number(count).await, 0, "{table}");
    }
}

async fn only_its_owner_lists_and_deletes_an_import(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let mut ids = Vec::new();
    for _ in 0..3 {
        ids.insert(0, server.import_replay(&ada, LOST).await);
        server.advance(1_000);
        let challenge = format!("/api/v1/games/{}/challenge", ids[0]);
        assert_eq!(server.post(&challenge, Some(&ada), json!({})).await.status, 200);
    }
    let first = server.read("players/me/replays?limit=2", Some(&ada)).await;
    let path = format!("players/me/replays?cursor={}", text(&first["next"]));
    let last = server.read(&path, Some(&ada)).await;
    assert_eq!(column(&first["replays"], "game"), json!(ids[..2]));
    let oldest = json!({
        "game": ids[2], "rows": 4, "cols": 3, "mines": 3, "bbbv": 4, "result": "lost",
        "time_ms": 2500, "imported_at_ms": START_MS, "source": first["replays"][0]["source"],
    });
    assert_eq!(last, json!({"replays": [oldest], "next": null}));
    assert_eq!(server.read("players/me/replays", Some(&bo)).await["replays"], json!([]));

    let unsolved = async || {
        server.post("/api/v1/players/me/mistakes", Some(&ada), json!({})).await.json["unsolved"]
            .take()
    };
    assert_eq!(unsolved().await, 3);
    let review = format!("/api/v1/games/{}/review", ids[2]);
    assert_eq!(server.delete_replay(&bo, &ids[2]).await, 404);
    assert_eq!(server.get(&review, None).await.status, 200);
    assert_eq!(server.delete_replay(&ada, &ids[2]).await, 204);
    assert_eq!(server.get(&review, None).await.status, 404);
    assert_eq!(unsolved().await, 2);

    // A guest with nothing else to their name is kept for these.
    server.advance(91 * 24 * 3_600_000);
    server.eventually("SELECT 2 - count(*) FROM players").await;
    let rows = "SELECT (SELECT count(*) FROM imported_games) + (SELECT count(*) FROM challenges)";
    assert_eq!(server.database.number(rows).await, 4);
    server.send(server.request(Method::DELETE, "/api/v1/players/me", Some(&ada))).await;
    assert_eq!(server.database.number(rows).await, 0);
}

#[tokio::test]
async fn a_game_that_stops_halfway_or_begins_on_a_mine_is_kept_as_it_was() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let halfway = format!("Time: 1.1\n{}", LOST.split("2.40").next().unwrap());
    let on_a_mine = LOST.replace("(8 8)", "(8 40)");
    for (file, result, verdict) in
        [(halfway, "aborted", "first_click"), (on_a_mine, "lost", "forced_guess")]
    {
        let id = server.import_replay(&ada, file).await;
        assert_eq!(server.read(&format!("games/{id}"), None).await["result"], result);
        let review = server.read(&format!("games/{id}/review"), None).await;
        assert_eq!(column(&review["judgements"], "verdict"), json!([verdict]));
    }
}

#[tokio::test]
async fn a_bad_file_is_refused_by_name_on_both_routes() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let cases = [
        (&LOST.as_bytes()[..LOST.len() - 30], "rawvf", json!({"kind": "truncated"}), "truncated"),
        (
            b"*rmv\0\x03",
            "rmv",
            json!({"kind": "version", "version": "3"}),
            "RMV file is of version 3",
        ),
    ];
    for (file, format, flaw, words) in cases {
        for (path, code) in [("replays", "bad_replay_file"), ("layouts", "bad_board_file")] {
            let reply = server.upload(path, Some(&ada), file).await;
            assert_eq!((reply.status, &reply.json["code"]), (400, &json!(code)));
            assert_eq!(
                reply.json["fault"],
                json!({"kind": "replay", "format": format, "flaw": flaw})
            );
            assert!(text(&reply.json["detail"]).contains(words), "{}", reply.text);
        }
    }
    let fault = async |file| server.upload("replays", Some(&ada), file).await.json["fault"].take();
    assert_eq!(fault("..*\n...\n").await["kind"], "not_a_replay");
    assert_eq!(fault("Board:\n0*\n00\nEvents:\n").await["flaw"]["kind"], "nothing_opened");
    assert_eq!(server.database.number("SELECT count(*) FROM imported_games").await, 0);
}

#[tokio::test]
async fn a_files_names_obey_the_moderators() {
    let server = TestServer::start().await;
    let (admin, ada) = (server.first_admin(&server.database).await, server.player("Ada").await);
    let words = server.request(Method::PUT, "/api/v1/admin/blocked-words", Some(&admin));
    assert_eq!(server.send(words.json(&json!({"blocked": "turnip"}))).await.status, 200);
    let names = async |id: &str| {
        let source = server.read(&format!("games/{id}"), None).await["imported"].take();
        json!([source["player"], source["program"]])
    };
    for name in ["A turnip", "a\u{202e}b"] {
        let id = server.import_replay(&ada, LOST.replace("<b>", &format!("{name} "))).await;
        assert_eq!(names(&id).await, json!(["", "Demo 1.0"]));
    }
    let id = server.import_replay(&ada, LOST).await;
    server.post(&format!("/api/v1/admin/players/{}/ban", ada.id), Some(&admin), json!({})).await;
    assert_eq!(names(&id).await, json!(["", ""]));
}

async fn analyze(file: impl AsRef<[u8]>) -> Result<Value, String> {
    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, file).unwrap();
    let line = minefield("", &["analyze", saved.path().to_str().unwrap()]).await?;
    Ok(serde_json::from_str(&line).unwrap())
}

#[tokio::test]
async fn analyze_gives_one_line_for_a_replay_of_any_length() {
    let long = LOST.replace("0.40", &("0.30 mv (9 9)\n".repeat(30_000) + "0.40"));
    for file in [LOST, &long] {
        let answer = analyze(file).await.unwrap();
        let figures = ["bbbv", "result", "time_ms", "clicks", "format"].map(|key| &answer[key]);
        assert_eq!(json!(figures), json!([4, "lost", 2500, 3, "rawvf"]));
        assert_eq!(answer["verdicts"], json!({"first_click": 1, "provable_mine": 1}));
        assert_eq!(analyze(answer.to_string()).await.unwrap()["bbbv"], 4);
    }
    let error = analyze(&long[..300_000]).await.unwrap_err();
    assert!(error.contains("this RAWVF file is truncated") && error.len() < 300, "{error}");
}

#[tokio::test]
#[ignore = "needs the reference data in MINEFIELD_REFERENCE_DATA"]
async fn reference_files_give_their_layout_3bv_result_and_time_by_every_way_in() {
    let folder = std::env::var("MINEFIELD_REFERENCE_DATA").expect("set MINEFIELD_REFERENCE_DATA");
    let folder = std::path::Path::new(&folder).join("replays");
    let expected = std::fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let mut expected: Vec<Value> =
        expected.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(!expected.is_empty());
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let (name, file) =
            (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap());
        if ReplayFormat::of(&file).is_none() {
            continue;
        }
        let id = server.import_replay(&ada, &file).await;
        let game = server.read(&format!("games/{id}"), None).await;
        server.read(&format!("games/{id}/review"), None).await;
        let (board, answer) =
            (server.upload("layouts", None, &file).await.json, analyze(&file).await.unwrap());
        assert_eq!(
            (&board["layout"], &answer["layout"]),
            (&game["layout"], &game["layout"]),
            "{name}"
        );
        assert_eq!(
            (&answer["result"], &answer["time_ms"]),
            (&game["result"], &game["ms"]),
            "{name}"
        );
        assert_ne!(game["result"], "aborted", "{name}");
        round_trip::check(&server, &ada, &id, "").await;

        for want in expected.extract_if(.., |want| want["file"] == name) {
            for key in ["rows", "cols", "layout", "result"] {
                assert_eq!(game[key], want[key], "{name}: {key}");
            }
            assert_eq!(game["stats"]["bbbv"], want["bbbv"], "{name}");
            assert!(
                game["ms"].as_i64().unwrap().abs_diff(want["time_ms"].as_i64().unwrap()) <= 10,
                "{name}"
            );
        }
    }
    assert_eq!(expected, [] as [Value; 0], "these weren't taken for replays");
}

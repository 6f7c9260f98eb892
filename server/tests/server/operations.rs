//! What a host does from the command line, and what they see there.

#[cfg(target_os = "linux")]
mod postgres;

use serde_json::{Value, json};
use tokio::process::Command;

use crate::coop::BOARD;
use crate::harness::{BINARY, Backend, Database, ServerProcess, TestServer, drawn, minefield};

#[tokio::test]
async fn metrics_count_rooms_sockets_moves_resyncs_and_refusals() {
    let database = Database::create(Backend::Sqlite).await;
    let process = ServerProcess::start(&database).await;
    let (room, players, [mut ada, _ben]) = process.api.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("flag", 0, 0).await;
    ada.play("flag", 0, 1).await;
    ada.play("flag", 9, 9).await;
    ada.tell(json!({"op": "sync"})).await;
    let _resumed = process.api.resume(&room, &players[1], 999).await;
    process.api.get("/api/v1/none", None).await;
    for (name, value) in [
        ("rooms", 1.0),
        ("sockets", 3.0),
        ("moves_total", 3.0),
        ("move_seconds_count", 3.0),
        ("resyncs_total", 2.0),
        ("refusals_total{code=\"out_of_bounds\"}", 1.0),
        ("refusals_total{code=\"not_found\"}", 1.0),
        ("commit_failures_total", 0.0),
    ] {
        assert_eq!(process.metric(name).await, value, "{name}");
    }
    assert!(process.metric("commit_seconds_count").await >= 3.0);
    assert!(process.metric("move_seconds_sum").await > 0.0);
}

#[tokio::test]
async fn the_fullest_log_is_json_with_no_token_or_link_and_names_the_setting_to_change() {
    let database = Database::create(Backend::Sqlite).await;
    let mut command = Command::new(BINARY);
    command.env("RUST_LOG", "trace").env("MINEFIELD_LOG_FORMAT", "json");
    let process = ServerProcess::spawn(&mut command, &database.url).await;
    let (room, [player], [mut ada]) = process.api.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("reveal", 0, 3).await;
    let stranger = process.api.with_header("origin", "https://other.example");
    let proxied = stranger.with_header("x-forwarded-for", "192.0.2.1");
    assert!(proxied.try_connect(&room.id).await.is_err());

    let metrics = process.api.get("/metrics", None).await.text;
    let log = process.log();
    for secret in [&player.token, &hex::encode(&player.token), &room.id, &room.watch_id] {
        assert!(!log.contains(secret) && !metrics.contains(secret));
    }
    let whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    let lines: Vec<Value> = whole_lines.map(|line| line.parse().unwrap()).collect();
    for setting in ["--public-url", "--trusted-proxies"] {
        let names_it = |line: &&Value| line["message"].to_string().contains(setting);
        assert_eq!(lines.iter().find(names_it).unwrap()["level"], "WARN");
    }
}

#[tokio::test]
async fn every_flag_of_serve_is_also_a_variable() {
    let help = minefield("", &["serve", "--help"]).await.unwrap();
    let flags = help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next());
    let manual = include_str!("../../../docs/hosting.md");
    assert!(flags.clone().count() >= 10);
    for flag in flags {
        let variable = format!("MINEFIELD_{}", flag.to_uppercase().replace('-', "_"));
        assert!(help.contains(&variable), "--{flag} has no variable");
        assert!(manual.contains(&format!("`--{flag}")), "docs/hosting.md lacks --{flag}");
    }
}

#[tokio::test]
async fn bad_settings_stop_the_start_with_the_cause() {
    let database = Database::create(Backend::Sqlite).await;
    let nowhere = format!("sqlite://{}/none/a.db", database.folder.path().display());
    for (flag, value, cause) in [
        ("--public-url", "example.com", "give a whole URL"),
        ("--public-url", "https://example.com/?a", "no user, ? or #"),
        ("--public-url", "https://example.com/api", "can't begin with /api"),
        ("--allowed-origins", "https://a.example,b", "--allowed-origins b:"),
        ("--trusted-proxies", "10.0.0.1,nginx", "nginx is neither"),
        ("--database-url", "mysql://a", "sqlite:// or postgres://"),
        ("--database-url", &nowhere, "/none doesn't exist"),
    ] {
        let args = ["--listen", "127.0.0.1:0", flag, value];
        let error = minefield(&database.url, &args).await.unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[tokio::test]
async fn the_health_check_follows_the_server() {
    let server = TestServer::start().await;
    let args = ["health", "--listen", &server.address.to_string()];
    minefield("", &args).await.unwrap();
    server.server.stop().await;
    assert!(minefield("", &args).await.unwrap_err().contains("no server answers"));
}

on_both_databases!(a_database_from_a_newer_version_is_refused_untouched);
async fn a_database_from_a_newer_version_is_refused_untouched(backend: Backend) {
    let TestServer { server, database, .. } = TestServer::on(backend).await;
    server.stop().await;
    // With this version's last step gone, a careless start would run it again.
    let last = "UPDATE _sqlx_migrations SET version = 9999
                WHERE version = (SELECT max(version) FROM _sqlx_migrations)";
    database.execute(last).await;
    let before = database.dump().await;
    let error = minefield(&database.url, &["--listen", "127.0.0.1:0"]).await.unwrap_err();
    assert!(error.contains("from a newer Minefield"), "{error}");
    assert_eq!(database.dump().await, before);
}

#[tokio::test]
async fn a_backup_made_under_play_holds_every_move_before_it() {
    let server = TestServer::start().await;
    let settings = json!({"mode": "coop", "rows": 100, "cols": 100, "mines": 1});
    let (room, [player], [mut ada]) = server.table(settings).await;
    ada.start().await;
    ada.play("flag", 0, 0).await;

    let copy = Database::create(Backend::Sqlite).await;
    let args = ["backup", copy.url.strip_prefix("sqlite://").unwrap()];
    let playing = async {
        for cell in 1.. {
            ada.play("flag", cell / 100, cell % 100).await;
        }
    };
    tokio::select! {
        written = minefield(&server.database.url, &args) => drop(written.unwrap()),
        () = playing => {}
    }
    let error = minefield(&server.database.url, &args).await.unwrap_err();
    assert!(error.contains("exists already"), "{error}");
    assert_eq!(std::fs::read_dir(&copy.folder).unwrap().count(), 1);

    let restored = ServerProcess::start(&copy).await;
    let board = restored.api.play(&room, &player).await.board.concat();
    assert!(board.starts_with('F') && !board.contains(".F"), "{board}");
}

#[tokio::test]
async fn a_backup_needs_a_sqlite_database_that_exists() {
    let missing = Database::create(Backend::Sqlite).await;
    let file = missing.folder.path().join("copy.db");
    for (url, cause) in [(&*missing.url, "there is no database at"), ("postgres://a", "pg_dump")] {
        let error = minefield(url, &["backup", file.to_str().unwrap()]).await.unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(std::fs::read_dir(&missing.folder).unwrap().count(), 0);
}

#[tokio::test]
async fn a_backup_says_when_its_database_has_nobody_in_it() {
    let server = TestServer::start().await;
    let back_up = async |name: &str| {
        let mut command = Command::new(BINARY);
        command.arg("backup").arg(server.database.folder.path().join(name));
        let output = command.args(["--database-url", &server.database.url]).output().await;
        String::from_utf8(output.unwrap().stderr).unwrap()
    };
    assert!(back_up("empty.db").await.contains("give its --database-url"));
    server.player("Ada").await;
    assert_eq!(back_up("full.db").await, "Players in it: 1. Games: 0.\n");
}

#[cfg(unix)]
#[tokio::test]
async fn a_new_database_and_its_journals_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    let database = Database::create(Backend::Sqlite).await;
    let mut command = Command::new("sh");
    command.args(["-c", r#"umask 022 && exec "$0" "$@""#, BINARY]);
    let _process = ServerProcess::spawn(&mut command, &database.url).await;
    for suffix in ["", "-wal", "-shm"] {
        let about = std::fs::metadata(format!("{}{suffix}", database.file())).unwrap();
        assert_eq!(about.permissions().mode() & 0o777, 0o600, "test.db{suffix}");
    }
}

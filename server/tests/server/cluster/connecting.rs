//! How a node reaches NATS.

use data_encoding::BASE64URL_NOPAD;
use nkeys::KeyPair;
use serde_json::json;
use tokio::process::Command;

use crate::harness::nats::Nats;
use crate::harness::{BINARY, Backend, Database, ServerProcess, finish, minefield};

async fn refusal(database: &Database, flags: &[&str]) -> String {
    minefield(&database.url, &[&["--listen", "127.0.0.1:0"], flags].concat()).await.unwrap_err()
}

async fn check_joins(database: &Database, flags: &[&str]) {
    let mut command = Command::new(BINARY);
    command.args(flags).env("RUST_LOG", "trace");
    let node = ServerProcess::spawn(&mut command, &database.url).await;
    assert_eq!(node.api.get("/readyz", None).await.status, 200);
    assert!(!node.log().contains("sesame"));
}

#[tokio::test]
async fn sqlite_is_refused_with_the_reason() {
    let database = Database::create(Backend::Sqlite).await;
    let error = refusal(&database, &["--nats-url", "nats://127.0.0.1:1"]).await;
    assert!(error.contains("--nats-url needs a postgres:// database"), "{error}");
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_password_or_token_comes_from_the_url_and_reaches_no_log() {
    let database = Database::create(Backend::Postgres).await;
    for (flags, login) in [
        (["--user", "ada", "--pass", "sesame/@"].as_slice(), "ada:sesame%2F%40"),
        (&["--auth", "sesame"], "sesame"),
    ] {
        let nats = Nats::start(flags).await;
        let url = |login: &str| format!("nats://{login}@127.0.0.1:{}", nats.port);
        let error = refusal(&database, &["--nats-url", &url(&format!("{login}x"))]).await;
        assert!(error.contains("authorization") && !error.contains("sesame"), "{error}");
        check_joins(&database, &["--nats-url", &url(login)]).await;
    }
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_password_given_apart_from_the_url_may_hold_any_character() {
    let database = Database::create(Backend::Postgres).await;
    let password = "sesame/@:,#?%2F \"\\é";
    let nats = Nats::start(&["--user", "ada", "--pass", password]).await;
    let host = format!("127.0.0.1:{}", nats.port);
    let url = format!("nats://ada@{host},nats://{host}");
    check_joins(&database, &["--nats-url", &url, "--nats-password", password]).await;

    for (url, cause) in [(&url, &*host), (&nats.url(), "needs a user")] {
        let error = refusal(&database, &["--nats-url", url, "--nats-password", "sesame"]).await;
        assert!(error.contains(cause) && !error.contains("sesame"), "{error}");
    }
    let error = refusal(&database, &["--nats-url", &format!("nats://ada:sesame/@{host}")]).await;
    assert!(error.contains("--nats-password") && !error.contains("sesame"), "{error}");
}

/// The token by which NATS's operator vouches for an account, or an account for a user.
fn vouch(issuer: &KeyPair, subject: &KeyPair, kind: &str) -> String {
    let limits = json!({"conn": -1, "subs": -1, "data": -1, "payload": -1});
    let nats = json!({"type": kind, "version": 2, "limits": limits, "subs": -1, "payload": -1});
    let [header, claims] = [
        json!({"typ": "JWT", "alg": "ed25519-nkey"}),
        json!({"iss": issuer.public_key(), "sub": subject.public_key(), "nats": nats}),
    ]
    .map(|part| BASE64URL_NOPAD.encode(part.to_string().as_bytes()));
    let signature = issuer.sign(format!("{header}.{claims}").as_bytes()).unwrap();
    format!("{header}.{claims}.{}", BASE64URL_NOPAD.encode(&signature))
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_credentials_file_admits_only_a_user_of_a_known_account() {
    let database = Database::create(Backend::Postgres).await;
    let write = |name: &str, text: String| {
        let path = database.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.display().to_string()
    };
    let (operator, account) = (KeyPair::new_operator(), KeyPair::new_account());
    let config = json!({
        "operator": vouch(&operator, &operator, "operator"),
        "resolver": "MEMORY",
        "resolver_preload": {account.public_key(): vouch(&operator, &account, "account")},
    });
    let nats = Nats::start(&["--config", &write("nats.conf", format!("{config:#}"))]).await;
    let credentials = |name, account| {
        let user = KeyPair::new_user();
        let parts = [
            ("NATS USER JWT", vouch(account, &user, "user")),
            ("USER NKEY SEED", user.seed().unwrap()),
        ];
        let framed =
            |(title, text)| format!("-----BEGIN {title}-----\n{text}\n------END {title}------\n");
        write(name, parts.map(framed).concat())
    };

    let (url, stranger) = (nats.url(), KeyPair::new_account());
    for (file, cause) in [
        (credentials("stranger.creds", &stranger), "authorization"),
        (write("empty.creds", String::new()), "can't read NATS credentials"),
    ] {
        let error = refusal(&database, &["--nats-url", &url, "--nats-credentials", &file]).await;
        assert!(error.contains(cause), "{error}");
    }
    let file = credentials("node.creds", &account);
    check_joins(&database, &["--nats-url", &url, "--nats-credentials", &file]).await;
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, nats-server and openssl"]
async fn tls_checks_both_ends() {
    let database = Database::create(Backend::Postgres).await;
    let folder = database.folder.path();
    let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1";
    for details in [
        "-subj /CN=authority -keyout ca.key -out ca.pem",
        "-subj /CN=node -keyout node.key -out node.pem -CA ca.pem -CAkey ca.key \
         -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    ] {
        let args = certify.split(' ').chain(details.split_whitespace());
        finish(Command::new("openssl").current_dir(folder).args(args)).await.unwrap();
    }
    let [ca, cert, key] =
        ["ca.pem", "node.pem", "node.key"].map(|name| folder.join(name).display().to_string());
    let nats =
        Nats::start(&["--tlsverify", "--tlscacert", &ca, "--tlscert", &cert, "--tlskey", &key])
            .await;

    let url = format!("tls://127.0.0.1:{}", nats.port);
    let flags = ["--nats-url", &url, "--nats-ca", &ca, "--nats-cert", &cert, "--nats-key", &key];
    for too_few in [&flags[..2], &flags[..4]] {
        let error = refusal(&database, too_few).await;
        assert!(error.contains("can't connect to NATS"), "{error}");
    }
    check_joins(&database, &flags).await;
}

//! The check on where a webhook leads: as a function, and against the test's own receiver.

use std::time::Duration;

use minefield::{Config, Destinations};
use serde_json::json;

use super::{LOOPBACK, Receiver, start};
use crate::harness::{Backend, TestServer};

/// Those of `addresses` that pass. Nothing is resolved, and nothing is connected to.
fn passing<'a>(listed: &str, addresses: &'a str) -> Vec<&'a str> {
    let destinations: Destinations = listed.parse().unwrap();
    let passes = |address: &&str| destinations.include(address.parse().unwrap());
    addresses.split_whitespace().filter(passes).collect()
}

#[test]
fn no_special_address_passes_in_any_of_its_forms() {
    let v4 = "0.0.0.0 0.255.255.255 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255
            127.0.0.1 127.255.255.255 168.63.129.16 169.254.0.0 169.254.255.255 172.16.0.0
            172.31.255.255 192.0.0.192 192.0.2.1 192.88.99.1 192.168.0.0 192.168.255.255 198.18.0.0
            198.19.255.255 198.51.100.1 203.0.113.1 224.0.0.0 240.0.0.1 255.255.255.255";
    for prefix in ["", "::ffff:", "::", "64:ff9b::", "64:ff9b:1::", "::ffff:0:"] {
        let forms: String = v4.split_whitespace().map(|ip| format!("{prefix}{ip} ")).collect();
        assert_eq!(passing("", &forms), [""; 0]);
    }
    let v6 = ":: ::1 100::1 fc00::1 fdff::1 fe80::1 fec0::1 ff02::1 2001::1 2001:1ff::1
            2001:db8::1 2002:7f00:1:: 3fff::1 4000::1";
    assert_eq!(passing("", v6), [""; 0]);
}

#[test]
fn the_addresses_beside_those_ranges_pass() {
    let public = "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255
            128.0.0.0 169.253.255.255 169.255.0.0 172.15.255.255 172.32.0.0 192.167.255.255
            192.169.0.0 198.17.255.255 198.20.0.0 223.255.255.255 ::ffff:11.0.0.0 64:ff9b::11.0.0.0
            2001:200::1 2001:db9::1 2003::1";
    assert_eq!(passing("", public), Vec::from_iter(public.split_whitespace()));
}

#[test]
fn a_listed_range_passes_and_its_neighbours_do_not() {
    let tried = "127.0.0.1 ::ffff:127.0.0.1 127.0.0.2 ::1 10.1.2.3 10.2.0.0";
    let passed = passing("127.0.0.1/32, 10.1.0.0/16,", tried);
    assert_eq!(passed, ["127.0.0.1", "::ffff:127.0.0.1", "10.1.2.3"]);
}

#[tokio::test]
async fn loopback_is_refused_however_it_is_written_unless_the_host_lists_it() {
    let (server, admin) = start(Backend::Sqlite).await;
    let mut receiver = Receiver::start().await;
    let at = |host: &str| receiver.url.replace("127.0.0.1", host);
    let urls = ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"].map(at);
    let mut hooks = Vec::new();
    for url in &urls[..2] {
        hooks.push(server.hook("admin", &admin, json!({"url": url})).await);
        server.test_hook(hooks.last().unwrap(), &admin).await;
        assert_eq!(receiver.next().await.json["type"], "test");
    }

    // What was allowed when it was added is checked again for each delivery.
    let TestServer { server, config, database, .. } = server;
    server.stop().await;
    let config = Config { webhook_allow: Destinations::default(), ..config };
    let server = TestServer::launch(config, database).await;
    for hook in &hooks {
        let delivery = server.test_hook(hook, &admin).await;
        assert_eq!(
            (&delivery["state"], &delivery["fault"]),
            (&json!("failed"), &json!("private_address"))
        );
    }
    for url in urls {
        let reply = server.post("/api/v1/admin/webhooks", Some(&admin), json!({"url": url})).await;
        assert_eq!((reply.status, &reply.json["code"]), (400, &json!("private_address")), "{url}");
    }
    receiver.expect_no_more();
}

#[tokio::test]
async fn a_redirect_is_not_followed_and_an_endless_reply_is_not_read() {
    let (server, admin) = start(Backend::Sqlite).await;
    let (mut receiver, mut elsewhere) = (Receiver::start().await, Receiver::start().await);
    let hook = server.hook("admin", &admin, json!({"url": receiver.url})).await;
    receiver.answer_with(307, Some(("location", &elsewhere.url)));
    let delivery = server.test_hook(&hook, &admin).await;
    assert_eq!((&delivery["state"], &delivery["status"]), (&json!("failed"), &json!(307)));
    receiver.next().await;
    elsewhere.expect_no_more();

    // No reply of the receiver's ever ends.
    receiver.answer(200);
    server.advance(1_000);
    assert_eq!(server.test_hook(&hook, &admin).await["state"], "delivered");
}

#[tokio::test]
async fn a_receiver_that_never_answers_is_given_up_on() {
    let server = TestServer::configured(Backend::Sqlite, |config| {
        config.webhook_allow = LOOPBACK.parse().unwrap();
        config.webhook_wait = Duration::from_millis(100);
    })
    .await;
    let (admin, receiver) = (server.first_admin(&server.database).await, Receiver::start().await);
    receiver.fall_silent();
    let hook = server.hook("admin", &admin, json!({"url": receiver.url})).await;
    assert_eq!(server.test_hook(&hook, &admin).await["fault"], "timed_out");
}

//! Joining by a short code, and the limits on guessing one.

use futures_util::future::join_all;
use minefield::Server;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Api, Backend, Player, Reply, Room, TestServer, text};
use crate::limits::{from, limited};

on_both_databases!(
    a_code_leads_to_its_room_for_two_hours_from_the_last_asking,
    only_the_host_of_the_moment_makes_and_withdraws_a_code,
    two_servers_on_one_database_share_an_addresss_wrong_codes_exactly,
);

const MINUTE: i64 = 60_000;

impl Api {
    pub async fn code_route(&self, method: Method, link: &str, by: Option<&Player>) -> Reply {
        self.send(self.request(method, &format!("/api/v1/rooms/{link}/code"), by)).await
    }

    pub async fn code(&self, room: &Room, host: &Player) -> String {
        let reply = self.code_route(Method::POST, &room.id, Some(host)).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
        text(&reply.json["code"])
    }

    pub async fn try_code(&self, typed: &str) -> Reply {
        self.get(&format!("/api/v1/codes/{typed}"), None).await
    }
}

/// A room's code, and one that is well formed but wrong.
async fn right_and_wrong(server: &Api) -> (String, String) {
    let host = server.player("Ada").await;
    let code = server.code(&server.room(&host, json!({"mode": "race"})).await, &host).await;
    let wrong = format!("{}{}", if code.starts_with('B') { 'C' } else { 'B' }, &code[1..]);
    (code, wrong)
}

/// Tries a wrong code until it is refused, and gives the number that were looked up.
async fn guess(api: &Api, wrong: &str) -> usize {
    for tried in 0..1_000 {
        match api.try_code(wrong).await.status {
            404 => {}
            429 => return tried,
            other => panic!("a wrong code gave {other}"),
        }
    }
    panic!("guessing never stopped");
}

async fn a_code_leads_to_its_room_for_two_hours_from_the_last_asking(backend: Backend) {
    let server = TestServer::on(backend).await;
    let host = server.player("Ada").await;
    let room = server.room(&host, json!({"mode": "race"})).await;
    let current = async |api: &Api| api.code_route(Method::GET, &room.id, None).await.json;
    assert_eq!(current(&server).await, json!({"code": null, "expires_at_ms": null}));

    let code = server.code(&room, &host).await;
    assert!(code.len() == 6 && !code.contains(['0', 'O', '1', 'I', 'L', 'S', '8']), "{code}");
    let (first, last) = code.split_at(3);
    for typed in [code.clone(), code.to_lowercase(), format!("%20{first}%20-{last}")] {
        assert_eq!(server.try_code(&typed).await.json, json!({"room": room.id}), "{typed}");
    }

    server.advance(119 * MINUTE);
    assert_eq!(server.code(&room, &host).await, code);
    let expires_at = server.config.clock.now() + 120 * MINUTE;
    let server = server.restart().await;
    server.advance(120 * MINUTE - 1);
    assert_eq!(current(&server).await, json!({"code": code, "expires_at_ms": expires_at}));
    assert_eq!(server.try_code(&code).await.status, 200);
    server.advance(1);
    assert_eq!(server.try_code(&code).await.status, 404);
    assert_eq!(current(&server).await["code"], Value::Null);

    assert_ne!(server.code(&room, &host).await, code, "an expired code never comes back");
    server.advance(180 * MINUTE);
    server.eventually("SELECT 1 - count(*) FROM room_codes").await;
}

async fn only_the_host_of_the_moment_makes_and_withdraws_a_code(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [ada, ben], [mut first, _second]) = server.table(json!({"mode": "coop"})).await;
    let code = server.code(&room, &ada).await;
    for method in [Method::POST, Method::DELETE] {
        assert_eq!(server.code_route(method.clone(), &room.id, None).await.status, 401);
        let refused = server.code_route(method, &room.id, Some(&ben)).await;
        assert_eq!((refused.status, &refused.json["code"]), (403, &json!("not_host")));
    }

    first.tell(json!({"op": "hand_over", "player": ben.id})).await;
    assert_eq!(server.code_route(Method::DELETE, &room.id, Some(&ada)).await.status, 403);
    assert_eq!(server.try_code(&code).await.status, 200);
    for _ in 0..2 {
        assert_eq!(server.code_route(Method::DELETE, &room.id, Some(&ben)).await.status, 204);
    }
    assert_eq!(server.try_code(&code).await.status, 404);
    assert_ne!(server.code(&room, &ben).await, code);
}

#[tokio::test]
async fn a_watch_link_never_leads_to_the_code() {
    let server = TestServer::start().await;
    let host = server.player("Ada").await;
    let room = server.room(&host, json!({"mode": "coop"})).await;
    let code = server.code(&room, &host).await;
    for method in [Method::GET, Method::POST, Method::DELETE] {
        let reply = server.code_route(method.clone(), &room.watch_id, Some(&host)).await;
        assert_eq!(reply.status, 403);
        assert!(!reply.text.contains(&code) && !reply.text.contains(&room.id));
        assert_eq!(server.code_route(method, "nosuchroom", Some(&host)).await.status, 404);
    }
}

#[tokio::test]
async fn a_classroom_with_a_slip_each_gets_in_and_a_guesser_stops_only_itself() {
    let server = limited(|_| {}).await;
    let (code, wrong) = right_and_wrong(&server).await;
    let guesser = from(&server, "192.0.2.1");
    assert!(guesser.try_code("KXR%00").await.text.contains("6 characters from 2345679B"));
    assert_eq!(guess(&guesser, &wrong).await, 99);
    server.advance(10 * MINUTE);
    let refused = guesser.try_code(&code).await;
    assert!(refused.text.contains("from your address: the limit is 100"), "{}", refused.text);
    assert_eq!((refused.status, &refused.headers["retry-after"]), (429, &1_200.into()));

    let classroom = from(&server, "192.0.2.2");
    for _ in 0..90 {
        assert_eq!(classroom.try_code(&wrong).await.status, 404);
        assert_eq!(classroom.try_code(&code).await.status, 200);
    }
    server.advance(20 * MINUTE);
    assert_eq!(guesser.try_code(&code).await.status, 200);
    server.advance(120 * MINUTE);
    server.eventually("SELECT 1 - count(*) FROM wrong_codes").await;
}

#[tokio::test]
async fn near_the_servers_limit_guessers_are_refused_before_guests() {
    let server = limited(|_| {}).await;
    let (code, wrong) = right_and_wrong(&server).await;
    // As 5,880 wrong codes from elsewhere, a minute ago, would have left it.
    let earlier = "WITH RECURSIVE n (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < 5880)
                   INSERT INTO wrong_codes SELECT -n, 1800000000000 + 29 * 60000 FROM n";
    server.database.execute(earlier).await;
    let (guest, mut guessed, mut guessers) = (from(&server, "198.51.100.1"), 0, 0);
    while guest.try_code(&code).await.status == 200 {
        guessers += 1;
        guessed += guess(&from(&server, &format!("192.0.2.{guessers}")), &wrong).await;
    }
    assert_eq!((guessed, guessers), (120, 90));
    assert!(guest.try_code(&code).await.text.contains("on this server: the limit is 6000"));
    server.advance(29 * MINUTE);
    assert_eq!(guest.try_code(&code).await.status, 200);
}

#[tokio::test]
async fn an_ipv6_site_is_one_guesser_and_another_sites_page_spends_nothing() {
    let server = limited(|_| {}).await;
    let (code, wrong) = right_and_wrong(&server).await;
    let page = from(&server, "2001:db8:1:1::1").with_header("sec-fetch-site", "cross-site");
    assert_eq!(page.try_code(&wrong).await.status, 403);
    assert_eq!(guess(&from(&server, "2001:db8:1:1::1"), &wrong).await, 100);
    assert_eq!(from(&server, "2001:db8:1:ffff::1").try_code(&code).await.status, 429);
    assert_eq!(from(&server, "2001:db8:2::1").try_code(&code).await.status, 200);
}

async fn two_servers_on_one_database_share_an_addresss_wrong_codes_exactly(backend: Backend) {
    let server = TestServer::configured(backend, |config| config.rate_limits = true).await;
    let (_, wrong) = right_and_wrong(&server).await;
    let second = Server::start(server.config.clone()).await.unwrap();
    let apis = [server.clone(), Api::new(second.address())];
    let guessed = join_all(apis.iter().cycle().take(8).map(|api| guess(api, &wrong))).await;
    assert_eq!(guessed.iter().sum::<usize>(), 100);
    second.stop().await;
}

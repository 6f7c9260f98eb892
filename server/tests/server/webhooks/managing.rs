//! Who may add, change and delete webhooks, and what is refused.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Receiver, start};
use crate::harness::{Backend, with};

on_both_databases!(only_those_who_run_a_club_or_the_server_manage_its_hooks);

async fn only_those_who_run_a_club_or_the_server_manage_its_hooks(backend: Backend) {
    let (server, admin) = start(backend).await;
    let receiver = Receiver::start().await;
    let players = [
        server.player("Owner").await,
        server.player("Deputy").await,
        server.player("Member").await,
    ];
    let club = format!("clubs/{}", server.club_for_hooks("Club", &players).await);
    let [owner, deputy, member] = &players;
    let sql = "UPDATE club_members SET is_deputy = TRUE
               WHERE player IN (SELECT id FROM players WHERE name = 'Deputy')";
    server.database.execute(sql).await;
    let call = async |method: &Method, path: &str, by, body: &Value| {
        server
            .send(server.request(method.clone(), &format!("/api/v1/{path}"), Some(by)).json(body))
            .await
    };

    let new = json!({"url": receiver.url});
    for (scope, allowed, refused, most) in
        [(club.as_str(), deputy, [member, &admin], 5), ("admin", &admin, [owner, member], 10)]
    {
        let (list, hook) =
            (format!("{scope}/webhooks"), server.hook(scope, allowed, new.clone()).await);
        let one = format!("webhooks/{}", hook.id);
        let change = json!({"on": false, "events": ["record.set", "daily.table", "record.set"]});
        for (method, path, body, status) in [
            (Method::POST, list.clone(), &new, 201),
            (Method::PATCH, one.clone(), &change, 200),
            (Method::GET, list.clone(), &Value::Null, 200),
            (Method::POST, format!("{one}/test"), &Value::Null, 202),
            (Method::GET, format!("{one}/deliveries"), &Value::Null, 200),
            (Method::DELETE, one.clone(), &Value::Null, 204),
        ] {
            for by in refused {
                assert_eq!(call(&method, &path, by, body).await.status, 403, "{method} {path}");
            }
            let reply = call(&method, &path, allowed, body).await;
            assert_eq!(reply.status, status, "{method} {path}: {}", reply.text);
            if method == Method::PATCH {
                assert_eq!(reply.json["state"], "off");
                assert_eq!(reply.json["events"], json!(["daily.table", "record.set"]));
            }
        }
        assert_eq!(call(&Method::DELETE, &one, allowed, &Value::Null).await.status, 404);

        let at_once = (0..most + 2).map(|_| call(&Method::POST, &list, allowed, &new));
        let replies = futures_util::future::join_all(at_once).await;
        assert_eq!(replies.iter().filter(|reply| reply.json["most"] == most).count(), 3);
    }
    let sql = "SELECT count(*) FROM audit WHERE action LIKE '%webhook'";
    assert_eq!(server.database.number(sql).await, 11 + 1 + 1, "the server's, and not the club's");
    assert!(call(&Method::DELETE, &club, owner, &Value::Null).await.status < 300);
    assert_eq!(server.database.number("SELECT count(*) FROM webhooks").await, 10);
}

#[tokio::test]
async fn a_mistake_is_refused_with_its_cause() {
    let (server, admin) = start(Backend::Sqlite).await;
    let url = Receiver::start().await.url;
    for (mistake, cause) in [
        (json!({"url": ""}), "must begin with https://"),
        (json!({"url": url.replace("http://", "")}), "must begin with https://"),
        (json!({"url": url.replace("http", "ftp")}), "must begin with https://"),
        (json!({"url": format!("{url}\n{url}")}), "no space or line break"),
        (json!({"url": format!("{url:a<2001}")}), "at most 2000 bytes"),
        (json!({"url": "http://127.0.0.1:99999/"}), "invalid port"),
        (json!({"format": "Discord"}), "`discord`"),
        (json!({"events": []}), "at least one"),
        (json!({"events": ["daily"]}), "`daily.cleared`"),
        (json!({"event": ["record.set"]}), "unknown field"),
    ] {
        let body = with(json!({"url": url}), mistake);
        let reply = server.post("/api/v1/admin/webhooks", Some(&admin), body).await;
        assert!(reply.status == 400 && reply.text.contains(cause), "{cause}: {}", reply.text);
    }
    server
        .hook("admin", &admin, json!({"url": format!(" {}\n", url.replace("http", "HTTP"))}))
        .await;
}

//! What all of the REST API shares: its document, ETags and cross-origin reads.

use std::collections::HashSet;

use reqwest::Method;

use crate::harness::{TestServer, text};

#[tokio::test]
async fn the_document_names_each_operation_once_and_defines_all_that_it_mentions() {
    let server = TestServer::start().await;
    let document = server.get("/api/v1/openapi.json", None).await;
    assert!(text(&document.json["openapi"]).starts_with("3.1"));
    assert!(document.json["paths"]["/api/v1/rooms"]["get"].is_object());
    assert!(document.json["paths"]["/api/v1/rooms"]["post"].is_object());

    let mut ids = HashSet::new();
    for (path, item) in document.json["paths"].as_object().unwrap() {
        for operation in item.as_object().unwrap().values() {
            assert!(ids.insert(text(&operation["operationId"])), "{path} repeats an id");
            assert!(operation["summary"].is_string(), "{path} has no summary");
        }
    }
    for mention in document.text.split("\"#/components/schemas/").skip(1) {
        let name = mention.split('"').next().unwrap();
        assert!(document.json["components"]["schemas"][name].is_object(), "{name} is undefined");
    }
}

#[tokio::test]
async fn public_reads_allow_any_origin_and_answer_a_known_etag_with_304() {
    let server = TestServer::start().await;
    let first = server.get("/api/v1/rooms", None).await;
    assert_eq!(first.headers["access-control-allow-origin"], "*");
    let tag = first.headers["etag"].to_str().unwrap();
    for (known, status) in [(tag, 304), (&format!("\"a\", W/{tag}"), 304), ("\"a\"", 200)] {
        let again = server.request(Method::GET, "/api/v1/rooms", None);
        assert_eq!(server.send(again.header("if-none-match", known)).await.status, status);
    }
    let preflight = server.send(server.request(Method::OPTIONS, "/api/v1/rooms", None)).await;
    assert_eq!(preflight.status, 204);
    assert_eq!(preflight.headers["access-control-allow-methods"], "GET");
}

#[tokio::test]
async fn what_is_for_the_caller_alone_is_neither_shared_nor_kept() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    for path in ["/api/v1/server", "/api/v1/players/me"] {
        let reply = server.get(path, Some(&ada)).await;
        assert_eq!(reply.headers["cache-control"], "no-store");
        assert!(!reply.headers.contains_key("access-control-allow-origin"));
    }
}

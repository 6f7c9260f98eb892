//! Steps of recorded traffic: taking one, and judging what came of it.
//!
//! A step is an HTTP `request`, a message to `send` on a named `socket` (a new one if it has a
//! `link`), or a wait of `advance_ms`.

use std::collections::BTreeMap;

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Client, TestServer, text};

/// Stands for text that may be anything: a new id, or words for people.
pub const ANY_TEXT: &str = "…";

pub struct Stage {
    server: TestServer,
    sockets: BTreeMap<String, Client>,
}

impl Stage {
    pub fn new(server: TestServer) -> Self {
        Self { server, sockets: BTreeMap::new() }
    }

    pub async fn perform(&mut self, step: &Value) -> Value {
        if let Some((method, path)) = step["request"].as_str().and_then(|line| line.split_once(' '))
        {
            let mut request = self.server.request(method.parse().unwrap(), path, None);
            if let Some(token) = step["token"].as_str() {
                request = request.bearer_auth(token);
            }
            if !step["body"].is_null() {
                request = request.json(&step["body"]);
            }
            let reply = self.server.send(request).await;
            let body = if reply.json.is_null() { reply.text.into() } else { reply.json };
            return json!({"status": reply.status, "body": body});
        }

        self.server.advance(step["advance_ms"].as_i64().unwrap_or(0));
        let mut events: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        if let Some(name) = step["socket"].as_str() {
            if let Some(link) = step["link"].as_str() {
                self.sockets.insert(name.to_owned(), self.server.connect(link).await);
            }
            let sender = self.sockets.get_mut(name).unwrap();
            sender.send(step["send"].clone()).await;
            let mut answers = catch_up(sender).await;
            // The solver works outside the room, so an echo can overtake it.
            if step["send"]["op"] == "hint" && answers.is_empty() {
                answers.push(sender.expect("hint").await);
            }
            events.insert(name.to_owned(), answers);
        }
        // Twice, as a room may answer the first echo before it does what the clock asks of it.
        for _ in 0..2 {
            for (name, client) in &mut self.sockets {
                events.entry(name.clone()).or_default().extend(catch_up(client).await);
            }
        }
        events.retain(|_, events| !events.is_empty());
        json!({ "events": events })
    }
}

/// As `Client::drain`, for a socket that may have been closed.
async fn catch_up(client: &mut Client) -> Vec<Value> {
    let _ = client.socket.send(Message::text(r#"{"op":"echo","n":0}"#)).await;
    let mut events = Vec::new();
    while let Some(event) =
        client.next().await.filter(|event| *event != json!({"ev": "echo", "n": 0}))
    {
        events.push(event);
    }
    events
}

pub fn event_names(steps: &[Value]) -> Vec<String> {
    let sockets = steps.iter().filter_map(|step| step["outcome"]["events"].as_object()).flatten();
    sockets
        .flat_map(|(_, events)| events.as_array().unwrap())
        .map(|event| text(&event["ev"]))
        .collect()
}

/// A release's clients ignore the events that came after it.
pub fn drop_unknown_events(outcome: &mut Value, steps: &[Value]) {
    let known = event_names(steps);
    for (_, events) in
        outcome.get_mut("events").and_then(Value::as_object_mut).into_iter().flatten()
    {
        events.as_array_mut().unwrap().retain(|event| known.contains(&text(&event["ev"])));
    }
}

/// All that was said must be said again. Objects may have gained fields.
pub fn compare(recorded: &Value, now: &Value) -> Result<(), String> {
    match (recorded, now) {
        (Value::Object(fields), Value::Object(_)) => fields.iter().try_for_each(|(name, value)| {
            let field = now.get(name).ok_or(format!(".{name} has gone"))?;
            compare(value, field).map_err(|difference| format!(".{name}{difference}"))
        }),
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            items.iter().zip(others).enumerate().try_for_each(|(nth, (item, other))| {
                compare(item, other).map_err(|difference| format!("[{nth}]{difference}"))
            })
        }
        (Value::String(text), Value::String(_)) if text == ANY_TEXT => Ok(()),
        _ if recorded == now => Ok(()),
        _ => Err(format!(" was {recorded}, and is {now}")),
    }
}

#[test]
fn only_new_fields_are_no_break() {
    let recorded = json!({"id": ANY_TEXT, "cells": [[0, 1]], "by": null});
    assert!(
        compare(&recorded, &json!({"id": "a", "cells": [[0, 1]], "by": null, "new": 1})).is_ok()
    );
    for (now, difference) in [
        (json!({"id": "a", "cells": [[0, 2]], "by": null}), ".cells[0][1] was 1, and is 2"),
        (json!({"id": "a", "cells": [], "by": null}), ".cells was [[0,1]], and is []"),
        (json!({"id": "a", "cells": [[0, 1]]}), ".by has gone"),
        (json!({"id": 7, "cells": [[0, 1]], "by": null}), ".id was \"…\", and is 7"),
    ] {
        assert_eq!(compare(&recorded, &now).unwrap_err(), difference);
    }
}

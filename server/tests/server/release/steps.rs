//! Writing the steps that [`super::traffic`] takes.

use serde_json::{Value, json};

use crate::harness::{Player, with};

pub fn get(path: &str, by: &Player) -> Value {
    json!({"request": format!("GET /api/v1/{path}"), "token": by.token})
}

pub fn join(socket: &str, link: &str, fields: Value) -> Value {
    json!({"socket": socket, "link": link, "send": with(fields, json!({"op": "join"}))})
}

pub fn send(socket: &str, message: Value) -> Value {
    json!({"socket": socket, "send": message})
}

pub fn make(socket: &str, op: &str, (r, c): (usize, usize), id: u64) -> Value {
    send(socket, json!({"op": op, "r": r, "c": c, "id": id}))
}

pub fn wait(ms: i64) -> Value {
    json!({ "advance_ms": ms })
}

//! An outside bot: it signs up, joins a room and opens the cells that it can prove safe.
//!
//! `cargo run --example bot -- http://localhost:8080/r/ROOM`

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use minefield_engine::{Cell, Change, Pos, View, solver};
use serde_json::{Value, from_value, json};
use tokio_tungstenite::tungstenite::Message;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let link = std::env::args().nth(1).context("give a room's http:// link")?;
    let link = link.split_once('?').map_or(&*link, |(link, _query)| link);
    let (site, room) = link.split_once("/r/").context("a room's link has /r/ in it")?;
    let sign_up = reqwest::Client::new().post(format!("{site}/api/v1/players"));
    let account = json!({"name": "Rust example", "bot": true});
    let player: Value = sign_up.json(&account).send().await?.json().await?;

    let url = format!("{}/api/v1/rooms/{room}/ws", site.replacen("http", "ws", 1));
    let (mut socket, _) = tokio_tungstenite::connect_async(url).await?;
    socket.send(Message::text(json!({"op": "join", "token": player["token"]}).to_string())).await?;

    let (mut board, mut mines) = (None::<View>, 0);
    let mut pace = tokio::time::interval(Duration::from_millis(400));
    loop {
        let message = tokio::select! {
            message = socket.next() => message.context("the server closed the socket")??,
            _ = pace.tick() => {
                let analysis = board.as_ref().and_then(|board| solver::analyze(board, mines).ok());
                if let Some(Pos { r, c }) = analysis.and_then(|found| found.safe_cells().next()) {
                    socket.send(Message::text(json!({"op": "reveal", "r": r, "c": c}).to_string())).await?;
                }
                continue;
            }
        };
        let Message::Text(text) = message else { continue };
        let mut event: Value = serde_json::from_str(&text)?;
        match event["ev"].as_str() {
            Some("sync" | "game") => {
                let rows: Vec<String> =
                    from_value(event["game"]["board"].take()).unwrap_or_default();
                // Once a racer is done, `boards` appears and `cells` may be about other people's.
                let is_playing =
                    event["game"]["phase"] == "playing" && event["game"]["boards"].is_null();
                board = View::from_rows(&rows).ok().filter(|_| is_playing);
                mines = from_value(event["game"]["mines"].take()).unwrap_or_default();
            }
            Some("cells") => {
                for (r, c, symbol) in from_value::<Vec<(u8, u8, char)>>(event["cells"].take())? {
                    let cell = Cell::from_symbol(symbol).context("an unknown symbol")?;
                    board
                        .iter_mut()
                        .for_each(|board| board.apply(&[Change { pos: Pos::new(r, c), cell }]));
                }
            }
            Some("over") => {
                println!("{} in {} ms", event["result"], event["ms"]);
                board = None;
            }
            Some("error") if event["code"] == "room_not_found" => bail!("{}", event["message"]),
            _ => {}
        }
    }
}

//! Winning boards that the server made, from nothing but what a player sees.

use minefield_engine::View;
use minefield_engine::solver::analyze;
use serde_json::{Value, json};

use super::{Client, Player, Room, TestServer, text};

impl Client {
    /// The cells of the board that show `symbol`. After a win, `F` gives the mines.
    pub fn cells_showing(&self, symbol: char) -> Vec<(usize, usize)> {
        let in_row = |(r, row): (usize, &String)| {
            row.match_indices(symbol).map(|(c, _)| (r, c)).collect::<Vec<_>>()
        };
        self.board.iter().enumerate().flat_map(in_row).collect()
    }

    /// The solver's next move, unless the board is cleared or lost.
    pub fn next_move(&self) -> Option<(usize, usize)> {
        let mines = self.game["mines"].as_u64().unwrap() as usize;
        let closed = self.board.concat().matches(['.', 'F', 'X']).count();
        let lost = self.cells_showing('X').len() as u64 >= self.game["max_lives"].as_u64().unwrap();
        if closed == mines || lost {
            return None;
        }
        let pos = analyze(&View::from_rows(&self.board).unwrap(), mines).unwrap().best_move()?;
        Some((pos.r.into(), pos.c.into()))
    }

    /// Plays to the end, and reads all that follows.
    pub async fn solve(&mut self) {
        while let Some((r, c)) = self.next_move() {
            assert_eq!(self.play("reveal", r, c).await["ev"], "cells");
        }
        self.drain().await;
    }

    pub fn game_id(&self) -> String {
        text(&self.game["id"])
    }
}

impl TestServer {
    pub async fn attempt_room(&self, player: &Player, level: &str) -> Room {
        let reply =
            self.post("/api/v1/daily/attempts", Some(player), json!({"level": level})).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
        Room { id: text(&reply.json["room"]), watch_id: String::new() }
    }

    /// Starts today's beginner daily, and waits out the countdown.
    pub async fn begin_daily(&self, player: &Player) -> (Room, Client) {
        let room = self.attempt_room(player, "beginner").await;
        let mut client = self.play(&room, player).await;
        client.start().await;
        self.advance(3_000);
        client.drain().await;
        (Room { watch_id: text(&client.room["watch_id"]), ..room }, client)
    }

    pub async fn clear_daily(&self, player: &Player, ms: i64) -> Client {
        let (_, mut client) = self.begin_daily(player).await;
        self.advance(ms);
        client.solve().await;
        client
    }

    /// Has the host win a co-op game in `ms`, after a mark from each helper.
    pub async fn win(&self, host: &mut Client, helpers: &mut [&mut Client], ms: i64) -> String {
        loop {
            host.start().await;
            for helper in helpers.iter_mut() {
                helper.play("clear", 0, 0).await;
            }
            host.play("reveal", 4, 4).await;
            if host.next_move().is_none() {
                continue;
            }
            self.advance(ms);
            host.solve().await;
            if host.last("over")["result"] == "won" {
                return host.game_id();
            }
        }
    }

    /// Wins a beginner game alone in a room of its own, and gives the game's id.
    pub async fn win_alone(&self, player: &Player, settings: Value, ms: i64) -> String {
        let room = self.room(player, super::with(json!({"mode": "coop"}), settings)).await;
        self.win(&mut self.play(&room, player).await, &mut [], ms).await
    }

    /// Has both clear a quick race in turn, and gives the game's id.
    pub async fn run_quick_race(&self, players: [&Player; 2]) -> String {
        let mut racers = Vec::new();
        for player in players {
            let found =
                self.post("/api/v1/quick-races", Some(player), json!({"level": "beginner"}));
            let room = Room { id: text(&found.await.json["room"]), watch_id: String::new() };
            racers.push(self.play(&room, player).await);
        }
        for (ms, phase) in [(10_000, "countdown"), (3_000, "playing")] {
            self.advance(ms);
            racers[0].until(|event| event["game"]["phase"] == phase).await;
        }
        for racer in &mut racers {
            self.advance(5_000);
            racer.drain().await;
            racer.solve().await;
        }
        racers[0].game_id()
    }

    /// The JSON at `/api/v1/{path}`, which must be there.
    pub async fn read(&self, path: &str, by: Option<&Player>) -> Value {
        let reply = self.get(&format!("/api/v1/{path}"), by).await;
        assert_eq!(reply.status, 200, "{path}: {}", reply.text);
        reply.json
    }

    /// One field of each entry of a leaderboard.
    pub async fn column(&self, path: &str, field: &str) -> Value {
        let page = self.read(path, None).await;
        page["entries"].as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
    }
}

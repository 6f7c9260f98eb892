//! Solo games: their rankings, filling those in after an upgrade, and what a profile says of them.

mod at_once;
mod backfill;
mod profile;
mod rankings;

use minefield_engine::View;
use minefield_engine::solver::analyze;
use serde_json::{Value, json};

use crate::harness::{Client, Player, Room, TestServer};

const RANKINGS: [&str; 6] = ["time", "no_flag", "bbbv_per_s", "efficiency", "streak", "mastery"];
const WEEK: i64 = 7 * 24 * 3_600_000;

/// No-guess beginner boards, which the solver always wins.
fn board(by: &str) -> String {
    format!("leaderboards/solo?no_guess=true&by={by}")
}

struct Soloist {
    player: Player,
    room: Room,
    client: Client,
}

impl Soloist {
    async fn new(server: &TestServer, name: &str) -> Self {
        Self::in_new_room(server, server.player(name).await).await
    }

    async fn in_new_room(server: &TestServer, player: Player) -> Self {
        let room = server.room(&player, json!({"mode": "coop", "no_guess": true})).await;
        Self { client: server.play(&room, &player).await, player, room }
    }

    async fn begin(&mut self, server: &TestServer) {
        server.advance(1_000);
        self.client.start().await;
        self.client.play("reveal", 4, 4).await;
    }

    /// Gives the game's id.
    async fn finish(&mut self, server: &TestServer, ms: i64) -> String {
        server.advance(ms);
        self.client.solve().await;
        assert_eq!(self.client.last("over")["result"], "won");
        self.client.game_id()
    }

    async fn win(&mut self, server: &TestServer, ms: i64) -> String {
        self.begin(server).await;
        self.finish(server, ms).await
    }

    /// Opens a proven mine, of which every board has one before its last move.
    async fn blunder(&mut self, server: &TestServer) {
        self.begin(server).await;
        let client = &mut self.client;
        while let Some(safe) = client.next_move() {
            let view = View::from_rows(&client.board).unwrap();
            let analysis = analyze(&view, 10).unwrap();
            let mine = view.size().positions().find(|&pos| analysis.probability(pos) == Some(1.0));
            let (r, c) = mine.map_or(safe, |pos| (pos.r.into(), pos.c.into()));
            client.play("reveal", r, c).await;
        }
        client.drain().await;
        assert_eq!(client.last("over")["result"], "lost");
    }

    /// A letter a game: `W` wins, `L` loses, and `A` is abandoned after its first reveal.
    async fn play(&mut self, server: &TestServer, games: &str) {
        for game in games.chars() {
            match game {
                'W' => drop(self.win(server, 20_000).await),
                'L' => self.blunder(server).await,
                _ => {
                    self.begin(server).await;
                    self.client.tell(json!({"op": "end"})).await;
                }
            }
        }
    }

    async fn read(&self, server: &TestServer, part: &str) -> Value {
        server.read(&format!("players/{}/{part}", self.player.id), Some(&self.player)).await
    }

    /// The present streak, the longest, and mastery.
    async fn form(&self, server: &TestServer) -> [u64; 3] {
        let reply = self.read(server, "solo/bests?no_guess=true").await;
        let best = |by: &str| {
            let found = reply["bests"].as_array().unwrap().iter().find(|best| best["by"] == by);
            found.map_or(0, |best| best["entry"]["value"].as_f64().unwrap() as u64)
        };
        [reply["streak"].as_u64().unwrap(), best("streak"), best("mastery")]
    }
}

//! The rooms, games and players that the bystanders' pest needs.

use std::net::SocketAddr;

use anyhow::Context;
use minefield_engine::{FirstClick, Layout, Random, Seed, Size, Spec};
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

use crate::api;
use crate::pest::Pest;
use crate::process::Database;
use crate::scenarios::expert;

/// Requests or sockets that the pest keeps busy at once.
pub const AT_ONCE: usize = 12;
const PROFILE_GAMES: u32 = 100_000;
const NAME: &str = "Veteran";

/// What the pest works on. It is made beforehand, with the limits off.
pub struct Props {
    /// A finished race of 100 on the largest board, and the last position in its log.
    pub raced: (api::Room, u64),
    /// Games on the largest board, opened in random order, which is the hardest to review.
    pub games: Vec<String>,
    /// The id of the host of `raced`, who has played many games.
    pub veteran: String,
    /// 300 more rooms of the veteran's.
    pub veterans_rooms: Vec<String>,
    pub solo_rooms: Vec<api::Room>,
    pub evil_rooms: Vec<api::Room>,
    pub tournament: api::Room,
    pub twin_race: api::Room,
    pub large_race: api::Room,
}

fn largest(mode: &str) -> Value {
    json!({"mode": mode, "rows": 100, "cols": 100, "mines": 1_500, "no_guess": true})
}

fn field(event: &str, pointer: &str) -> anyhow::Result<Value> {
    event
        .parse::<Value>()?
        .pointer(pointer)
        .cloned()
        .with_context(|| format!("no {pointer} in {event}"))
}

impl Props {
    pub async fn make(server: SocketAddr, database: &Database) -> anyhow::Result<Self> {
        let pest = Pest::new(server, 0)?;
        let room = async |players, settings: Value| {
            anyhow::Ok(api::rooms(server, 1, players, &settings).await?.remove(0))
        };
        let raced = room(100, largest("race")).await?;
        let (last_seq, veteran) = run_race(&pest, &raced).await?;
        pest.ask(Method::PATCH, "players/me", &raced.tokens[0], json!({"name": NAME})).await?;
        add_results(database).await?;
        let mut games = Vec::new();
        for seed in 0..AT_ONCE as u64 {
            games.push(play_in_random_order(&pest, server, seed).await?);
        }
        let others = api::rooms(server, 300, 1, &expert("coop")).await?;
        let evil =
            json!({"mode": "coop", "level": "expert", "no_guess": true, "difficulty": "evil"});
        let rounds = json!({"rounds": vec![json!({}); 20]});
        Ok(Self {
            evil_rooms: api::rooms(server, AT_ONCE, 1, &evil).await?,
            tournament: room(100, json!({"mode": "race", "level": "expert", "tournament": rounds}))
                .await?,
            raced: (raced, last_seq),
            games,
            veteran,
            veterans_rooms: others.into_iter().map(|room| room.id).collect(),
            solo_rooms: api::rooms(server, AT_ONCE, 1, &largest("coop")).await?,
            twin_race: room(100, json!({"mode": "race", "level": "expert", "boards": "twin"}))
                .await?,
            large_race: room(100, largest("race")).await?,
        })
    }
}

/// Each racer marks 1,000 cells, and the host ends it. Gives its last position and the host's id.
async fn run_race(pest: &Pest, room: &api::Room) -> anyhow::Result<(u64, String)> {
    let mut host = pest.seat(&room.id, &room.tokens).await?;
    host.insist(json!({"op": "start"}), "game").await?;
    host.until(&["game"]).await?;
    tokio::spawn(host.ignore());
    for token in &room.tokens {
        let mut racer = pest.join(&room.id, json!({ "token": token })).await?;
        for cell in 0..1_000 {
            racer.send(json!({"op": "flag", "r": cell / 100, "c": cell % 100})).await?;
        }
        racer.insist(json!({"op": "echo", "n": 0}), "echo").await?;
        tokio::spawn(racer.ignore());
    }
    let mut host = pest.join(&room.id, json!({"token": room.tokens[0]})).await?;
    let welcome = host.until(&["welcome"]).await?.context("no welcome")?;
    let over = host.insist(json!({"op": "end"}), "over").await?;
    // The entry that opens the next game's part of the log follows.
    let last_seq = field(&over, "/seq")?.as_u64().context("no seq")? + 1;
    Ok((last_seq, serde_json::from_value(field(&welcome, "/player")?)?))
}

async fn play_in_random_order(
    pest: &Pest,
    server: SocketAddr,
    seed: u64,
) -> anyhow::Result<String> {
    let size = Size::new(100, 100)?;
    let layout =
        Layout::random(Spec::new(size, 2_000, FirstClick::Safe)?, size.centre(), Seed::from(seed));
    let mines: Vec<_> = layout.mines().map(|pos| [pos.r, pos.c]).collect();
    let settings = json!({"mode": "coop", "rows": 100, "cols": 100, "layout": mines});
    let room = api::rooms(server, 1, 1, &settings).await?.remove(0);
    let mut socket = pest.seat(&room.id, &room.tokens).await?;
    let game = socket.insist(json!({"op": "start"}), "game").await?;
    let mut safe: Vec<_> = size.positions().filter(|&pos| !layout.is_mine(pos)).collect();
    for pos in Random::new(Seed::from(seed)).sample(&mut safe, 6_000) {
        socket.send(json!({"op": "reveal", "r": pos.r, "c": pos.c})).await?;
    }
    socket.insist(json!({"op": "end"}), "over").await?;
    Ok(serde_json::from_value(field(&game, "/game/id")?)?)
}

async fn add_results(database: &Database) -> anyhow::Result<()> {
    let sql = |uuid: &str| {
        AssertSqlSafe(format!(
            "INSERT INTO results (game, player, entrant, ended_at, day, mode, level, no_guess, public,
                 players, result, time_ms, mines_hit)
             WITH RECURSIVE games (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM games WHERE n < {PROFILE_GAMES})
             SELECT {uuid}, id, id, n, '2027-01-15', 'coop', 'expert', FALSE, FALSE, 1,
                 CASE n % 3 WHEN 0 THEN 'won' ELSE 'lost' END, 60000, 0
             FROM games, players WHERE name = '{NAME}'"
        ))
    };
    let url = &database.url;
    if url.starts_with("sqlite") {
        sqlx::raw_sql(sql("randomblob(16)"))
            .execute(&mut SqliteConnection::connect(url).await?)
            .await?;
    } else {
        sqlx::raw_sql(sql("gen_random_uuid()"))
            .execute(&mut PgConnection::connect(url).await?)
            .await?;
    }
    Ok(())
}

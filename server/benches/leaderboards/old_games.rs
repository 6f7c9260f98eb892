//! Storing solo games, with their logs, as 0.1.0 left them.

use std::collections::HashMap;
use std::io::Write;

use anyhow::Context;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use jiff::Timestamp;
use minefield_engine::{Board, Cell, Move, Op, Pos, Random, Seed, Status, solver};
use minefield_game::calendar::{Calendar, monday_of};
use minefield_game::layouts::Layouts;
use minefield_game::log::{LogEntry, LogEvent, Moved};
use minefield_game::mode::BoardId;
use minefield_game::policies::hosted;
use minefield_game::rules::Rules;
use minefield_protocol::{PlayerId, Seat};
use serde_json::{from_value, json};
use uuid::Uuid;

use crate::seed::Database;

const CATEGORY: &str = "solo/beginner/classic";
/// So many games are really played. Each stored one repeats one of them at a pace of its own.
const PLAYED: u64 = 1_000;
const ROWS_AT_ONCE: usize = 2_000;
const YEAR_MS: f64 = 365.0 * 86_400_000.0;

struct Played {
    layouts: Layouts,
    moves: Vec<Move>,
    status: Status,
    bbbv: u32,
}

/// The solver plays, with now and then a blind click. Half the games have flags, and one in twenty is abandoned.
fn play(rules: &Rules, seed: u64) -> anyhow::Result<Played> {
    let (mut random, start) = (Random::new(Seed::from(seed)), Pos::new(4, 4));
    let request = rules.minesweeper().context("not Minesweeper")?.request_layout(start)?;
    let layouts = request.fill(random.seed())?;
    let layout = layouts.mines(BoardId::FIRST).context("no mines")?.layout();
    let (mut board, mut moves) = (Board::with_layout(layout, 1), Vec::new());
    let mut next = Move::new(Op::Reveal, start);
    loop {
        board.play(next)?;
        moves.push(next);
        if board.status() != Status::Playing || seed % 20 == 19 {
            let bbbv = minefield_engine::Stats::of(layout).bbbv;
            return Ok(Played { status: board.status(), moves, bbbv, layouts });
        }
        let analysis = solver::analyze(&board.view(), layout.mine_count())?;
        let is_covered = |&pos: &Pos| board.cell(pos) == Cell::Covered;
        let covered: Vec<Pos> = board.size().positions().filter(is_covered).collect();
        next = match covered.iter().find(|&&pos| analysis.probability(pos) == Some(1.0)) {
            _ if random.below(15) == 0 => {
                Move::new(Op::Reveal, covered[random.below(covered.len())])
            }
            Some(&mine) if seed.is_multiple_of(2) => Move::new(Op::Flag, mine),
            _ => Move::new(Op::Reveal, analysis.best_move().context("no move")?),
        };
    }
}

impl Played {
    /// Its log as it is stored, with a move every `pace_ms`.
    fn pack(&self, rules: &Rules, ids: (Uuid, Uuid), pace_ms: i64) -> anyhow::Result<Vec<u8>> {
        let (player, game) = ids;
        let opening = [
            LogEvent::segment(hosted::setup(PlayerId(player), rules.clone())),
            LogEvent::Started(from_value(json!({"game": game, "seats": [0], "deal": null}))?),
            LogEvent::MinesPlaced(Box::new(self.layouts.clone())),
        ];
        let mut entries = Vec::from(opening.map(|event| LogEntry { at: 0, event }));
        entries.extend(self.moves.iter().map(|&Move { op, pos: Pos { r, c } }| LogEntry {
            at: pace_ms,
            event: LogEvent::Moved(Moved { seat: Seat(0), op, r, c, id: None }),
        }));
        let aborted = self.status == Status::Playing;
        entries.push(LogEntry { at: 0, event: LogEvent::Ended { aborted } });
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&serde_json::to_vec(&entries)?)?;
        Ok(encoder.finish()?)
    }
}

/// Gives each player a room with so many results, most of them recent, and some abandoned games.
/// `known` have signed up already, and others join them until there are `players`.
pub async fn store(
    database: &mut Database,
    known: &[Uuid],
    players: usize,
    results_each: usize,
) -> anyhow::Result<()> {
    let rules = Rules::new(&from_value(json!({"mode": "coop"}))?)?;
    let played = (0..PLAYED).map(|seed| play(&rules, seed)).collect::<Result<Vec<_>, _>>()?;
    let (mut random, now) = (Random::new(Seed::from(0)), Timestamp::now().as_millisecond());
    let new_id = |random: &mut Random| {
        let Seed(bytes) = random.seed();
        uuid::Builder::from_random_bytes(std::array::from_fn(|nth| bytes[nth])).into_uuid()
    };
    let mut rows: [Vec<String>; 4] = Default::default();
    database.execute("BEGIN".to_owned()).await?;
    for room in 1..=players {
        let [people, games, results, standings] = &mut rows;
        let player = known.get(room - 1).copied().unwrap_or_else(|| new_id(&mut random));
        let who = database.uuid(player);
        people.extend((room > known.len()).then(|| format!("({who}, 'Player {room}', 0, {now})")));
        let (skill, mut bests) = (300 + random.below(900), HashMap::new());
        let (mut finished, mut first_seq) = (0, 1);
        while finished < results_each {
            let age = (results_each - finished) as f64 - random.below(1_000) as f64 / 1e3;
            let age = (age / results_each as f64).powi(3);
            let ended_at = now - (age * YEAR_MS) as i64;
            let pace_ms = ((skill + random.below(skill)) as f64 * (0.6 + age / 2.0)) as i64;
            let (game, id) = (&played[random.below(played.len())], new_id(&mut random));
            let log = database.bytes(&game.pack(&rules, (player, id), pace_ms)?);
            let (id, bbbv) = (database.uuid(id), game.bbbv);
            let ms = pace_ms * (game.moves.len() as i64 - 1);
            let result = match game.status {
                Status::Won => "won",
                Status::Lost => "lost",
                Status::Playing => "aborted",
            };
            games.push(format!(
                "({id}, {room}, {first_seq}, 'coop', '{result}', {ms}, {ended_at}, {log})"
            ));
            first_seq += game.moves.len() + 4;
            if game.status == Status::Playing {
                continue;
            }
            finished += 1;
            let day = Calendar::default().date_at(ended_at);
            let mut ranked = "NULL, NULL".to_owned();
            if game.status == Status::Won && bbbv >= 2 {
                ranked = format!("'{CATEGORY}', {ms}");
                for board in [CATEGORY.to_owned(), format!("{CATEGORY}/{}", monday_of(day))] {
                    let entry = (ms, ended_at, id.clone());
                    let best = bests.entry(board).or_insert(entry.clone());
                    *best = entry.min(best.clone());
                }
            }
            results.push(format!(
                "({id}, {who}, {who}, {ended_at}, '{day}', 'coop', 'beginner', FALSE, FALSE, 1,
                  '{result}', {ms}, 0, {bbbv}, {ranked})"
            ));
        }
        let entry = |(board, (ms, at, id))| format!("({who}, '{board}', {ms}, {at}, {id})");
        standings.extend(bests.into_iter().map(entry));
        if games.len() >= ROWS_AT_ONCE || room == players {
            insert(database, std::mem::take(&mut rows)).await?;
        }
    }
    // The rooms have expired, and their keys must not be given again. The last row is the migration's.
    let rest = "INSERT INTO rooms (id, watch_id, active_at) SELECT DISTINCT 'r' || room, 'w' || room, 0 FROM games;
         DELETE FROM rooms;
         INSERT INTO tallies (board, bucket, entries)
         SELECT board, score / 1000, COUNT(*) FROM standings GROUP BY 1, 2;
         INSERT INTO solo_backfill (room, first_seq) VALUES (0, 0);
         COMMIT";
    database.execute(rest.to_owned()).await
}

async fn insert(database: &mut Database, rows: [Vec<String>; 4]) -> anyhow::Result<()> {
    let tables = [
        "players (id, name, created_at, seen_at)",
        "games (id, room, first_seq, mode, result, time_ms, ended_at, chapter)",
        "results (game, player, entrant, ended_at, day, mode, level, no_guess, public, players,
             result, time_ms, mines_hit, bbbv, contest, score)",
        "standings (entrant, board, score, ended_at, game)",
    ];
    for (table, rows) in tables.into_iter().zip(rows).filter(|(_, rows)| !rows.is_empty()) {
        database.execute(format!("INSERT INTO {table} VALUES {}", rows.join(", "))).await?;
    }
    Ok(())
}

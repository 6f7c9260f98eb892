//! What `minefield analyze` says of a replay file.

use std::collections::BTreeMap;
use std::io::Read;

use anyhow::Context;
use minefield_engine::Stats;
use minefield_engine::formats::{MOST_REPLAY_BYTES, read_replay};
use minefield_game::minesweeper::reason::pair;
use minefield_game::policies::imported;
use minefield_game::replay::{Disclosure, OpenedGame, Replay, import};
use minefield_protocol::{GameId, GameResult, PlayerId, ReplaySource};
use serde::Serialize;
use serde_json::json;

#[derive(Serialize)]
pub struct Answer {
    bbbv: u32,
    openings: u32,
    islands: u32,
    zini: u32,
    result: GameResult,
    time_ms: u32,
    clicks: usize,
    /// How many of the moves that opened cells got each of the review's verdicts.
    verdicts: BTreeMap<String, u32>,
    #[serde(flatten)]
    source: ReplaySource,
    // With these, the answer is itself a line that `analyze` reads.
    rows: u8,
    cols: u8,
    mines: u16,
    start: Option<[u8; 2]>,
    layout: Vec<[u8; 2]>,
}

pub fn answer(input: impl Read, name: &str) -> anyhow::Result<Answer> {
    let mut bytes = Vec::new();
    let reading = input.take(MOST_REPLAY_BYTES as u64 + 1).read_to_end(&mut bytes);
    reading.with_context(|| format!("can't read {name}"))?;
    let file = read_replay(&bytes).with_context(|| format!("{name} can't be replayed"))?;

    let (id, nobody) = (GameId(Default::default()), PlayerId(Default::default()));
    let game = import::summary(&file, id, 0);
    let segment = import::segment(&file, id, imported::setup(&file.layout)?, nobody, 0);
    let opened = OpenedGame {
        segment,
        ended_at: 0,
        names: Default::default(),
        disclosure: Disclosure::Public,
        pointer: Default::default(),
        source: None,
    };
    let mut verdicts = BTreeMap::new();
    for judgement in Replay::new(&opened, None)?.review()?.judgements {
        let verdict = json!(judgement.verdict).as_str().unwrap_or_default().to_owned();
        *verdicts.entry(verdict).or_default() += 1;
    }
    let Stats { bbbv, openings, islands, zini } = Stats::of(&file.layout);
    Ok(Answer {
        bbbv,
        openings,
        islands,
        zini,
        result: game.result,
        time_ms: file.time_ms(),
        clicks: file.moves.len(),
        verdicts,
        source: game.source,
        rows: game.rows,
        cols: game.cols,
        mines: game.mines,
        start: file.safe_start().map(pair),
        layout: file.layout.mines().map(pair).collect(),
    })
}

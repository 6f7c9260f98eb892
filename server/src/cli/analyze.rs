//! `minefield analyze`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use minefield_engine::formats::{MOST_BOARD_BYTES, read_board};
use minefield_engine::solver::{Budget, analyze_within};
use minefield_engine::{Layout, Size, Stats, View};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::lines::Output;

/// Room for the largest board with a whole game's moves beside it.
const MOST_LINE_MIB: u64 = 16;

/// At 32 bytes a unit, this keeps the solver within a few gigabytes.
const MOST_BUDGET: i64 = 100_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// JSON Lines, or - for standard input. {"mines":10,"view":["01.",…]} gives each covered cell's
    /// mine probability; {"rows":9,"cols":9,"layout":[[0,2],…]} gives 3BV, openings, islands and ZiNi.
    /// So does one board as an MBF or ABF file, or as a grid of text with * for a mine
    file: PathBuf,

    /// The solver's work limit for each view. Past it, only some certain cells are given
    #[arg(
        long,
        value_name = "UNITS",
        default_value_t = Budget::DEFAULT.0 as u32,
        value_parser = clap::value_parser!(u32).range(..=MOST_BUDGET)
    )]
    budget: u32,
}

type Record = Map<String, Value>;

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    odds: Option<Odds>,
    #[serde(flatten)]
    figures: Option<Figures>,
}

#[derive(Serialize)]
struct Odds {
    p: Vec<Vec<Option<f64>>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    incomplete: bool,
}

#[derive(Serialize)]
struct Figures {
    bbbv: u32,
    openings: u32,
    islands: u32,
    zini: u32,
}

impl Figures {
    fn of(layout: &Layout) -> Self {
        let Stats { bbbv, openings, islands, zini } = Stats::of(layout);
        Self { bbbv, openings, islands, zini }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let budget = Budget(args.budget as usize);
    if args.file.as_os_str() == "-" {
        let output = Output::new(None);
        let output = if io::stdin().is_terminal() { output.without_bar() } else { output };
        return answer_input(io::stdin().lock(), "standard input", output, budget);
    }
    let name = args.file.display().to_string();
    let file = File::open(&args.file).with_context(|| format!("can't open {name}"))?;
    let bytes = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
    answer_input(BufReader::new(file), &name, Output::new(bytes), budget)
}

/// Reads no further than the first line of JSON, so that a program can wait for each answer. An
/// input that has none is one board.
fn answer_input(
    mut input: impl BufRead,
    name: &str,
    output: Output,
    budget: Budget,
) -> anyhow::Result<()> {
    let mut head = Vec::new();
    while head.len() <= MOST_BOARD_BYTES {
        let start = head.len();
        let mut rest = input.by_ref().take((MOST_BOARD_BYTES + 1 - start) as u64);
        if rest.read_until(b'\n', &mut head).with_context(|| format!("can't read {name}"))? == 0 {
            break;
        }
        let line = without_mark(&head[start..]).trim_ascii();
        // Further on, a brace alone could be a byte of an MBF file.
        if line.starts_with(b"{") && (start == 0 || serde_json::from_slice::<Record>(line).is_ok())
        {
            return answer_lines(head.chain(input), name, output, budget);
        }
    }
    if head.len() > MOST_BOARD_BYTES || without_mark(&head).trim_ascii().is_empty() {
        return answer_lines(head.chain(input), name, output, budget);
    }
    let layout = read_board(&head)
        .with_context(|| format!("{name} holds neither JSON objects nor a board"))?;
    output.write(&Figures::of(&layout)).map(drop)
}

/// Some Windows programs begin a file with a byte order mark.
fn without_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)
}

/// A bad line gets an answer too, so that answers keep step with the input and none is lost.
fn answer_lines(
    mut input: impl BufRead,
    name: &str,
    mut output: Output,
    budget: Budget,
) -> anyhow::Result<()> {
    let mut line = Vec::new();
    let mut bad_lines = 0_u64;
    for number in 1_u64.. {
        let length =
            read_line(&mut input, &mut line).with_context(|| format!("can't read {name}"))?;
        if length == 0 {
            break;
        }
        output.advance(length as u64);
        if line.trim_ascii().is_empty() && !is_too_long(&line) {
            continue;
        }
        let has_reader = match answer(&line, budget) {
            Ok(answer) => {
                if answer.odds.as_ref().is_some_and(|odds| odds.incomplete) {
                    output.complain(&format!(
                        "warning: line {number}: the answer is incomplete; a larger --budget may finish it"
                    ));
                }
                output.write(&answer)?
            }
            Err(error) => {
                bad_lines += 1;
                output.complain(&format!("error: line {number}: {error:#}"));
                output.write(&json!({ "error": format!("{error:#}"), "line": number }))?
            }
        };
        if !has_reader {
            break;
        }
    }
    ensure!(bad_lines == 0, "{bad_lines} of the lines in {name} could not be analyzed");
    Ok(())
}

/// Reads a line and gives its length. Of one that is too long, it keeps just enough to tell so.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<usize> {
    line.clear();
    let kept = input.take((MOST_LINE_MIB << 20) + 1).read_until(b'\n', line)?;
    let is_cut = is_too_long(line) && !line.ends_with(b"\n");
    Ok(kept + if is_cut { input.skip_until(b'\n')? } else { 0 })
}

fn is_too_long(line: &[u8]) -> bool {
    line.len() as u64 > MOST_LINE_MIB << 20
}

fn answer(line: &[u8], budget: Budget) -> anyhow::Result<Answer> {
    ensure!(!is_too_long(line), "a line has at most {MOST_LINE_MIB} MiB");
    let line = without_mark(line);
    let record: Record = serde_json::from_slice(line.trim_ascii_end()).map_err(|error| {
        // The parser has seen only this line, so its own line number would mislead.
        anyhow!(
            "not a JSON object: {}",
            error.to_string().replace(" at line 1 column ", " at column ")
        )
    })?;
    let odds = record.contains_key("view").then(|| odds(&record, budget)).transpose()?;
    let figures = record.contains_key("layout").then(|| figures(&record)).transpose()?;
    if odds.is_none() && figures.is_none() {
        bail!(r#"expected "mines" and "view", or "rows", "cols" and "layout""#);
    }
    Ok(Answer { odds, figures })
}

fn field<'a, T: Deserialize<'a>>(record: &'a Record, key: &str, kind: &str) -> anyhow::Result<T> {
    let value = record.get(key).with_context(|| format!("{key:?} is missing"))?;
    T::deserialize(value).ok().with_context(|| format!("{key:?} must be {kind}"))
}

fn odds(record: &Record, budget: Budget) -> anyhow::Result<Odds> {
    let view = View::from_rows(&field::<Vec<&str>>(record, "view", "a list of strings")?)?;
    let mines = field(record, "mines", "a whole number, 0 or more")?;
    let analysis = analyze_within(&view, mines, budget).context("the position is contradictory")?;
    let rows = analysis.probabilities().chunks(view.size().cols().into());
    Ok(Odds { p: rows.map(<[_]>::to_vec).collect(), incomplete: !analysis.is_complete() })
}

fn figures(record: &Record) -> anyhow::Result<Figures> {
    let side = |key| field(record, key, "a whole number");
    let size = Size::new(side("rows")?, side("cols")?)?;
    let mines: Vec<(i64, i64)> = field(record, "layout", "a list of [row, column] pairs")?;
    let mines: Vec<_> = mines.into_iter().map(|(r, c)| size.pos(r, c)).collect::<Result<_, _>>()?;
    Ok(Figures::of(&Layout::new(size, mines)?))
}

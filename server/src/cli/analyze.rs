//! `minefield analyze`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use minefield_engine::formats::{
    BoardFile, BoardFileError, MOST_BOARD_BYTES, ReplayFormat, TextGridError, read_board_file,
    read_position,
};
use minefield_engine::graded::grade_within;
use minefield_engine::solver::{Budget, analyze_within, find_clash, likely_mines};
use minefield_engine::{Layout, Pos, Size, Stats, View};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;

use super::analyze_replay;
use super::lines::Output;

/// Room for the largest board with a whole game's moves beside it.
const MOST_LINE_MIB: u64 = 16;

/// Ten times what the largest layout needs. Once parsed, a field takes many times its length.
const MOST_FIELD_MIB: usize = 1;

/// At 32 bytes a unit, this keeps the solver within a few gigabytes.
const MOST_BUDGET: i64 = 100_000_000;

const INCOMPLETE: &str = "the answer is incomplete; a larger --budget may finish it";

#[derive(clap::Args)]
pub struct Args {
    /// JSON Lines, or - for standard input. {"mines":10,"view":["01.",…]} gives each covered cell's
    /// mine probability; {"rows":9,"cols":9,"layout":[[0,2],…]} gives 3BV, openings, islands and ZiNi,
    /// and with "start":[4,4] its difficulty. One board may also be an MBF or ABF file, or a grid of
    /// text with * for a mine. One position may be a grid with . or H for a covered cell, under a
    /// line such as 30x16x99. An AVF, EVF, MVF, RAWVF or RMV replay gives its board's figures, its
    /// result and time, and the review's verdicts
    file: PathBuf,

    /// The solver's work limit for each line. Past it, only some certain cells are given, and no
    /// difficulty
    #[arg(
        long,
        value_name = "UNITS",
        default_value_t = Budget::DEFAULT.0 as u32,
        value_parser = clap::value_parser!(u32).range(..=MOST_BUDGET)
    )]
    budget: u32,
}

/// The fields of a line that matter, still as text. The rest are skipped, and take no memory.
#[derive(Deserialize)]
struct Record<'a> {
    #[serde(borrow)]
    view: Option<&'a RawValue>,
    mines: Option<&'a RawValue>,
    rows: Option<&'a RawValue>,
    cols: Option<&'a RawValue>,
    layout: Option<&'a RawValue>,
    start: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct Answer {
    /// The count that was taken for a grid that gives none.
    #[serde(skip_serializing_if = "Option::is_none")]
    mines_assumed: Option<usize>,
    #[serde(flatten)]
    odds: Option<Odds>,
    #[serde(flatten)]
    figures: Option<Figures>,
    /// Only for a layout with a start. Null if it takes a guess, or if the budget ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Option<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    incomplete: bool,
}

impl Answer {
    fn new(odds: Option<Odds>, board: Option<BoardFile>, budget: Budget) -> Self {
        let grade = board.as_ref().and_then(|it| Some(grade_within(&it.layout, it.start?, budget)));
        Self {
            mines_assumed: None,
            incomplete: odds.as_ref().is_some_and(|odds| odds.incomplete)
                || matches!(grade, Some(Err(_))),
            odds,
            figures: board.map(|board| Figures::of(&board.layout)),
            difficulty: grade.map(|grade| grade.ok().flatten().map(|name| name.to_string())),
        }
    }
}

#[derive(Serialize)]
struct Odds {
    p: Vec<Vec<Option<f64>>>,
    #[serde(skip)]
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
/// input that has none is indented JSON, one board or one position.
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
        // Further on, a brace could be a byte of an MBF file, or begin a value of indented JSON.
        let is_record = |record: Record| {
            record.view.or(record.layout).is_some() || !head[..start].contains(&b'{')
        };
        let goes_on = matches!(line.last(), Some(b'{' | b'[' | b','));
        if line.starts_with(b"{")
            && (start == 0 && !goes_on || serde_json::from_slice(line).is_ok_and(is_record))
        {
            return answer_lines(head.chain(input), name, output, budget);
        }
    }
    if ReplayFormat::of(&head).is_some() {
        return output.write(&analyze_replay::answer(head.chain(input), name)?).map(drop);
    }
    if head.len() > MOST_BOARD_BYTES {
        return answer_lines(head.chain(input), name, output, budget);
    }
    ensure!(!without_mark(&head).trim_ascii().is_empty(), "{name} is empty");
    if let Some(lines) = on_one_line_each(without_mark(&head)) {
        return answer_lines(lines.as_bytes(), name, output, budget);
    }
    let answer = answer_file(&head, budget).with_context(|| format!("can't analyze {name}"))?;
    if let Some(mines) = answer.mines_assumed {
        output.complain(&format!(
            "warning: {name} gives no count of mines, so {mines} was assumed; \
             to give one, add a line such as \"Mines: {mines}\""
        ));
    }
    if answer.incomplete {
        output.complain(&format!("warning: {INCOMPLETE}"));
    }
    output.write(&answer).map(drop)
}

/// Indented objects, or a list of objects, as JSON Lines. The lines between are left blank.
fn on_one_line_each(json: &[u8]) -> Option<String> {
    let values = serde_json::from_slice::<Vec<&RawValue>>(json).or_else(|_| {
        serde_json::Deserializer::from_slice(json).into_iter().collect::<Result<_, _>>()
    });
    let flatten = |value: &RawValue| {
        let text = Some(value.get()).filter(|text| text.starts_with('{'))?;
        Some(text.replace(['\r', '\n'], " ") + &"\n".repeat(text.lines().count()))
    };
    values.ok().filter(|values| !values.is_empty())?.into_iter().map(flatten).collect()
}

fn answer_file(file: &[u8], budget: Budget) -> anyhow::Result<Answer> {
    match read_board_file(file) {
        Err(BoardFileError::Text(TextGridError::Position)) => {
            let position = read_position(file)?;
            let mines = position.mines.unwrap_or_else(|| likely_mines(&position.view, budget));
            let answer = Answer::new(Some(odds_of(&position.view, mines, budget)?), None, budget);
            Ok(Answer { mines_assumed: position.mines.is_none().then_some(mines), ..answer })
        }
        board => Ok(Answer::new(None, Some(board?), budget)),
    }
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
                if answer.incomplete {
                    output.complain(&format!("warning: line {number}: {INCOMPLETE}"));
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
    // The parser would take a list for the fields in order, and quote a long string in its error.
    ensure!(line.trim_ascii().starts_with(b"{"), "not a JSON object: it must begin with {{");
    let record: Record = serde_json::from_slice(line.trim_ascii_end()).map_err(|error| {
        // The parser has seen only this line, so its own line number would mislead.
        anyhow!(
            "not a JSON object: {}",
            error.to_string().replace(" at line 1 column ", " at column ")
        )
    })?;
    let odds = record.view.is_some().then(|| odds(&record, budget)).transpose()?;
    let layout = record.layout.is_some().then(|| layout(&record)).transpose()?;
    if odds.is_none() && layout.is_none() {
        bail!(r#"expected "mines" and "view", or "rows", "cols" and "layout""#);
    }
    let with_start = |layout: Layout| {
        let start = record.start.is_some().then(|| start(&record, &layout)).transpose()?;
        anyhow::Ok(BoardFile { layout, start })
    };
    Ok(Answer::new(odds, layout.map(with_start).transpose()?, budget))
}

fn field<T: DeserializeOwned>(text: Option<&RawValue>, key: &str, kind: &str) -> anyhow::Result<T> {
    let text = text.with_context(|| format!("{key:?} is missing"))?.get();
    ensure!(text.len() <= MOST_FIELD_MIB << 20, "{key:?} has at most {MOST_FIELD_MIB} MiB");
    serde_json::from_str(text).ok().with_context(|| format!("{key:?} must be {kind}"))
}

fn odds(record: &Record, budget: Budget) -> anyhow::Result<Odds> {
    let view = View::from_rows(&field::<Vec<String>>(record.view, "view", "a list of strings")?)?;
    let mines = field(record.mines, "mines", "a whole number, 0 or more")?;
    odds_of(&view, mines, budget)
}

fn odds_of(view: &View, mines: usize, budget: Budget) -> anyhow::Result<Odds> {
    let analysis = analyze_within(view, mines, budget).map_err(|contradiction| {
        anyhow!("the position is contradictory: {}", find_clash(view, contradiction))
    })?;
    let rows = analysis.probabilities().chunks(view.size().cols().into());
    Ok(Odds { p: rows.map(<[_]>::to_vec).collect(), incomplete: !analysis.is_complete() })
}

fn layout(record: &Record) -> anyhow::Result<Layout> {
    let side = |text, key| field(text, key, "a whole number");
    let size = Size::new(side(record.rows, "rows")?, side(record.cols, "cols")?)?;
    let mines: Vec<(i64, i64)> = field(record.layout, "layout", "a list of [row, column] pairs")?;
    let mines: Vec<_> = mines.into_iter().map(|(r, c)| size.pos(r, c)).collect::<Result<_, _>>()?;
    Ok(Layout::new(size, mines)?)
}

fn start(record: &Record, layout: &Layout) -> anyhow::Result<Pos> {
    let (r, c) = field(record.start, "start", "a [row, column] pair")?;
    let start = layout.size().pos(r, c).context("in \"start\"")?;
    ensure!(!layout.is_mine(start), "\"start\" must be safe, but {start} is a mine");
    Ok(start)
}

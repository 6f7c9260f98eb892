//! RAWVF, the open text format, up to revision 7: options, the board, and an event on each line.

use std::collections::HashMap;

use super::bytes::Result;
use super::playback::{Action, Button, Controls, Playback};
use super::{Flaw, ReplayFile, ReplayFormat, label};
use crate::formats::encoding;
use crate::{Layout, Size, Status};

const LATEST_REVISION: u32 = 7;
/// Options that change what the mouse does.
const CHEATS: [&str; 3] = ["SuperFlag", "ElmarTechnique", "NonoMouse"];
/// The other options that are read.
const KEYS: [&str; 13] = [
    "RawVF_Version",
    "Program",
    "Version",
    "Player",
    "Level",
    "Width",
    "Height",
    "Mines",
    "Marks",
    "Time",
    "Status",
    "SquareSize",
    "SuperClick",
];

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

/// A grid may have the title "Board:" too, but it has no events.
pub(super) fn recognises(start: &[u8]) -> bool {
    let text = encoding::decode(start);
    let has = |key| lines(&text).any(|(_, line)| value_of(line, key).is_some());
    let is_mouse_event = |(_, line)| matches!(event(line), Some(Event::Mouse(..)));
    has("RawVF_Version") || has("Board") && (has("Events") || lines(&text).any(is_mouse_event))
}

pub(super) fn read(bytes: &[u8]) -> Result<ReplayFile> {
    let text = encoding::decode(bytes);
    let mut lines = lines(&text).peekable();
    let (options, board_line) = Options::read(&mut lines)?;
    options.check_rules()?;
    let is_row = |(_, line): &Line| line.bytes().all(|symbol| matches!(symbol, b'*' | b'0'));
    let rows: Vec<Line> = std::iter::from_fn(|| lines.next_if(is_row)).take(256).collect();
    let layout = options.layout(board_line, &rows, lines.peek())?;

    let mut playback = Playback::new(layout, options.controls()?);
    let mut is_said_won = match options.text("Status").to_ascii_lowercase().as_str() {
        "won" => Some(true),
        "lost" => Some(false),
        _ => None,
    };
    let (mut has_end_line, mut last_ms) = (false, None);
    while let Some((line, text)) = lines.next() {
        match event(text) {
            Some(Event::Mouse(ms, ..))
                if Some(ms) < last_ms && playback.status() == Status::Playing =>
            {
                return Err(Flaw::Line { line, what: "the time goes back" });
            }
            Some(Event::Mouse(ms, action, pixel)) => {
                last_ms = Some(ms);
                playback.event(ms, action, pixel)?;
            }
            Some(Event::ToggleMarks) => playback.controls.has_question_marks ^= true,
            Some(Event::End { is_won }) => {
                (is_said_won, has_end_line) = (is_won.or(is_said_won), true)
            }
            Some(Event::NextBoard) => return Err(Flaw::Rule("a second board")),
            Some(Event::Other) => {}
            None if lines.peek().is_none() && playback.status() == Status::Playing => {
                return Err(Flaw::CutShort);
            }
            None => return Err(Flaw::Line { line, what: "it isn't an event" }),
        }
    }
    // Nothing closes the file, so a game that stops halfway must say in some way that it did.
    if last_ms.is_some() && playback.status() == Status::Playing && !has_end_line {
        let times = playback.elapsed_ms().zip(milliseconds(options.text("Time")));
        times.filter(|(elapsed, stated)| elapsed + 10 >= *stated).ok_or(Flaw::CutShort)?;
    }
    is_said_won.map_or(Ok(()), |is_won| playback.check_ending(is_won))?;
    let program = format!("{} {}", options.text("Program"), options.text("Version"));
    Ok(playback.finish(ReplayFormat::Rawvf, options.text("Player").as_bytes(), program.as_bytes()))
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    name.trim_end().eq_ignore_ascii_case(key).then_some(value.trim())
}

struct Options<'a>(HashMap<&'static str, Line<'a>>);

impl<'a> Options<'a> {
    /// Also gives the number of the line that ends them.
    fn read(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<(Self, usize)> {
        let mut options = HashMap::new();
        for (number, line) in lines {
            if value_of(line, "Board").is_some() {
                return Ok((Self(options), number));
            }
            if value_of(line, "Events").is_some() {
                return Err(Flaw::Line { line: number, what: "no \"Board:\" has come before it" });
            }
            let mut keys = KEYS.into_iter().chain(CHEATS);
            options.extend(keys.find_map(|key| Some((key, (number, value_of(line, key)?)))));
        }
        Err(Flaw::CutShort)
    }

    fn text(&self, key: &str) -> &'a str {
        self.0.get(key).map_or("", |&(_, value)| value)
    }

    fn is_on(&self, key: &str) -> bool {
        self.text(key).eq_ignore_ascii_case("on")
    }

    fn check_rules(&self) -> Result<()> {
        let version = self.text("RawVF_Version");
        let digits =
            version.split(|symbol: char| !symbol.is_ascii_digit()).find(|it| !it.is_empty());
        if digits.is_some_and(|it| !it.parse().is_ok_and(|it: u32| it <= LATEST_REVISION)) {
            return Err(Flaw::Version(label(version.as_bytes())));
        }
        if self.text("Level").eq_ignore_ascii_case("Marathon") {
            return Err(Flaw::Rule("Marathon"));
        }
        CHEATS.into_iter().find(|key| self.is_on(key)).map_or(Ok(()), |key| Err(Flaw::Rule(key)))
    }

    fn controls(&self) -> Result<Controls> {
        let cell_pixels = match self.0.get("SquareSize") {
            None => Controls::default().cell_pixels,
            Some(&(line, value)) => (value.parse().ok().filter(|&pixels| pixels > 0))
                .ok_or(Flaw::Line { line, what: "SquareSize runs from 1 to 255" })?,
        };
        let (has_question_marks, left_chords) = (self.is_on("Marks"), self.is_on("SuperClick"));
        Ok(Controls { cell_pixels, has_question_marks, left_chords })
    }

    /// `after` is the line that follows the rows.
    fn layout(&self, board_line: usize, rows: &[Line], after: Option<&Line>) -> Result<Layout> {
        let differs = |key, actual: usize| {
            self.0.get(key).filter(|(_, value)| value.parse() != Ok(actual)).map(|&(line, _)| line)
        };
        let cols = rows.first().map_or(0, |(_, row)| row.len());
        let ragged = rows.iter().find(|(_, row)| row.len() != cols).map(|&(line, _)| line);
        let wrong_size = differs("Width", cols).or(differs("Height", rows.len()));
        let no_rows = rows.is_empty().then_some(board_line);
        let stray = after.filter(|(_, text)| event(text).is_none()).map(|&(line, _)| line);
        let faults = [
            (stray.filter(|_| wrong_size.or(no_rows).is_some()), "a row holds only * and 0"),
            (no_rows, "no rows of * and 0 follow"),
            (ragged, "this row isn't as long as the first"),
            (wrong_size, "the board has another size"),
        ];
        if let Some(flaw) =
            faults.iter().find_map(|&(line, what)| Some(Flaw::Line { line: line?, what }))
        {
            return Err(if after.is_none() { Flaw::CutShort } else { flaw });
        }
        let size = Size::new(rows.len() as i64, cols as i64)?;
        let cells = size.positions().zip(rows.iter().flat_map(|(_, row)| row.bytes()));
        let layout = Layout::new(size, cells.filter(|&(_, it)| it == b'*').map(|(pos, _)| pos))?;
        match differs("Mines", layout.mine_count()) {
            Some(line) => Err(Flaw::Line { line, what: "the board has another number of mines" }),
            None => Ok(layout),
        }
    }
}

enum Event {
    Mouse(i64, Action, [i64; 2]),
    ToggleMarks,
    End {
        is_won: Option<bool>,
    },
    NextBoard,
    /// Something that the moves tell already, such as a cell's new picture.
    Other,
}

/// A line such as `0.40 rc 4 1 (56 8)`, `number2 4 1` or `won`.
fn event(line: &str) -> Option<Event> {
    if line.starts_with(char::is_alphabetic) && line.contains(':') {
        let is_next = value_of(line, "Board").or(value_of(line, "Description")).is_some();
        return Some(if is_next { Event::NextBoard } else { Event::Other });
    }
    let (words, place) = line.split_once('(').unwrap_or((line, ""));
    let mut words = words.split_whitespace();
    let first = words.next()?;
    let ms = milliseconds(first);
    let name = if ms.is_some() { words.next()? } else { first }.to_ascii_lowercase();
    let action = match name.as_str() {
        "mv" => Action::Move,
        "lc" => Action::Down(Button::Left),
        "lr" => Action::Up(Button::Left),
        "rc" => Action::Down(Button::Right),
        "rr" => Action::Up(Button::Right),
        "mc" => Action::Down(Button::Middle),
        "mr" => Action::Up(Button::Middle),
        "sc" => Action::ShiftDown,
        "nonstandard" => return Some(Event::End { is_won: None }),
        "mt" => return Some(Event::ToggleMarks),
        "won" => return Some(Event::End { is_won: Some(true) }),
        "blast" | "boom" | "lost" | "defeat" => {
            return Some(Event::End { is_won: Some(false) });
        }
        "start" | "closed" | "flag" | "pressed" | "questionmark" | "pressedqm" | "reset" | "sx"
        | "sy" => return Some(Event::Other),
        other => return other.starts_with("number").then_some(Event::Other),
    };
    let mut numbers = place.strip_suffix(')')?.split_whitespace().map(|it| it.parse::<i32>().ok());
    let pixel = [numbers.next()??.into(), numbers.next()??.into()];
    numbers.next().is_none().then_some(Event::Mouse(ms?, action, pixel))
}

/// Seconds such as `-0.25`. Some converters write the computer's own decimal comma.
fn milliseconds(seconds: &str) -> Option<i64> {
    let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
    (seconds.abs() < 1e9).then(|| (seconds * 1000.0).round() as i64)
}

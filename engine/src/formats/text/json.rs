//! A board or a position as a JSON object, which is how `generate` and `analyze` have them.
//!
//! A matrix of cells needs nothing here: it is a grid whose rows are in brackets.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

use super::{Place, TextGridError};
use crate::formats::{BoardFile, PositionFile};
use crate::{Layout, Size, View};

pub(super) enum Json<'a> {
    Record(Box<Record>),
    /// The text to read as a grid.
    Grid(Cow<'a, str>),
}

#[derive(Deserialize)]
pub(super) struct Record {
    rows: Option<Value>,
    cols: Option<Value>,
    layout: Option<Value>,
    start: Option<Value>,
    mines: Option<Value>,
    view: Option<Value>,
}

/// The one object in `text`, whatever title or code fence stands around it.
pub(super) fn find(text: &str) -> Result<Json<'_>, TextGridError> {
    let Some(at) = object_start(text) else {
        // A list of whole rows may be on one line.
        let rows = serde_json::from_str::<Vec<String>>(text).ok();
        let rows = rows.filter(|_| !text.trim().contains('\n')).map(|rows| rows.join("\n"));
        return Ok(Json::Grid(rows.map_or(text.into(), Cow::Owned)));
    };
    let line_of = |at: usize| 1 + text[..at].matches('\n').count();
    let mut objects = Deserializer::from_str(&text[at..]).into_iter::<Record>();
    let record = objects.next().ok_or(TextGridError::Empty)?.map_err(|error| {
        let line = line_of(at) + error.line().saturating_sub(1);
        TextGridError::BadJson(Place { line, column: error.column().max(1) })
    })?;
    let end = at + objects.byte_offset();
    if let Some(next) = object_start(&text[end..]) {
        return Err(TextGridError::TwoBoards { line: line_of(end + next) });
    }
    // An object that holds no list is just a note on the grid beside it.
    let is_note =
        !text[at..end].contains('[') && line_of(at) == line_of(end) && text.trim().contains('\n');
    Ok(if is_note { Json::Grid(text.into()) } else { Json::Record(record.into()) })
}

fn object_start(text: &str) -> Option<usize> {
    let mut braces = text.match_indices('{').map(|(at, _)| at);
    braces.find(|&at| text[at + 1..].trim_start().starts_with('"'))
}

impl Record {
    pub fn board(self) -> Result<BoardFile, TextGridError> {
        if self.layout.is_none() && self.view.is_some() {
            return Err(self.position().err().unwrap_or(TextGridError::Position));
        }
        let mines: Vec<(i64, i64)> = field("layout", self.layout, "a list of [row, column] pairs")?;
        let (rows, cols) = (field("rows", self.rows, WHOLE)?, field("cols", self.cols, WHOLE)?);
        let size = Size::new(rows, cols).map_err(wrong(if Size::new(rows, 2).is_ok() {
            "cols"
        } else {
            "rows"
        }))?;
        let mines: Result<Vec<_>, _> = mines.into_iter().map(|(r, c)| size.pos(r, c)).collect();
        let layout = Layout::new(size, mines.map_err(wrong("layout"))?).map_err(wrong("layout"))?;
        let count = layout.mine_count();
        if self.mines.and_then(|said| said.as_u64()).is_some_and(|said| said != count as u64) {
            return Err(wrong("mines")(format!("the layout has {count}")));
        }
        let Some(start) = self.start else { return Ok(BoardFile { layout, start: None }) };
        let (r, c) = field("start", Some(start), "a [row, column] pair")?;
        let start = size.pos(r, c).map_err(wrong("start"))?;
        if layout.is_mine(start) {
            return Err(wrong("start")(format!("{start} is a mine")));
        }
        Ok(BoardFile { layout, start: Some(start) })
    }

    pub fn position(self) -> Result<PositionFile, TextGridError> {
        let rows: Vec<String> = field("view", self.view, "a list of strings")?;
        let view = View::from_rows(&rows).map_err(wrong("view"))?;
        let mines = self.mines.map(|mines| field("mines", Some(mines), WHOLE)).transpose()?;
        Ok(PositionFile { view, mines })
    }
}

const WHOLE: &str = "a whole number, 0 or more";

fn field<T: DeserializeOwned>(
    name: &'static str,
    value: Option<Value>,
    kind: &str,
) -> Result<T, TextGridError> {
    let value = value.ok_or("it is missing").map_err(wrong(name))?;
    serde_json::from_value(value).map_err(|_| wrong(name)(format!("it must be {kind}")))
}

fn wrong<E: ToString>(field: &'static str) -> impl Fn(E) -> TextGridError {
    move |cause| TextGridError::BadField { field, cause: cause.to_string() }
}

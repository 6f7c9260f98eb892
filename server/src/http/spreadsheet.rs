//! Tables as CSV that is safe to open in a spreadsheet.

use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use minefield_engine::{bbbv_per_second, efficiency};
use minefield_game::calendar::timestamp;
use minefield_protocol::{GameResult, PlayedGame, RatingEntry, TimeEntry};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

/// Without it, Excel reads names in the machine's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Json,
    Csv,
}

pub trait Row {
    const HEADINGS: &[&str];

    fn cells(&self) -> Vec<String>;
}

impl Row for TimeEntry {
    const HEADINGS: &[&str] =
        &["rank", "name", "time_ms", "mines_hit", "bbbv", "suspect", "ended_at", "game", "moves"];

    fn cells(&self) -> Vec<String> {
        vec![
            self.rank.to_string(),
            defused(&self.name),
            self.time_ms.to_string(),
            self.mines_hit.to_string(),
            self.bbbv.map(|bbbv| bbbv.to_string()).unwrap_or_default(),
            self.suspect.to_string(),
            timestamp(self.ended_at_ms).to_string(),
            self.game.to_string(),
            self.moves.map(|moves| moves.to_string()).unwrap_or_default(),
        ]
    }
}

/// An entry of a leaderboard that ranks by another figure than time.
pub struct ValueEntry(pub TimeEntry);

impl Row for ValueEntry {
    const HEADINGS: &[&str] =
        &["rank", "name", "value", "time_ms", "bbbv", "suspect", "ended_at", "game"];

    fn cells(&self) -> Vec<String> {
        let Self(entry) = self;
        vec![
            entry.rank.to_string(),
            defused(&entry.name),
            plain(entry.value),
            entry.time_ms.to_string(),
            plain(entry.bbbv),
            entry.suspect.to_string(),
            timestamp(entry.ended_at_ms).to_string(),
            entry.game.to_string(),
        ]
    }
}

impl Row for PlayedGame {
    const HEADINGS: &[&str] = &[
        "ended_at",
        "mode",
        "level",
        "no_guess",
        "difficulty",
        "players",
        "result",
        "time_ms",
        "bbbv",
        "bbbv_per_s",
        "clicks",
        "efficiency",
        "no_flag",
        "loss",
        "mines_hit",
        "moves",
        "ranked",
        "place",
        "rating",
        "game",
    ];

    fn cells(&self) -> Vec<String> {
        let solo = self.solo.as_ref();
        let solved = self.bbbv.filter(|_| self.result == GameResult::Won);
        let clicks = solo.map(|solo| solo.clicks);
        let rounded = |rate: Option<f64>| rate.map(|it| format!("{it:.3}")).unwrap_or_default();
        vec![
            timestamp(self.ended_at_ms).to_string(),
            plain(self.mode),
            plain(self.level),
            plain(self.no_guess),
            plain(solo.map(|solo| solo.difficulty)),
            plain(self.players),
            plain(self.result),
            plain(self.time_ms),
            plain(self.bbbv),
            rounded(solved.and_then(|bbbv| bbbv_per_second(bbbv, self.time_ms.max(0) as u64))),
            plain(clicks),
            rounded(solved.zip(clicks).and_then(|(bbbv, clicks)| efficiency(bbbv, clicks))),
            plain(solo.map(|solo| solo.no_flag)),
            plain(solo.map(|solo| solo.loss)),
            plain(self.mines_hit),
            plain(self.moves),
            plain(self.ranked),
            plain(self.place),
            plain(self.rating),
            self.game.to_string(),
        ]
    }
}

/// A number, a flag or one of the protocol's words as JSON has it, or nothing for null.
fn plain(value: impl Serialize) -> String {
    match serde_json::json!(value) {
        Value::Null => String::new(),
        Value::String(word) => word,
        other => other.to_string(),
    }
}

impl Row for RatingEntry {
    const HEADINGS: &[&str] = &["rank", "name", "rating", "races", "player", "provisional"];

    fn cells(&self) -> Vec<String> {
        vec![
            self.rank.to_string(),
            defused(&self.name),
            self.rating.to_string(),
            self.races.to_string(),
            self.player.to_string(),
            self.provisional.to_string(),
        ]
    }
}

/// Puts an apostrophe before whatever could begin a formula. In many countries spreadsheets split
/// at semicolons, whatever the quotes, so a cell can also begin after one.
pub fn defused(text: &str) -> String {
    let defuse = |cell: &str| {
        let visible = cell.trim_start_matches(|c: char| c == '"' || c.is_whitespace());
        let is_formula = visible.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{cell}") } else { cell.to_owned() }
    };
    text.split(';').map(defuse).collect::<Vec<_>>().join(";")
}

/// A download called `name`.
pub fn file(
    name: &str,
    headings: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
) -> Response {
    let write = || -> csv::Result<Vec<u8>> {
        let mut file = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        [headings].into_iter().chain(rows).try_for_each(|row| file.write_record(row))?;
        Ok(file.into_inner().map_err(csv::IntoInnerError::into_error)?)
    };
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    (headers, write().expect("every row is as wide as the headings")).into_response()
}

pub fn table<R: Row>(name: &str, rows: &[R]) -> Response {
    let headings = R::HEADINGS.iter().map(|&heading| heading.to_owned()).collect();
    file(name, headings, rows.iter().map(Row::cells))
}

/// A page of a leaderboard. `next_page` is the query of the page after this, if there is one.
pub fn reply<R: Row>(rows: &[R], next_page: Option<String>) -> Response {
    let mut response = table("leaderboard.csv", rows);
    let link = next_page.map(|query| format!("<?{query}>; rel=\"next\""));
    let link = link.and_then(|link| HeaderValue::try_from(link).ok());
    response.headers_mut().extend(link.map(|link| (header::LINK, link)));
    response
}

//! Leaderboards as CSV that is safe to open in a spreadsheet.

use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use minefield_protocol::{RatingEntry, TimeEntry};

use crate::calendar::timestamp;

/// Without it, Excel reads names in the machine's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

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

impl Row for RatingEntry {
    const HEADINGS: &[&str] = &["rank", "name", "rating", "races", "player"];

    fn cells(&self) -> Vec<String> {
        vec![
            self.rank.to_string(),
            defused(&self.name),
            self.rating.to_string(),
            self.races.to_string(),
            self.player.to_string(),
        ]
    }
}

/// Puts an apostrophe before whatever could begin a formula. In many countries spreadsheets split
/// at semicolons, whatever the quotes, so a cell can also begin after one.
fn defused(text: &str) -> String {
    let defuse = |cell: &str| {
        let visible = cell.trim_start_matches(|c: char| c == '"' || c.is_whitespace());
        let is_formula = visible.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{cell}") } else { cell.to_owned() }
    };
    text.split(';').map(defuse).collect::<Vec<_>>().join(";")
}

/// `next_page` is the query of the page after this, if there is one.
pub fn reply<R: Row>(rows: &[R], next_page: Option<String>) -> Response {
    let write = || -> csv::Result<Vec<u8>> {
        let mut file = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        file.write_record(R::HEADINGS)?;
        rows.iter().try_for_each(|row| file.write_record(row.cells()))?;
        Ok(file.into_inner().map_err(csv::IntoInnerError::into_error)?)
    };
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"leaderboard.csv\""),
    ];
    let file = write().expect("every row is as wide as the headings");
    let mut response = (headers, file).into_response();
    let link = next_page.map(|query| format!("<?{query}>; rel=\"next\""));
    let link = link.and_then(|link| HeaderValue::try_from(link).ok());
    response.headers_mut().extend(link.map(|link| (header::LINK, link)));
    response
}

//! Page sizes and cursors.

use minefield_protocol::ErrorCode;
use uuid::Uuid;

use super::problem::{ApiError, ApiResult};
use crate::base::limits;

pub fn page_size(limit: Option<u32>) -> ApiResult<u32> {
    let limit = limit.unwrap_or(20);
    if (1..=limits::PAGE_SIZE).contains(&limit) {
        return Ok(limit);
    }
    let message = format!("limit runs from 1 to {}, not {limit}", limits::PAGE_SIZE);
    Err(ApiError::new(ErrorCode::BadMessage, message))
}

/// Takes rows that were read with one more than `limit`, which tells whether another page follows.
/// Gives that page's cursor.
pub fn cut_page<T>(rows: &mut Vec<T>, limit: u32, cursor: impl Fn(&T) -> String) -> Option<String> {
    let has_more = rows.len() > limit as usize;
    rows.truncate(limit as usize);
    rows.last().filter(|_| has_more).map(cursor)
}

/// A cursor is a place in a list's order, so pages neither skip nor repeat as the list grows.
pub fn write_cursor<const N: usize>(numbers: [i64; N], id: Uuid) -> String {
    numbers.map(|number| format!("{number}_")).concat() + &id.simple().to_string()
}

/// An empty cursor is none, so that a URL can be a template.
pub fn read_cursor<const N: usize>(cursor: Option<&str>) -> ApiResult<Option<([i64; N], Uuid)>> {
    let Some(cursor) = cursor.filter(|cursor| !cursor.is_empty()) else { return Ok(None) };
    let place = cursor.rsplit_once('_').and_then(|(numbers, id)| {
        let numbers: Option<Vec<i64>> = numbers.split('_').map(|part| part.parse().ok()).collect();
        Some((numbers?.try_into().ok()?, id.parse().ok()?))
    });
    place.map(Some).ok_or_else(bad_cursor)
}

pub fn bad_cursor() -> ApiError {
    ApiError::new(ErrorCode::BadMessage, "cursor must be the next of an earlier page of this list")
}

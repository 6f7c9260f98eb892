//! The short codes that lead to rooms.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomCode {
    /// Six capitals and digits, as in `KXRT5B`.
    pub code: String,
}

/// A room's code, if it has one now.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct CurrentCode {
    pub code: Option<String>,
    /// Milliseconds since the Unix epoch.
    pub expires_at_ms: Option<i64>,
}

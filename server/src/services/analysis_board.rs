//! Decides whether someone may use the analysis board just now.
//!
//! That goes by who is asking, and never by the position. To refuse one because it fits a daily
//! would tell where the daily's mines are.

use minefield_protocol::{ErrorCode, PlayerId, Refusal};

use crate::store::{Result, Store};

pub async fn check_open(store: &Store, caller: Option<PlayerId>) -> Result<Result<(), Refusal>> {
    if !store.server_settings().await?.analysis_board {
        let message = "an admin has switched the analysis board off";
        return Ok(Err(Refusal::new(ErrorCode::AnalysisOff, message)));
    }
    if let Some(player) = caller
        && (store.is_in_rated_race(player).await?
            || !store.running_attempts(player).await?.is_empty())
    {
        let message = "you are in a daily or a rated race: finish it or resign first";
        return Ok(Err(Refusal::new(ErrorCode::StillCompeting, message)));
    }
    Ok(Ok(()))
}

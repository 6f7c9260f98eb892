//! A tournament as it is shown outside its room.

use minefield_protocol::{Tournament, TournamentId};

use crate::store::{Result, Store};

/// With its entrants' names, of which those that its host gave come first.
pub async fn named(store: &Store, id: TournamentId) -> Result<Option<Tournament>> {
    let Some(mut tournament) = store.tournament(id).await? else {
        return Ok(None);
    };
    let mut names = store.names(tournament.standings.iter().map(|it| it.player).collect()).await?;
    names.extend(store.names_in_series(id.0).await?);
    for standing in &mut tournament.standings {
        let of_bot = standing.bot.map(|strength| strength.bot_name());
        standing.name = of_bot.or_else(|| names.remove(&standing.player)).unwrap_or_default();
    }
    Ok(Some(tournament))
}

//! A leaderboard with `club=ID`: its members' entries, ranked among themselves.

use axum::extract::OptionalFromRequestParts;
use axum::http::request::Parts;
use minefield_game::ranking::{Category, LeaderboardId};
use minefield_protocol::{ClubId, PlayerId};

use super::extract::Caller;
use super::problem::ApiResult;
use super::{App, clubs};
use crate::base::club_rules::ClubRule;
use crate::store::{ClubEntrant, Result, SortKey, Standing, Store};

/// A club whose leaderboards the caller may read.
#[derive(Clone, Copy)]
pub struct ClubView {
    club: ClubId,
    viewer: Option<PlayerId>,
}

impl ClubView {
    pub async fn of(club: ClubId, parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        clubs::require(app, club, caller.as_ref(), ClubRule::Readers).await?;
        Ok(Self { club, viewer: caller.map(|Caller(player)| player.id) })
    }

    pub async fn board(
        self,
        store: &Store,
        board: &LeaderboardId,
        category: Option<&Category>,
    ) -> Result<ClubBoard> {
        store.club_entrants(self.club, board, category, self.viewer).await.map(ClubBoard)
    }
}

/// A club's whole order on one leaderboard. Names and times are read only for the page that is asked for.
pub struct ClubBoard(Vec<ClubEntrant>);

impl ClubBoard {
    pub fn total(&self) -> u64 {
        self.0.len() as u64
    }

    /// Up to `limit` entries, from the first that isn't ahead of `from`.
    pub async fn standings(
        &self,
        store: &Store,
        board: &LeaderboardId,
        from: SortKey,
        limit: u32,
    ) -> Result<Vec<Standing>> {
        let ahead = self.0.partition_point(|entrant| entrant.position < from);
        let page = self.0[ahead..].iter().take(limit as usize);
        let entrants: Vec<_> = page.map(|entrant| entrant.position.entrant).collect();
        store.standings_among(board, &entrants, ahead as u64 + 1).await
    }

    /// The viewer's entry, or their best team's.
    pub async fn own(&self, store: &Store, board: &LeaderboardId) -> Result<Option<Standing>> {
        let Some(own) = self.0.iter().find(|it| it.includes_viewer) else { return Ok(None) };
        Ok(self.standings(store, board, own.position, 1).await?.pop())
    }
}

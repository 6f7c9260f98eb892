//! Reading the leaderboards. All are rows of one table, so a new one needs only a [`LeaderboardId`] name.

use minefield_game::ranking::{Category, LeaderboardId, Score, rating, solo};
use minefield_game::{Millis, ranking};
use minefield_protocol::{GameId, Player, PlayerId, RankBy, RatingEntry, TimeEntry};
use uuid::Uuid;

use super::{Result, Store, to_json};

/// A place in a leaderboard's order: by score, then the earlier, then by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey {
    pub score: Score,
    pub ended_at: Millis,
    pub entrant: Uuid,
}

impl SortKey {
    pub const TOP: Self = Self { score: Score::MIN, ended_at: 0, entrant: Uuid::nil() };
}

/// An entry of a board, with the result that it stands on.
pub struct Standing {
    pub rank: u64,
    pub position: SortKey,
    by: RankBy,
    players: Vec<Player>,
    row: Row,
}

row! {
    /// One for each member of an entrant.
    #[derive(Clone)]
    struct Row {
        score: Score,
        ended_at: Millis,
        entrant: Uuid,
        game: Uuid,
        player: Uuid,
        name: Option<String>,
        time_ms: Millis,
        mines_hit: i64,
        bbbv: Option<i64>,
        moves: Option<i64>,
        races: Option<i64>,
    }
}

/// The rows of those standings that `$which` picks, in order.
macro_rules! with_results {
    ($which:literal) => {
        concat!(
            "SELECT s.score, s.ended_at, s.entrant, s.game,
                    r.player, p.name, r.time_ms, r.mines_hit, r.bbbv, r.moves, g.races
             FROM (SELECT * FROM standings ",
            $which,
            ") s
             JOIN results r ON r.game = s.game AND r.entrant = s.entrant
             LEFT JOIN players p ON p.id = r.player
             LEFT JOIN ratings g ON g.player = s.entrant
             ORDER BY s.score, s.ended_at, s.entrant, r.player"
        )
    };
}

impl Row {
    fn position(&self) -> SortKey {
        SortKey { score: self.score, ended_at: self.ended_at, entrant: self.entrant }
    }
}

fn ranked(board: &LeaderboardId, rows: &[Row], first_rank: u64) -> Vec<Standing> {
    let by = solo::ranked_by(board);
    let player =
        |row: &Row| Player { id: PlayerId(row.player), name: row.name.clone().unwrap_or_default() };
    let standing = |(members, rank): (&[Row], u64)| Standing {
        rank,
        position: members[0].position(),
        by,
        players: members.iter().map(player).collect(),
        row: members[0].clone(),
    };
    rows.chunk_by(|a, b| a.entrant == b.entrant).zip(first_rank..).map(standing).collect()
}

impl Standing {
    fn name(&self) -> String {
        let names = self.players.iter().map(|player| player.name.as_str());
        names.filter(|name| !name.is_empty()).collect::<Vec<_>>().join(", ")
    }
}

impl From<Standing> for TimeEntry {
    fn from(standing: Standing) -> Self {
        let name = standing.name();
        let Standing { rank, by, players, row, .. } = standing;
        let is_time = matches!(by, RankBy::Time | RankBy::NoFlag);
        Self {
            rank,
            name,
            players,
            time_ms: row.time_ms,
            mines_hit: row.mines_hit as u8,
            bbbv: row.bbbv.map(|bbbv| bbbv as u32),
            moves: row.moves.map(|moves| moves as u32),
            value: (!is_time).then(|| solo::figure(by, row.score)),
            suspect: row.score >= ranking::SUSPECT,
            game: GameId(row.game),
            ended_at_ms: row.ended_at,
        }
    }
}

impl From<Standing> for RatingEntry {
    fn from(standing: Standing) -> Self {
        let races = standing.row.races.unwrap_or(0) as u32;
        Self {
            rank: standing.rank,
            player: PlayerId(standing.row.player),
            name: standing.name(),
            rating: rating::points(standing.row.score),
            races,
            provisional: races < rating::SETTLED_AFTER_RACES,
        }
    }
}

impl Store {
    /// Up to `limit` entries, from the first that isn't ahead of `from`.
    pub async fn standings(
        &self,
        board: &LeaderboardId,
        from: SortKey,
        limit: u32,
    ) -> Result<Vec<Standing>> {
        let rows: Vec<Row> = fetch!(
            self.database.reader(),
            with_results!(
                "WHERE board = $1 AND (score, ended_at, entrant) >= ($2, $3, $4)
                 ORDER BY score, ended_at, entrant LIMIT $5"
            ),
            &board.0,
            from.score,
            from.ended_at,
            from.entrant,
            i64::from(limit)
        )?;
        let first_rank = match rows.first() {
            Some(first) if from != SortKey::TOP => self.rank_at(board, first.position()).await?,
            _ => 1,
        };
        Ok(ranked(board, &rows, first_rank))
    }

    /// The entries of these entrants, ranked among themselves from `first_rank`.
    pub async fn standings_among(
        &self,
        board: &LeaderboardId,
        entrants: &[Uuid],
        first_rank: u64,
    ) -> Result<Vec<Standing>> {
        let sql = self.database.reader().dialect(
            with_results!(
                "WHERE (entrant, board) IN (SELECT unhex(value, '-'), $1 FROM json_each($2))"
            ),
            with_results!(
                "WHERE board = $1
                 AND entrant = ANY (ARRAY(SELECT value::uuid FROM json_array_elements_text($2::json)))"
            ),
        );
        let rows: Vec<Row> = fetch!(self.database.reader(), sql, &board.0, to_json(&entrants))?;
        Ok(ranked(board, &rows, first_rank))
    }

    pub async fn standing_of(
        &self,
        board: &LeaderboardId,
        entrant: Uuid,
    ) -> Result<Option<Standing>> {
        let sql = "SELECT score, ended_at FROM standings WHERE entrant = $1 AND board = $2";
        let mut rows: Vec<(Score, Millis)> =
            fetch!(self.database.reader(), sql, entrant, &board.0)?;
        let Some((score, ended_at)) = rows.pop() else { return Ok(None) };
        let mut found = self.standings(board, SortKey { score, ended_at, entrant }, 1).await?;
        // It may have been bettered between the two queries, and the next entry isn't theirs.
        Ok(found.pop().filter(|found| found.position.entrant == entrant))
    }

    /// Of the teams that `player` has ranked with in `category`, the highest on its `board`.
    pub async fn best_team(
        &self,
        category: &Category,
        board: &LeaderboardId,
        player: PlayerId,
    ) -> Result<Option<Uuid>> {
        let sql = "SELECT s.entrant
                   FROM (SELECT DISTINCT entrant FROM results
                         WHERE player = $1 AND contest = $2 AND entrant <> player) r
                   CROSS JOIN standings s WHERE s.entrant = r.entrant AND s.board = $3
                   ORDER BY score, ended_at, s.entrant LIMIT 1";
        let mut rows: Vec<(Uuid,)> =
            fetch!(self.database.reader(), sql, player.0, &category.0, &board.0)?;
        Ok(rows.pop().map(|(entrant,)| entrant))
    }
}

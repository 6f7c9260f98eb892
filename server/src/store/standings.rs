//! The leaderboards. All are rows of one table, so a new one needs only a [`Board`] name.

use minefield_protocol::{GameId, Player, PlayerId, RatingEntry, TimeEntry};
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store, tallies};
use crate::clock::Millis;
use crate::ranking::{self, Board, Contest, Score, rating};

/// A place in a board's one order: by score, then the earlier, then by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub score: Score,
    pub ended_at: Millis,
    pub entrant: Uuid,
}

impl Position {
    pub const TOP: Self = Self { score: Score::MIN, ended_at: 0, entrant: Uuid::nil() };
}

/// An entry of a board, with the result that it stands on.
pub struct Standing {
    pub rank: u64,
    pub position: Position,
    players: Vec<Player>,
    row: Row,
}

/// One for each member of an entrant.
#[derive(Clone, sqlx::FromRow)]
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

impl Standing {
    fn name(&self) -> String {
        let names = self.players.iter().map(|player| player.name.as_str());
        names.filter(|name| !name.is_empty()).collect::<Vec<_>>().join(", ")
    }
}

impl From<Standing> for TimeEntry {
    fn from(standing: Standing) -> Self {
        let name = standing.name();
        let Standing { rank, players, row, .. } = standing;
        Self {
            rank,
            name,
            players,
            time_ms: row.time_ms,
            mines_hit: row.mines_hit as u8,
            bbbv: row.bbbv.map(|bbbv| bbbv as u32),
            moves: row.moves.map(|moves| moves as u32),
            suspect: row.score >= ranking::SUSPECT,
            game: GameId(row.game),
            ended_at_ms: row.ended_at,
        }
    }
}

impl From<Standing> for RatingEntry {
    fn from(standing: Standing) -> Self {
        Self {
            rank: standing.rank,
            player: PlayerId(standing.row.player),
            name: standing.name(),
            rating: rating::points(standing.row.score),
            races: standing.row.races.unwrap_or(0) as u32,
        }
    }
}

impl Store {
    /// Up to `limit` entries, from the first that isn't ahead of `from`.
    pub async fn standings(
        &self,
        board: &Board,
        from: Position,
        limit: u32,
    ) -> Result<Vec<Standing>> {
        let rows: Vec<Row> = fetch!(
            self.database.reader(),
            "SELECT s.score, s.ended_at, s.entrant, s.game,
                    r.player, p.name, r.time_ms, r.mines_hit, r.bbbv, r.moves, g.races
             FROM (SELECT * FROM standings
                   WHERE board = $1 AND (score, ended_at, entrant) >= ($2, $3, $4)
                   ORDER BY score, ended_at, entrant LIMIT $5) s
             JOIN results r ON r.game = s.game AND r.entrant = s.entrant
             LEFT JOIN players p ON p.id = r.player
             LEFT JOIN ratings g ON g.player = s.entrant
             ORDER BY s.score, s.ended_at, s.entrant, r.player",
            &board.0,
            from.score,
            from.ended_at,
            from.entrant,
            i64::from(limit)
        )?;
        let position =
            |&Row { score, ended_at, entrant, .. }: &Row| Position { score, ended_at, entrant };
        let first_rank = match rows.first() {
            Some(first) if from != Position::TOP => self.rank_at(board, position(first)).await?,
            _ => 1,
        };
        let player = |row: &Row| Player {
            id: PlayerId(row.player),
            name: row.name.clone().unwrap_or_default(),
        };
        let standing = |(members, rank): (&[Row], u64)| Standing {
            rank,
            position: position(&members[0]),
            players: members.iter().map(player).collect(),
            row: members[0].clone(),
        };
        Ok(rows.chunk_by(|a, b| a.entrant == b.entrant).zip(first_rank..).map(standing).collect())
    }

    pub async fn standing_of(&self, board: &Board, entrant: Uuid) -> Result<Option<Standing>> {
        let sql = "SELECT score, ended_at FROM standings WHERE entrant = $1 AND board = $2";
        let mut rows: Vec<(Score, Millis)> =
            fetch!(self.database.reader(), sql, entrant, &board.0)?;
        let Some((score, ended_at)) = rows.pop() else { return Ok(None) };
        let mut found = self.standings(board, Position { score, ended_at, entrant }, 1).await?;
        // It may have been bettered between the two queries, and the next entry isn't theirs.
        Ok(found.pop().filter(|found| found.position.entrant == entrant))
    }

    /// Of the teams that `player` has ranked with in `contest`, the highest on its `board`.
    pub async fn best_team(
        &self,
        contest: &Contest,
        board: &Board,
        player: PlayerId,
    ) -> Result<Option<Uuid>> {
        let sql = "SELECT s.entrant
                   FROM (SELECT DISTINCT entrant FROM results WHERE player = $1 AND contest = $2) r
                   CROSS JOIN standings s WHERE s.entrant = r.entrant AND s.board = $3
                   ORDER BY score, ended_at, s.entrant LIMIT 1";
        let mut rows: Vec<(Uuid,)> =
            fetch!(self.database.reader(), sql, player.0, &contest.0, &board.0)?;
        Ok(rows.pop().map(|(entrant,)| entrant))
    }
}

/// Makes this the only transaction that changes standings, tallies and ratings. Servers that
/// share a database would otherwise lose each other's updates, or deadlock over the rows.
pub async fn lock(transaction: &mut Transaction) -> sqlx::Result<()> {
    if let Transaction::Postgres(transaction) = transaction {
        let sql = "SELECT pg_advisory_xact_lock(hashtext('minefield standings'))";
        sqlx::query(sql).execute(&mut **transaction).await?;
    }
    Ok(())
}

/// Enters a result, unless its entrant stands as well already.
pub async fn improve(
    transaction: &mut Transaction,
    board: &Board,
    position: Position,
    game: GameId,
) -> sqlx::Result<()> {
    let sql = "SELECT score FROM standings WHERE entrant = $1 AND board = $2 AND score <= $3";
    let as_good: Vec<(Score,)> =
        fetch!(transaction.connection(), sql, position.entrant, &board.0, position.score)?;
    if as_good.is_empty() { replace(transaction, board, position, game).await } else { Ok(()) }
}

pub async fn replace(
    transaction: &mut Transaction,
    board: &Board,
    Position { score, ended_at, entrant }: Position,
    game: GameId,
) -> sqlx::Result<()> {
    withdraw(transaction, board, entrant).await?;
    let sql =
        "INSERT INTO standings (entrant, board, score, ended_at, game) VALUES ($1, $2, $3, $4, $5)";
    execute!(transaction, sql, entrant, &board.0, score, ended_at, game.0)?;
    tallies::adjust(transaction, board, score, 1).await
}

pub async fn withdraw(
    transaction: &mut Transaction,
    board: &Board,
    entrant: Uuid,
) -> sqlx::Result<()> {
    let sql = "DELETE FROM standings WHERE entrant = $1 AND board = $2 RETURNING score";
    let gone: Vec<(Score,)> = fetch!(transaction.connection(), sql, entrant, &board.0)?;
    match gone.first() {
        Some(&(score,)) => tallies::adjust(transaction, board, score, -1).await,
        None => Ok(()),
    }
}

pub async fn withdraw_everywhere(transaction: &mut Transaction, entrant: Uuid) -> sqlx::Result<()> {
    let sql = "DELETE FROM standings WHERE entrant = $1 RETURNING board, score";
    let gone: Vec<(String, Score)> = fetch!(transaction.connection(), sql, entrant)?;
    for (board, score) in gone {
        tallies::adjust(transaction, &Board(board), score, -1).await?;
    }
    Ok(())
}

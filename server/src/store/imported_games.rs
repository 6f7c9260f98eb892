//! Games that players have brought as replay files.

use minefield_engine::formats::PointerPath;
use minefield_game::Millis;
use minefield_game::segment::Segment;
use minefield_protocol::{ErrorCode, GameId, ImportedGame, PlayerId, Refusal, ReplaySource};
use uuid::Uuid;

use super::{GameMark, Result, Store, from_word, games, locks, pointer_paths, word};
use crate::base::access::RouteRule;
use crate::base::limits;

/// A game that is ready to be stored.
pub struct PackedImport {
    pub summary: ImportedGame,
    segment: Vec<u8>,
    pointer: Vec<u8>,
}

impl PackedImport {
    pub fn new(summary: ImportedGame, segment: &Segment, pointer: &PointerPath) -> Self {
        Self { summary, segment: games::pack(segment), pointer: pointer_paths::pack(pointer) }
    }

    pub fn bytes(&self) -> usize {
        self.segment.len() + self.pointer.len()
    }
}

pub struct StoredImport {
    pub source: ReplaySource,
    pub segment: Segment,
    pub pointer: PointerPath,
    pub imported_at: Millis,
}

row! {
    struct SummaryRow {
        id: Uuid,
        format: String,
        player: String,
        program: String,
        rows: i64,
        cols: i64,
        mines: i64,
        bbbv: i64,
        result: String,
        time_ms: Millis,
        imported_at: Millis,
    }
}

impl SummaryRow {
    fn read(self) -> Result<ImportedGame> {
        let Self { player, program, .. } = self;
        Ok(ImportedGame {
            game: GameId(self.id),
            source: ReplaySource { format: from_word(&self.format)?, player, program },
            rows: self.rows as u8,
            cols: self.cols as u8,
            mines: self.mines as u16,
            bbbv: self.bbbv as u32,
            result: from_word(&self.result)?,
            time_ms: self.time_ms,
            imported_at_ms: self.imported_at,
        })
    }
}

impl Store {
    pub async fn add_import(
        &self,
        owner: PlayerId,
        import: &PackedImport,
    ) -> Result<Result<(), Refusal>> {
        let mut transaction = self.database.begin().await?;
        // The lock keeps two imports at once, on any nodes, from both taking the last of the quota.
        locks::players(&mut transaction, &[owner]).await?;
        let sql = "SELECT EXISTS (SELECT 1 FROM players WHERE id = $1),
                          count(*), CAST(coalesce(sum(bytes), 0) AS BIGINT)
                   FROM imported_games WHERE owner = $1";
        let mut used: Vec<(bool, i64, i64)> = fetch!(transaction.connection(), sql, owner.0)?;
        let Some((true, count, bytes)) = used.pop() else {
            return Ok(Err(RouteRule::Players.refusal()));
        };
        if count >= limits::IMPORTED_GAMES.into()
            || bytes as usize + import.bytes() > limits::IMPORTED_BYTES
        {
            return Ok(Err(over_quota()));
        }
        let game = &import.summary;
        execute!(
            transaction,
            "INSERT INTO imported_games (id, owner, imported_at, format, player_name, program,
                 height, width, mines, bbbv, result, time_ms, bytes, chapter, pointer)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
            game.game.0,
            owner.0,
            game.imported_at_ms,
            word(&game.source.format),
            &game.source.player,
            &game.source.program,
            i64::from(game.rows),
            i64::from(game.cols),
            i64::from(game.mines),
            i64::from(game.bbbv),
            word(&game.result),
            game.time_ms,
            import.bytes() as i64,
            &import.segment,
            &import.pointer,
        )?;
        Ok(Ok(transaction.commit().await?))
    }

    /// The names in the file are left out while its owner is banned or muted, or has a locked name.
    pub async fn imported_game(&self, id: GameId) -> Result<Option<StoredImport>> {
        type Row = (String, String, String, bool, Millis, Vec<u8>, Vec<u8>);
        let sql = "SELECT format, player_name, program, banned OR muted OR name_locked,
                          imported_at, chapter, pointer
                   FROM imported_games g JOIN players p ON p.id = g.owner WHERE g.id = $1";
        let mut rows: Vec<Row> = fetch!(self.database.reader(), sql, id.0)?;
        let read = |(format, player, program, is_silenced, imported_at, segment, pointer): Row| {
            let (player, program) =
                if is_silenced { Default::default() } else { (player, program) };
            Ok(StoredImport {
                source: ReplaySource { format: from_word(&format)?, player, program },
                segment: games::unpack(1, &segment)?,
                pointer: pointer_paths::unpack(&pointer)?,
                imported_at,
            })
        };
        rows.pop().map(read).transpose()
    }

    /// Up to `limit` of them, from just below `after`.
    pub async fn imports_of(
        &self,
        owner: PlayerId,
        after: GameMark,
        limit: u32,
    ) -> Result<Vec<ImportedGame>> {
        let sql = "SELECT id, format, player_name, program, height, width, mines, bbbv, result,
                          time_ms, imported_at
                   FROM imported_games WHERE owner = $1 AND (imported_at, id) < ($2, $3)
                   ORDER BY imported_at DESC, id DESC LIMIT $4";
        let (GameMark { ended_at, game }, limit) = (after, i64::from(limit));
        let rows: Vec<SummaryRow> =
            fetch!(self.database.reader(), sql, owner.0, ended_at, game, limit)?;
        rows.into_iter().map(SummaryRow::read).collect()
    }

    /// With the puzzles and the challenge that were made from it. False if `owner` has no such game.
    pub async fn delete_import(&self, owner: PlayerId, id: GameId) -> Result<bool> {
        let mut transaction = self.database.begin().await?;
        // A search for mistakes takes this lock first too, so the two can't deadlock.
        locks::players(&mut transaction, &[owner]).await?;
        let sql = "DELETE FROM imported_games WHERE owner = $1 AND id = $2";
        if execute!(transaction, sql, owner.0, id.0)? == 0 {
            return Ok(false);
        }
        for sql in [
            "DELETE FROM mistakes WHERE player = $1 AND game = $2",
            "DELETE FROM searched_games WHERE player = $1 AND game = $2",
        ] {
            execute!(transaction, sql, owner.0, id.0)?;
        }
        execute!(transaction, "DELETE FROM challenges WHERE game = $1", id.0)?;
        transaction.commit().await?;
        Ok(true)
    }
}

fn over_quota() -> Refusal {
    let (most, megabytes) = (limits::IMPORTED_GAMES, limits::IMPORTED_BYTES >> 20);
    let message = format!(
        "a player keeps at most {most} imported replays, in {megabytes} MiB once packed: delete some"
    );
    Refusal::new(ErrorCode::TooManyReplays, message).with_most(most as usize)
}

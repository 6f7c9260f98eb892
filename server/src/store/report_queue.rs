//! The queue of reports, as moderators read it and act on it.

use minefield_game::Millis;
use minefield_protocol::{
    AuditAction, ErrorCode, GameId, Player, PlayerId, Quote, Refusal, Report, ReportId,
    ReportState, Reporter,
};
use uuid::Uuid;

use super::{Act, Result, Store, audit, from_word, locks, moderation, word};
use crate::base::data::RoomKey;
use crate::base::limits;

/// `$2` says whether the reader is an admin. Only admins see the reports about staff, so that no
/// moderator learns who has reported them.
macro_rules! visible_reports {
    () => {
        "FROM reports WHERE state = $1 AND ($2 OR NOT EXISTS
         (SELECT 1 FROM players WHERE id = reports.player AND role IN ('moderator', 'admin')))"
    };
}

pub struct QueuedReport {
    pub report: Report,
    pub room: Option<RoomKey>,
    /// For each quote, the unfinished game whose competitors may not read it.
    pub withheld_in: Vec<Option<GameId>>,
}

row! {
    struct ReportRow {
        id: Uuid,
        kind: String,
        created_at: Millis,
        player: Option<Uuid>,
        game: Option<Uuid>,
        room: Option<i64>,
        open_room: Option<i64>,
        reporters: i64,
    }
}

impl Store {
    pub async fn open_reports(&self, for_admin: bool) -> Result<u64> {
        let sql = concat!("SELECT count(*) ", visible_reports!());
        let mut rows: Vec<(i64,)> =
            fetch!(self.database.reader(), sql, word(&ReportState::Open), for_admin)?;
        Ok(rows.pop().unwrap_or_default().0 as u64)
    }

    /// Open reports come oldest first, and the others newest first.
    pub async fn reports(
        &self,
        state: ReportState,
        for_admin: bool,
        after: Option<(Millis, Uuid)>,
        limit: u32,
    ) -> Result<Vec<QueuedReport>> {
        macro_rules! page {
            ($order:literal) => {
                concat!(
                    "SELECT id, kind, created_at, player, game, room,
                            (SELECT key FROM rooms WHERE key = room AND NOT closed),
                            (SELECT count(*) FROM reporters WHERE report = id) ",
                    visible_reports!(),
                    $order
                )
            };
        }
        let (sql, start) = match state {
            ReportState::Open => (
                page!(" AND (created_at, id) > ($3, $4) ORDER BY created_at, id LIMIT $5"),
                Millis::MIN,
            ),
            _ => (
                page!(
                    " AND (created_at, id) < ($3, $4) ORDER BY created_at DESC, id DESC LIMIT $5"
                ),
                Millis::MAX,
            ),
        };
        let ((at, id), limit) = (after.unwrap_or((start, Uuid::nil())), i64::from(limit));
        let rows: Vec<ReportRow> =
            fetch!(self.database.reader(), sql, word(&state), for_admin, at, id, limit)?;
        let mut reports = Vec::new();
        for row in rows {
            reports.push(self.with_evidence(row, state).await?);
        }
        Ok(reports)
    }

    async fn with_evidence(&self, row: ReportRow, state: ReportState) -> Result<QueuedReport> {
        let named = |id, name| Player { id: PlayerId(id), name };
        let sql = "SELECT player, name, text, is_reported, is_removed,
                          CASE WHEN NOT EXISTS (SELECT 1 FROM games WHERE id = withheld_in)
                               THEN withheld_in END
                   FROM report_quotes JOIN players ON id = player WHERE report = $1 ORDER BY n";
        type QuoteRow = (Uuid, String, String, bool, bool, Option<Uuid>);
        let quotes: Vec<QuoteRow> = fetch!(self.database.reader(), sql, row.id)?;
        let quote = |(id, name, text, is_reported, is_removed, withheld_in): QuoteRow| {
            let quote =
                Quote { player: named(id, name), text: Some(text), is_reported, is_removed };
            (quote, withheld_in.map(GameId))
        };
        let (quotes, withheld_in) = quotes.into_iter().map(quote).unzip();

        let sql = "SELECT player, name, note FROM reporters JOIN players ON id = player
                   WHERE report = $1 ORDER BY sent_at, name LIMIT $2";
        let reporters: Vec<(Uuid, String, Option<String>)> =
            fetch!(self.database.reader(), sql, row.id, limits::NAMED_REPORTERS)?;
        let reporter = |(id, name, note)| Reporter { player: named(id, name), note };

        let (mut player, mut result) = (None, None);
        if let Some(id) = row.player.map(PlayerId) {
            player = self.account(id).await?;
            if let Some(game) = row.game {
                result = self.result_of(GameId(game), id).await?;
            }
        }
        let report = Report {
            id: ReportId(row.id),
            kind: from_word(&row.kind)?,
            state,
            created_at_ms: row.created_at,
            player,
            room: row.open_room,
            quotes,
            result,
            reporters: reporters.into_iter().map(reporter).collect(),
            reporter_count: row.reporters as u32,
        };
        Ok(QueuedReport { report, room: row.room.map(RoomKey), withheld_in })
    }

    /// Takes a report off the queue. It does nothing to the player.
    pub async fn close_report(
        &self,
        id: ReportId,
        is_upheld: bool,
        act: &Act,
    ) -> Result<Result<(), Refusal>> {
        let (state, action) = match is_upheld {
            true => (ReportState::Upheld, AuditAction::UpholdReport),
            false => (ReportState::Dismissed, AuditAction::DismissReport),
        };
        let mut transaction = self.begin_locking_accounts().await?;
        let sql = "UPDATE reports SET state = $2 WHERE id = $1 AND state = 'open' RETURNING player";
        let mut rows: Vec<(Option<Uuid>,)> =
            fetch!(transaction.connection(), sql, id.0, word(&state))?;
        let Some((player,)) = rows.pop() else {
            let message = "no open report has this id: someone else may have dealt with it";
            return Ok(Err(Refusal::new(ErrorCode::NotFound, message)));
        };
        if let Some(player) = player
            && let Err(refusal) = moderation::check_rank(&mut transaction, act, player).await?
        {
            return Ok(Err(refusal));
        }
        audit::record(&mut transaction, act, action, player.map(PlayerId), Some(id.to_string()))
            .await?;
        Ok(Ok(transaction.commit().await?))
    }

    /// Erases the reported message from its room. The report keeps its copy.
    pub async fn remove_reported_message(
        &self,
        id: ReportId,
        act: &Act,
    ) -> Result<Result<(), Refusal>> {
        let sql =
            "SELECT room, n, sent_at, q.player FROM report_quotes q JOIN reports ON id = report
                   WHERE id = $1 AND kind = 'message' AND is_reported";
        let mut rows: Vec<(i64, i64, Millis, Uuid)> = fetch!(self.database.reader(), sql, id.0)?;
        let Some((room, n, sent_at, author)) = rows.pop() else {
            return Ok(Err(Refusal::new(
                ErrorCode::NotFound,
                "no report of a message has this id",
            )));
        };
        let mut transaction = self.database.begin().await?;
        // Before the lock, in the order that `locks` gives.
        let sql = "UPDATE chat SET text = '' WHERE room = $1 AND n = $2 AND sent_at = $3";
        execute!(transaction, sql, room, n, sent_at)?;
        locks::accounts(&mut transaction).await?;
        if let Err(refusal) = moderation::check_rank(&mut transaction, act, author).await? {
            return Ok(Err(refusal));
        }
        let sql = "UPDATE report_quotes SET is_removed = TRUE WHERE report = $1 AND n = $2";
        execute!(transaction, sql, id.0, n)?;
        let (action, author) = (AuditAction::RemoveMessage, Some(PlayerId(author)));
        audit::record(&mut transaction, act, action, author, Some(id.to_string())).await?;
        Ok(Ok(transaction.commit().await?))
    }
}

//! Making a report, and what reports hold of a player. They go when the player does.

use minefield_game::Millis;
use minefield_protocol::{ErrorCode, GameId, OwnReport, PlayerId, Refusal, ReportKind};
use uuid::Uuid;

use super::{Result, Store, from_word, word};
use crate::base::data::RoomKey;
use crate::base::{entropy, limits};

/// What is reported, with the evidence as it stands.
pub struct Capture {
    pub kind: ReportKind,
    pub player: Option<PlayerId>,
    pub room: Option<RoomKey>,
    pub game: Option<GameId>,
    pub quotes: Vec<CapturedText>,
}

pub struct CapturedText {
    pub n: u64,
    pub player: PlayerId,
    pub text: String,
    pub sent_at: Millis,
    pub is_reported: bool,
    pub withheld_in: Option<GameId>,
}

impl Capture {
    /// The same for two reports of one thing, whatever has been said around it between them.
    fn subject(&self) -> Vec<u8> {
        let reported = self.quotes.iter().filter(|quote| quote.is_reported);
        let texts: Vec<_> = reported.map(|quote| (quote.n, &quote.text)).collect();
        let room = self.room.map(|room| room.0);
        entropy::hash(&super::to_json(&(self.kind, self.player, room, self.game, texts)))
    }
}

impl Store {
    /// Joins the open report of the same thing, if there is one. `most` is how many the reporter may
    /// have made in the last hour, counted here so that all nodes share the limit.
    pub async fn add_report(
        &self,
        capture: &Capture,
        reporter: PlayerId,
        note: Option<String>,
        most: Option<usize>,
        now: Millis,
    ) -> Result<Result<(), Refusal>> {
        // The lock also keeps the players who are named from being deleted meanwhile.
        let mut transaction = self.begin_locking_accounts().await?;
        let sql = "SELECT count(*) FROM reporters WHERE player = $1 AND sent_at > $2";
        let recent: Vec<(i64,)> =
            fetch!(transaction.connection(), sql, reporter.0, now - limits::REPORTS_COUNT_MS)?;
        if let Some(most) = most.filter(|&most| recent.iter().any(|it| it.0 as usize >= most)) {
            let message = format!("a player can make {most} reports an hour: try again later");
            return Ok(Err(Refusal::new(ErrorCode::RateLimited, message).with_most(most)));
        }

        let sql = "SELECT id FROM reports WHERE subject = $1 AND state = 'open'";
        let mut open: Vec<(Uuid,)> = fetch!(transaction.connection(), sql, capture.subject())?;
        let is_new = open.is_empty();
        let (id,) = open.pop().unwrap_or_else(|| (entropy::uuid(),));
        if is_new {
            execute!(
                transaction,
                "INSERT INTO reports (id, kind, subject, player, room, game, created_at)
                 VALUES ($1, $2, $3, (SELECT id FROM players WHERE id = $4), $5, $6, $7)",
                id,
                word(&capture.kind),
                capture.subject(),
                capture.player.map(|player| player.0),
                capture.room.map(|room| room.0),
                capture.game.map(|game| game.0),
                now,
            )?;
        }
        for quote in capture.quotes.iter().filter(|_| is_new) {
            execute!(
                transaction,
                "INSERT INTO report_quotes (report, n, player, text, sent_at, is_reported, withheld_in)
                 SELECT $1, $2, id, $4, $5, $6, $7 FROM players WHERE id = $3",
                id,
                quote.n as i64,
                quote.player.0,
                &quote.text,
                quote.sent_at,
                quote.is_reported,
                quote.withheld_in.map(|game| game.0),
            )?;
        }
        let sql = "INSERT INTO reporters (report, player, note, sent_at)
                   SELECT $1, id, $3, $4 FROM players WHERE id = $2
                   ON CONFLICT (report, player) DO UPDATE SET note = coalesce($3, reporters.note)";
        execute!(transaction, sql, id, reporter.0, &note, now)?;
        Ok(Ok(transaction.commit().await?))
    }

    /// The reports that a player made, is the subject of or is quoted in, newest first.
    pub async fn reports_of(&self, player: PlayerId) -> Result<Vec<OwnReport>> {
        let sql = "SELECT id, kind, state, created_at, r.player, game, mine.player, note, q.text
                   FROM reports r
                   LEFT JOIN reporters mine ON mine.report = id AND mine.player = $1
                   LEFT JOIN report_quotes q ON q.report = id AND q.player = $1
                   WHERE id IN (SELECT id FROM reports WHERE player = $1
                                UNION SELECT report FROM reporters WHERE player = $1
                                UNION SELECT report FROM report_quotes WHERE player = $1)
                   ORDER BY created_at DESC, id, n LIMIT $2";
        let rows: Vec<OwnRow> =
            fetch!(self.database.reader(), sql, player.0, i64::from(limits::DOWNLOADED_ROWS))?;
        let report = |rows: &[OwnRow]| {
            let first = &rows[0];
            Ok(OwnReport {
                kind: from_word(&first.kind)?,
                state: from_word(&first.state)?,
                created_at_ms: first.created_at,
                by_you: first.reporter.is_some(),
                about_you: first.subject == Some(player.0),
                note: first.note.clone(),
                game: first.game.map(GameId),
                quotes: rows.iter().filter_map(|row| row.quote.clone()).collect(),
            })
        };
        rows.chunk_by(|a, b| a.id == b.id).map(report).collect()
    }

    pub async fn delete_reports_before(&self, cutoff: Millis) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        execute!(transaction, "DELETE FROM reports WHERE created_at < $1", cutoff)?;
        Ok(transaction.commit().await?)
    }
}

row! {
    /// One for each quote of a report.
    struct OwnRow {
        id: Uuid,
        kind: String,
        state: String,
        created_at: Millis,
        subject: Option<Uuid>,
        game: Option<Uuid>,
        reporter: Option<Uuid>,
        note: Option<String>,
        quote: Option<String>,
    }
}

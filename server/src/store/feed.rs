//! The feed: finished games, and tournaments' starts and ends, for whatever must follow from them.
//!
//! An entry is a plain insert in the transaction that it reports, so games share no lock over it.
//! Postgres commits such inserts in any order, so a reader that went by their ids could pass one
//! that was still on its way. Readers go by *position* instead, which an entry gets only after its
//! commit, from one transaction at a time. A slow commit simply gets a later position.

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_game::ranking::{Category, RankedScore, Score};
use minefield_protocol::{GameId, GameResult, Level, Mode, PlayerId, TournamentId};
use tokio::sync::watch;
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store, StoreError, from_day, from_word, word};
use crate::base::data::{FeedEvent, RoomKey};
use crate::base::limits;

/// Values of `tournaments.stage`, which says how much of a tournament the feed has reported.
const STAGE_STARTED: i64 = 1;
pub(super) const STAGE_ENDED: i64 = 2;

/// Each has its own stored position, which all nodes share.
#[derive(Clone, Copy, Debug)]
pub enum FeedReader {
    Webhooks,
}

impl FeedReader {
    fn name(self) -> &'static str {
        match self {
            Self::Webhooks => "webhooks",
        }
    }
}

pub struct FeedEntry {
    pub position: i64,
    pub at: Millis,
    pub event: FeedEvent,
}

/// The entries that a reader is to take next.
pub struct FeedPage {
    reader: FeedReader,
    /// The reader's position when these were read.
    after: i64,
    pub entries: Vec<FeedEntry>,
}

impl FeedPage {
    fn last(&self) -> i64 {
        self.entries.last().map_or(self.after, |entry| entry.position)
    }
}

/// How a game in the feed went for one of its players.
pub struct FeedResult {
    pub position: i64,
    pub game: GameId,
    pub player: PlayerId,
    pub name: String,
    pub ended_at: Millis,
    pub day: Date,
    pub mode: Mode,
    pub level: Option<Level>,
    pub no_guess: bool,
    pub players: u16,
    pub result: GameResult,
    pub time_ms: Millis,
    pub mines_hit: u8,
    pub place: Option<u16>,
    pub ranked: Option<RankedScore>,
}

row! {
    struct ResultRow {
        position: i64,
        game: Uuid,
        player: Uuid,
        name: String,
        ended_at: Millis,
        day: String,
        mode: String,
        level: Option<String>,
        no_guess: bool,
        players: i64,
        result: String,
        time_ms: Millis,
        mines_hit: i64,
        place: Option<i64>,
        category: Option<String>,
        score: Option<Score>,
    }
}

impl ResultRow {
    fn read(self) -> Result<FeedResult> {
        let ranked = |(category, score)| RankedScore { category: Category(category), score };
        Ok(FeedResult {
            position: self.position,
            game: GameId(self.game),
            player: PlayerId(self.player),
            name: self.name,
            ended_at: self.ended_at,
            day: from_day(&self.day)?,
            mode: from_word(&self.mode)?,
            level: self.level.as_deref().map(from_word).transpose()?,
            no_guess: self.no_guess,
            players: self.players as u16,
            result: from_word(&self.result)?,
            time_ms: self.time_ms,
            mines_hit: self.mines_hit as u8,
            place: self.place.map(|place| place as u16),
            ranked: self.category.zip(self.score).map(ranked),
        })
    }
}

pub async fn add(
    transaction: &mut Transaction,
    events: Vec<(FeedEvent, RoomKey, Millis)>,
) -> sqlx::Result<()> {
    let mut rows = Vec::new();
    for (event, room, at) in events {
        let (kind, subject, stage) = match event {
            FeedEvent::Game(game) => ("game", game.0, None),
            FeedEvent::TournamentStarted(it) => ("tournament_started", it.0, Some(STAGE_STARTED)),
            FeedEvent::TournamentEnded(it) => ("tournament_ended", it.0, Some(STAGE_ENDED)),
        };
        // A room reports these again when a first round is run again, or when it is loaded.
        let sql = "UPDATE tournaments SET stage = $2 WHERE id = $1 AND stage < $2";
        if stage.is_none() || execute!(transaction, sql, subject, stage)? > 0 {
            rows.push((kind, subject, room.0, at));
        }
    }
    let sql = "INSERT INTO feed (kind, subject, room, added_at) SELECT * FROM given";
    execute_given!(transaction, "kind text, subject uuid, room bigint, at bigint", rows, sql)
}

fn read_event(kind: &str, subject: Uuid) -> Result<FeedEvent> {
    match kind {
        "game" => Ok(FeedEvent::Game(GameId(subject))),
        "tournament_started" => Ok(FeedEvent::TournamentStarted(TournamentId(subject))),
        "tournament_ended" => Ok(FeedEvent::TournamentEnded(TournamentId(subject))),
        _ => Err(StoreError::unreadable(format!("the feed has an entry of kind {kind}"))),
    }
}

impl Store {
    /// Changes whenever this process has committed an entry.
    pub fn watch_feed(&self) -> watch::Receiver<()> {
        self.feed_grew.subscribe()
    }

    /// Gives positions to some of the committed entries that have none, and says whether it may
    /// have left others.
    pub async fn number_feed(&self) -> Result<bool> {
        let sql = "SELECT id FROM feed WHERE position IS NULL LIMIT 1";
        let waiting: Vec<(i64,)> = fetch!(self.database.reader(), sql)?;
        if waiting.is_empty() {
            return Ok(false);
        }
        let mut transaction = self.database.begin().await?;
        // This locks the row, so the next statement sees all that the last holder numbered.
        let sql =
            "UPDATE feed_positions SET position = position WHERE name = 'end' RETURNING position";
        let mut ends: Vec<(i64,)> = fetch!(transaction.connection(), sql)?;
        let (end,) = ends.pop().ok_or(sqlx::Error::RowNotFound)?;
        let sql = "UPDATE feed SET position = $1 + waiting.nth
                   FROM (SELECT id, row_number() OVER (ORDER BY id) AS nth
                         FROM (SELECT id FROM feed WHERE position IS NULL ORDER BY id LIMIT $2) AS ids
                   ) AS waiting
                   WHERE feed.id = waiting.id";
        let numbered = execute!(transaction, sql, end, limits::FEED_SCAN)? as i64;
        let sql = "UPDATE feed_positions SET position = $1 WHERE name = 'end'";
        execute!(transaction, sql, end + numbered)?;
        transaction.commit().await?;
        Ok(numbered == limits::FEED_SCAN)
    }

    /// The position before the oldest entry that is kept, and that of the newest.
    pub async fn feed_span(&self) -> Result<(i64, i64)> {
        let sql = "SELECT coalesce((SELECT min(position) - 1 FROM feed WHERE position IS NOT NULL),
                                   position), position
                   FROM feed_positions WHERE name = 'end'";
        let mut rows: Vec<(i64, i64)> = fetch!(self.database.reader(), sql)?;
        Ok(rows.pop().ok_or(sqlx::Error::RowNotFound)?)
    }

    /// `None` if the reader has taken everything. Reading takes nothing and locks nothing.
    pub async fn next_feed_page(&self, reader: FeedReader) -> Result<Option<FeedPage>> {
        self.number_feed().await?;
        let sql = "SELECT position FROM feed_positions WHERE name = $1";
        let mut found: Vec<(i64,)> = fetch!(self.database.reader(), sql, reader.name())?;
        let (after,) = found.pop().unwrap_or_default();
        let sql = "SELECT position, added_at, kind, subject FROM feed
                   WHERE position > $1 ORDER BY position LIMIT $2";
        type Row = (i64, Millis, String, Uuid);
        let rows: Vec<Row> = fetch!(self.database.reader(), sql, after, limits::FEED_PAGE)?;
        let entry = |(position, at, kind, subject): Row| {
            Ok(FeedEntry { position, at, event: read_event(&kind, subject)? })
        };
        let entries: Vec<_> = rows.into_iter().map(entry).collect::<Result<_>>()?;
        Ok((!entries.is_empty()).then_some(FeedPage { reader, after, entries }))
    }

    /// A transaction that moves the reader past `page`, to which the caller adds the page's
    /// effects. `None` if another node has taken the page.
    pub(super) async fn take_feed_page(&self, page: &FeedPage) -> Result<Option<Transaction>> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO feed_positions (name, position) VALUES ($1, $3)
                   ON CONFLICT (name) DO UPDATE SET position = $3 WHERE feed_positions.position = $2";
        let moved = execute!(transaction, sql, page.reader.name(), page.after, page.last())?;
        Ok((moved == 1).then_some(transaction))
    }

    /// The results of the page's games as they are now, less those of banned and deleted players.
    pub async fn feed_results(&self, page: &FeedPage) -> Result<Vec<FeedResult>> {
        self.results_between(page.after, page.last(), None).await
    }

    /// Likewise, of the first `most` games after one position and up to another that were played
    /// in a public room or rank in `also`.
    pub async fn public_results(
        &self,
        (after, last): (i64, i64),
        also: Mode,
        most: u32,
    ) -> Result<Vec<FeedResult>> {
        self.results_between(after, last, Some((also, most))).await
    }

    async fn results_between(
        &self,
        after: i64,
        last: i64,
        only_public: Option<(Mode, u32)>,
    ) -> Result<Vec<FeedResult>> {
        let sql = "SELECT f.position, game, player, name, ended_at, day, mode, level, no_guess,
                          players, result, time_ms, mines_hit, place, contest, score
                   FROM (SELECT position, subject FROM feed
                         WHERE position > $1 AND position <= $2 AND kind = 'game' AND (
                             $3 IS NULL OR EXISTS (
                                 SELECT 1 FROM results JOIN players ON players.id = player
                                 WHERE game = subject AND NOT banned
                                   AND (public OR (mode = $3 AND contest IS NOT NULL))))
                         ORDER BY position LIMIT $4) AS f
                   CROSS JOIN results CROSS JOIN players
                   WHERE game = f.subject AND players.id = player AND NOT banned
                   ORDER BY f.position, place, player";
        let also = only_public.map(|(mode, _)| word(&mode));
        let most = only_public.map_or(limits::FEED_PAGE, |(_, most)| most.into());
        let rows: Vec<ResultRow> = fetch!(self.database.reader(), sql, after, last, &also, most)?;
        rows.into_iter().map(ResultRow::read).collect()
    }

    /// Deletes only from the old end, and only what every reader has taken.
    pub async fn delete_feed_before(&self, cutoff: Millis) -> Result<()> {
        let sql = "SELECT min(position), (SELECT position - 1 FROM feed
                                          WHERE position IS NOT NULL AND added_at >= $1
                                          ORDER BY position LIMIT 1)
                   FROM feed_positions";
        let mut rows: Vec<(i64, Option<i64>)> = fetch!(self.database.reader(), sql, cutoff)?;
        let (taken, last_old) = rows.pop().ok_or(sqlx::Error::RowNotFound)?;
        let last = last_old.map_or(taken, |last_old| last_old.min(taken));
        let (mut deleted_to, _) = self.feed_span().await?;
        while deleted_to < last {
            deleted_to = last.min(deleted_to + limits::FEED_SCAN);
            let mut transaction = self.database.begin().await?;
            execute!(transaction, "DELETE FROM feed WHERE position <= $1", deleted_to)?;
            transaction.commit().await?;
        }
        Ok(())
    }
}

//! Results as moderators find them, remove them and clear them of suspicion.

use jiff::civil::Date;
use minefield_game::calendar::days_after;
use minefield_game::ranking::{Category, Period, Score};
use minefield_game::{Millis, ranking};
use minefield_protocol::{
    AuditAction, ErrorCode, GameId, ModeratedResult, Player, PlayerId, Refusal, ResultState,
};
use uuid::Uuid;

use super::database::Transaction;
use super::entries::{self, Entry};
use super::standings::SortKey;
use super::tallies::Adjustments;
use super::{Act, GameMark, Result, Store, audit, from_day, from_word, locks, moderation, solo};

pub enum ResultSearch {
    Suspect,
    /// Those of theirs that count for a leaderboard.
    Player(PlayerId),
    Game(GameId),
}

#[derive(Clone, Copy)]
pub enum Ruling {
    /// Takes it off the leaderboards, where its entrant's next best then stands. It stays in its
    /// players' own histories.
    Remove,
    /// Ranks a suspect result by its time.
    Clear,
}

row! {
    struct ResultRow {
        player: Uuid,
        name: Option<String>,
        mode: String,
        level: Option<String>,
        time_ms: Millis,
        score: Option<Score>,
        ended_at: Millis,
    }
}

impl Store {
    /// Newest first.
    pub async fn find_results(
        &self,
        search: &ResultSearch,
        after: GameMark,
        limit: u32,
    ) -> Result<Vec<ModeratedResult>> {
        macro_rules! page {
            ($condition:literal $(, $value:expr)?) => {{
                let sql = concat!(
                    "SELECT game, player FROM results r WHERE (ended_at, game) < ($1, $2) AND ",
                    $condition,
                    " ORDER BY ended_at DESC, game DESC LIMIT $3"
                );
                fetch!(self.database.reader(), sql, after.ended_at, after.game, i64::from(limit) $(, $value)?)?
            }};
        }
        // An index on some rows is used only by a query that repeats its condition to the letter.
        const _: () = assert!(ranking::SUSPECT == 1_000_000_000_000_000);
        let found: Vec<(Uuid, Uuid)> = match search {
            ResultSearch::Suspect => page!(
                "score >= 1000000000000000 AND NOT EXISTS
                 (SELECT 1 FROM results WHERE game = r.game AND player < r.player)"
            ),
            ResultSearch::Player(player) => page!("player = $4 AND contest IS NOT NULL", player.0),
            ResultSearch::Game(game) => page!(
                "game = $4 AND NOT EXISTS
                 (SELECT 1 FROM results WHERE game = r.game AND player < r.player)",
                game.0
            ),
        };
        let mut results = Vec::new();
        for (game, player) in found {
            results.extend(self.result_of(GameId(game), PlayerId(player)).await?);
        }
        Ok(results)
    }

    pub async fn result_of(
        &self,
        game: GameId,
        player: PlayerId,
    ) -> Result<Option<ModeratedResult>> {
        let sql = "SELECT player, name, mode, level, time_ms, score, ended_at
                   FROM results LEFT JOIN players ON id = player
                   WHERE game = $1
                     AND entrant = (SELECT entrant FROM results WHERE game = $1 AND player = $2)
                   ORDER BY player";
        let rows: Vec<ResultRow> = fetch!(self.database.reader(), sql, game.0, player.0)?;
        let Some(first) = rows.first() else { return Ok(None) };
        let named = |row: &ResultRow| Player {
            id: PlayerId(row.player),
            name: row.name.clone().unwrap_or_default(),
        };
        Ok(Some(ModeratedResult {
            game,
            players: rows.iter().map(named).collect(),
            mode: from_word(&first.mode)?,
            level: first.level.as_deref().map(from_word).transpose()?,
            time_ms: first.time_ms,
            state: match first.score {
                None => ResultState::Unranked,
                Some(score) if score >= ranking::SUSPECT => ResultState::Suspect,
                Some(_) => ResultState::Ranked,
            },
            ended_at_ms: first.ended_at,
        }))
    }

    /// A refusal changes nothing.
    pub async fn rule_on_result(
        &self,
        game: GameId,
        ruling: Ruling,
        act: &Act,
    ) -> Result<Result<(), Refusal>> {
        let (kind, least_score, action) = match ruling {
            Ruling::Remove => ("ranked", Score::MIN, AuditAction::RemoveResult),
            Ruling::Clear => ("suspect", ranking::SUSPECT, AuditAction::ClearResult),
        };
        let mut transaction = self.begin_locking_accounts().await?;
        let sql = "SELECT player, entrant, contest, day FROM results
                   WHERE game = $1 AND score >= $2";
        let mut rows: Vec<(Uuid, Uuid, String, String)> =
            fetch!(transaction.connection(), sql, game.0, least_score)?;
        for (member, ..) in &rows {
            if let Err(refusal) = moderation::check_rank(&mut transaction, act, *member).await? {
                return Ok(Err(refusal));
            }
        }
        let members: Vec<_> = rows.iter().map(|row| PlayerId(row.0)).collect();
        locks::players(&mut transaction, &members).await?;
        let Some((member, entrant, category, day)) = rows.pop() else {
            let message = format!("no {kind} result has the game id {game}");
            return Ok(Err(Refusal::new(ErrorCode::NotFound, message)));
        };
        match ruling {
            Ruling::Remove => {
                let sql = "UPDATE results SET contest = NULL, score = NULL WHERE game = $1";
                execute!(transaction, sql, game.0)?
            }
            Ruling::Clear => {
                let sql = "UPDATE results SET score = score - $2 WHERE game = $1";
                execute!(transaction, sql, game.0, ranking::SUSPECT)?
            }
        };
        let player = (member == entrant).then_some(PlayerId(member));
        audit::record(&mut transaction, act, action, player, Some(game.to_string())).await?;
        rank_again(&mut transaction, member, entrant, &Category(category), from_day(&day)?).await?;
        solo::after_ruling(&mut transaction, game, matches!(ruling, Ruling::Remove)).await?;
        Ok(Ok(transaction.commit().await?))
    }
}

/// Puts an entrant's best result on each board of the category that covers `day`. `member` is the
/// entrant, or any member of that team.
async fn rank_again(
    transaction: &mut Transaction,
    member: Uuid,
    entrant: Uuid,
    category: &Category,
    day: Date,
) -> sqlx::Result<()> {
    let (mut tallies, mut next_best) = (Adjustments::default(), Vec::new());
    for period in [Period::Day(day), Period::Week(day), Period::AllTime] {
        let board = category.board(period);
        if !entries::withdraw(transaction, &mut tallies, &board, entrant).await? {
            continue;
        }
        let (first, last) = match period {
            Period::Day(date) => (date, date),
            _ => period.date().map_or((Date::ZERO, Date::MAX), |day| (day, days_after(day, 6))),
        };
        let sql = "SELECT score, ended_at, game FROM results
                   WHERE player = $1 AND entrant = $2 AND contest = $3 AND day BETWEEN $4 AND $5
                   ORDER BY score, ended_at LIMIT 1";
        let (first, last) = (first.to_string(), last.to_string());
        let mut best: Vec<(Score, Millis, Uuid)> =
            fetch!(transaction.connection(), sql, member, entrant, &category.0, &first, &last)?;
        if let Some((score, ended_at, game)) = best.pop() {
            let position = SortKey { score, ended_at, entrant };
            next_best.push(Entry { board, position, game: GameId(game), can_fall: false });
        }
    }
    entries::enter(transaction, &mut tallies, next_best).await?;
    tallies.apply(transaction).await
}

//! A player's games, filtered and sorted.

use minefield_game::Millis;
use minefield_protocol::{
    GameId, GameResult, GameSort, Level, LossCause, Mode, PlayedGame, PlayerId, SoloFigures,
};
use uuid::Uuid;

use super::{Result, Store, from_word, solo, word};

/// Which of a player's games to list.
#[derive(Clone, Copy, Default)]
pub struct GameFilter {
    /// A game's id is the key to its replay, so only its players may list a private room's games,
    /// unless they stand on a leaderboard.
    pub with_private: bool,
    pub mode: Option<Mode>,
    pub level: Option<Level>,
    pub result: Option<GameResult>,
}

/// The filters and orders that no index serves.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct GameSearch {
    pub no_guess: Option<bool>,
    pub alone: Option<bool>,
    pub loss: Option<LossCause>,
    pub sort: GameSort,
}

/// A place in a history, which runs from the newest game down.
#[derive(Clone, Copy)]
pub struct GameMark {
    pub ended_at: Millis,
    pub game: Uuid,
}

impl GameMark {
    pub const NEWEST: Self = Self { ended_at: Millis::MAX, game: Uuid::max() };
}

row! {
    struct GameRow {
        game: Uuid,
        ended_at: Millis,
        day: String,
        mode: String,
        level: Option<String>,
        no_guess: bool,
        players: i64,
        result: String,
        time_ms: Millis,
        mines_hit: i64,
        bbbv: Option<i64>,
        moves: Option<i64>,
        place: Option<i64>,
        rating: Option<i64>,
        rating_change: Option<i64>,
        score: Option<i64>,
        // These four are null unless it was played to its end as a solo game.
        kind: Option<String>,
        clicks: Option<i64>,
        has_flagged: Option<bool>,
        cause: Option<String>,
        sort_key: i64,
    }
}

impl GameRow {
    fn read(self) -> Result<PlayedGame> {
        let solo = match (self.kind, self.clicks) {
            (Some(kind), Some(clicks)) => Some(SoloFigures {
                difficulty: solo::kind_named(&kind)?.difficulty,
                clicks: clicks as u32,
                no_flag: self.has_flagged == Some(false),
                loss: self.cause.as_deref().map(from_word).transpose()?,
            }),
            _ => None,
        };
        Ok(PlayedGame {
            game: GameId(self.game),
            mode: from_word(&self.mode)?,
            level: self.level.as_deref().map(from_word).transpose()?,
            no_guess: self.no_guess,
            players: self.players as u16,
            result: from_word(&self.result)?,
            time_ms: self.time_ms,
            mines_hit: self.mines_hit as u8,
            bbbv: self.bbbv.map(|bbbv| bbbv as u32),
            moves: self.moves.map(|moves| moves as u32),
            ranked: self.score.is_some(),
            place: self.place.map(|place| place as u16),
            rating: self.rating,
            rating_change: self.rating_change,
            date: self.day,
            ended_at_ms: self.ended_at,
            solo,
        })
    }
}

/// A query for [`GameRow`]s, which `$from` must give as `results r`.
macro_rules! games {
    ($key:literal, $from:literal) => {
        concat!(
            "SELECT r.game, ended_at, day, mode, level, no_guess, players, result, r.time_ms,
                    mines_hit, r.bbbv, moves, place, rating, rating_change, score,
                    kind, clicks, has_flagged, cause, ",
            $key,
            " AS sort_key FROM ",
            $from,
            " LEFT JOIN solo_games s ON s.game = r.game AND s.player = r.player AND s.clicks > 0 "
        )
    };
}

/// The games of player `$1` that stand on a leaderboard of times, or none if `$7` shows all anyway.
macro_rules! standing_games {
    () => {
        "SELECT s.game FROM (
             SELECT $1 AS entrant WHERE NOT $7 UNION SELECT entrant FROM results
             WHERE NOT $7 AND player = $1 AND contest IS NOT NULL AND entrant <> player
         ) e CROSS JOIN standings s
         WHERE s.entrant = e.entrant AND s.board NOT LIKE '%ratings' AND s.board NOT LIKE '%/by-%'"
    };
}

impl Store {
    /// Up to `limit` games, from just below `after`.
    pub async fn games_of(
        &self,
        player: PlayerId,
        filter: GameFilter,
        after: GameMark,
        limit: u32,
    ) -> Result<Vec<PlayedGame>> {
        // No history is scanned. The newest games of each wanted kind come from an index, and the
        // private ones that rank come from the leaderboards.
        macro_rules! page {
            ($newest_of_each_kind:literal) => {
                concat!(
                    "WITH kinds AS (
                         SELECT * FROM game_counts WHERE player = $1 AND ($4 IS NULL OR mode = $4)
                         AND ($5 IS NULL OR level = $5) AND ($6 IS NULL OR result = $6) AND ($7 OR public)
                     ), chosen AS (",
                    $newest_of_each_kind,
                    " UNION ",
                    standing_games!(),
                    ") ",
                    games!("ended_at", "chosen CROSS JOIN results r"),
                    "WHERE r.game = chosen.game AND r.player = $1 AND (ended_at, r.game) < ($2, $3)
                       AND ($4 IS NULL OR mode = $4) AND ($5 IS NULL OR level = $5)
                       AND ($6 IS NULL OR result = $6)
                     ORDER BY ended_at DESC, r.game DESC LIMIT $8"
                )
            };
        }
        let sql = self.database.reader().dialect(
            // Each `+` keeps a term from misleading the choice of index.
            page!(
                "SELECT r.game FROM kinds k CROSS JOIN results r WHERE +r.player = $1 AND r.game IN (
                     SELECT game FROM results INDEXED BY results_by_kind
                     WHERE player = $1 AND mode = k.mode AND coalesce(level, '') = +k.level
                       AND result = k.result AND public = k.public AND (ended_at, game) < ($2, $3)
                     ORDER BY ended_at DESC, game DESC LIMIT $8)"
            ),
            page!(
                "SELECT r.game FROM kinds k, LATERAL (
                     SELECT game FROM results
                     WHERE player = $1 AND mode = k.mode AND coalesce(level, '') = k.level
                       AND result = k.result AND public = k.public AND (ended_at, game) < ($2, $3)
                     ORDER BY ended_at DESC, game DESC LIMIT $8) r"
            ),
        );
        let rows: Vec<GameRow> = fetch!(
            self.database.reader(),
            sql,
            player.0,
            after.ended_at,
            after.game,
            filter.mode.as_ref().map(word),
            filter.level.as_ref().map(word),
            filter.result.as_ref().map(word),
            filter.with_private,
            i64::from(limit)
        )?;
        rows.into_iter().map(GameRow::read).collect()
    }

    /// As [`games_of`](Self::games_of), but it reads all the player's games. Each comes with the key
    /// that it is sorted by, which with its id is a place in the order.
    pub async fn search_games(
        &self,
        player: PlayerId,
        filter: GameFilter,
        search: GameSearch,
        after: Option<(i64, Uuid)>,
        limit: u32,
    ) -> Result<Vec<(i64, PlayedGame)>> {
        let sql = concat!(
            "SELECT * FROM (",
            games!(
                "CASE WHEN $9 = 'newest' THEN ended_at
                      WHEN $9 = 'oldest' THEN -ended_at
                      WHEN result <> 'won' THEN NULL
                      WHEN $9 = 'time' THEN -r.time_ms
                      WHEN $9 = 'bbbv_per_s' THEN r.bbbv * 1000000000 / nullif(r.time_ms, 0)
                      ELSE r.bbbv * 1000000000 / clicks END",
                "results r"
            ),
            "WHERE r.player = $1 AND ($4 IS NULL OR mode = $4) AND ($5 IS NULL OR level = $5)
               AND ($6 IS NULL OR result = $6) AND ($10 IS NULL OR no_guess = $10)
               AND ($11 IS NULL OR (players = 1) = $11) AND ($12 IS NULL OR cause = $12)
               AND ($7 OR public OR r.game IN (",
            standing_games!(),
            "))) found WHERE (sort_key, game) < ($2, $3) ORDER BY sort_key DESC, game DESC LIMIT $8"
        );
        let (key, game) = after.unwrap_or((i64::MAX, Uuid::max()));
        let rows: Vec<GameRow> = fetch!(
            self.database.reader(),
            sql,
            player.0,
            key,
            game,
            filter.mode.as_ref().map(word),
            filter.level.as_ref().map(word),
            filter.result.as_ref().map(word),
            filter.with_private,
            i64::from(limit),
            word(&search.sort),
            search.no_guess,
            search.alone,
            search.loss.as_ref().map(word)
        )?;
        rows.into_iter().map(|row| Ok((row.sort_key, row.read()?))).collect()
    }
}

//! What a club's members have done: today's daily, their bests and their places on leaderboards.
//!
//! A subquery for each member keeps both databases to one index lookup a member. Given a join,
//! Postgres may read every player on the server instead.

use jiff::civil::Date;
use minefield_game::calendar::Month;
use minefield_game::ranking::{Category, LeaderboardId, Score};
use minefield_game::{Millis, ranking};
use minefield_protocol::{ClubId, ClubMember, GameId, Level, Player, PlayerId, RecentBest};
use uuid::Uuid;

use super::{Result, SortKey, Store, clubs, from_word};
use crate::base::limits;

/// The best times among the standings that the index `latest_bests` holds.
macro_rules! all_time {
    () => {
        "board NOT LIKE '%/____-__-__' AND board NOT LIKE '%ratings' AND board NOT LIKE '%/by-%'"
    };
}

row! {
    struct MemberRow {
        player: Uuid,
        is_owner: bool,
        is_deputy: bool,
        // Null if they are banned.
        name: Option<String>,
        // Today's attempts, as in `+beginner -expert`.
        attempts: Option<String>,
    }
}

impl MemberRow {
    fn read(self) -> Option<ClubMember> {
        let attempts = self.attempts.unwrap_or_default();
        let levels = |sign: char| {
            let names = attempts.split(' ').filter_map(move |attempt| attempt.strip_prefix(sign));
            let has = |&level: &Level| names.clone().any(|it| it == ranking::level_name(level));
            Level::ALL.into_iter().filter(has).collect()
        };
        Some(ClubMember {
            id: PlayerId(self.player),
            name: self.name?,
            role: clubs::role(self.is_owner, self.is_deputy),
            cleared: levels('+'),
            failed: levels('-'),
        })
    }
}

row! {
    struct BestRow {
        player: Uuid,
        name: String,
        mode: String,
        level: Option<String>,
        no_guess: bool,
        time_ms: Millis,
        game: Uuid,
        ended_at: Millis,
    }
}

impl BestRow {
    fn read(self) -> Result<RecentBest> {
        Ok(RecentBest {
            player: Player { id: PlayerId(self.player), name: self.name },
            mode: from_word(&self.mode)?,
            level: self.level.as_deref().map(from_word).transpose()?,
            no_guess: self.no_guess,
            time_ms: self.time_ms,
            game: GameId(self.game),
            ended_at_ms: self.ended_at,
        })
    }
}

/// An entry of a leaderboard that is a member's, or a team's whose players are all members.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClubEntrant {
    pub position: SortKey,
    pub includes_viewer: bool,
}

impl Store {
    /// In the order of joining, without those who are banned.
    pub async fn club_members(&self, club: ClubId, today: Date) -> Result<Vec<ClubMember>> {
        let rows: Vec<MemberRow> = fetch!(
            self.database.reader(),
            "SELECT player, player = (SELECT owner FROM clubs WHERE id = $1), is_deputy,
                    (SELECT name FROM players WHERE id = m.player AND NOT banned),
                    (SELECT string_agg(CASE WHEN days LIKE $4 THEN '-' ELSE '+' END || level, ' ')
                     FROM daily_months WHERE month = $2 AND player = m.player AND days LIKE $3)
             FROM club_members m WHERE club = $1 ORDER BY joined_at, player",
            club.0,
            Month::of(today).to_string(),
            format!("%{:02}:%", today.day()),
            format!("%{:02}:;%", today.day())
        )?;
        Ok(rows.into_iter().filter_map(MemberRow::read).collect())
    }

    pub async fn recent_bests(&self, club: ClubId) -> Result<Vec<RecentBest>> {
        let sql = concat!(
            "WITH latest AS MATERIALIZED (
                 SELECT player, coalesce((SELECT max(ended_at) FROM standings
                                          WHERE entrant = m.player AND ",
            all_time!(),
            "), 0) AS set_at
                 FROM club_members m WHERE club = $1 ORDER BY set_at DESC LIMIT $2)
             SELECT r.player, (SELECT name FROM players WHERE id = r.player),
                    mode, level, no_guess, time_ms, game, ended_at
             FROM latest CROSS JOIN results r
             WHERE r.player = latest.player AND r.game = (
                 SELECT game FROM standings
                 WHERE entrant = latest.player AND ended_at = set_at AND score < $3 AND ",
            all_time!(),
            " LIMIT 1)
             ORDER BY ended_at DESC"
        );
        let rows: Vec<BestRow> =
            fetch!(self.database.reader(), sql, club.0, limits::CLUB_BESTS, ranking::SUSPECT)?;
        rows.into_iter().map(BestRow::read).collect()
    }

    /// All of a club's entries on `board`, best first. A board with no `category` has no teams.
    pub async fn club_entrants(
        &self,
        club: ClubId,
        board: &LeaderboardId,
        category: Option<&Category>,
        viewer: Option<PlayerId>,
    ) -> Result<Vec<ClubEntrant>> {
        type Row = (Option<Score>, Option<Millis>, Uuid, Option<bool>);
        let rows: Vec<Row> = fetch!(
            self.database.reader(),
            "SELECT (SELECT score FROM standings WHERE entrant = m.player AND board = $2),
                    (SELECT ended_at FROM standings WHERE entrant = m.player AND board = $2),
                    player, player = $4
             FROM club_members m WHERE club = $1
             UNION ALL
             SELECT score, ended_at, s.entrant,
                    EXISTS (SELECT 1 FROM results WHERE game = s.game AND player = $4)
             FROM (SELECT DISTINCT entrant FROM club_members m CROSS JOIN results r
                   WHERE club = $1 AND r.player = m.player AND contest = $3
                     AND entrant <> r.player) teams
             CROSS JOIN standings s
             WHERE s.entrant = teams.entrant AND board = $2 AND NOT EXISTS (
                 SELECT 1 FROM results r WHERE game = s.game AND NOT EXISTS (
                     SELECT 1 FROM club_members WHERE club = $1 AND player = r.player))",
            club.0,
            &board.0,
            category.map(|category| &category.0),
            viewer.map(|viewer| viewer.0)
        )?;
        let entrants = rows.into_iter().filter_map(|(score, ended_at, entrant, is_viewer)| {
            let position = SortKey { score: score?, ended_at: ended_at?, entrant };
            Some(ClubEntrant { position, includes_viewer: is_viewer == Some(true) })
        });
        let mut entrants: Vec<_> = entrants.collect();
        entrants.sort_unstable();
        Ok(entrants)
    }
}

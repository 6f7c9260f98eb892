//! Entering solo wins on the leaderboards other than that of times.

use std::collections::HashMap;

use minefield_game::Millis;
use minefield_game::ranking::solo::{self, Figures, SoloGame, Win};
use minefield_game::ranking::{LeaderboardId, Period, SUSPECT, Score};
use minefield_protocol::{GameId, PlayerId, RankBy, SoloKind};
use uuid::Uuid;

use super::kind_name;
use super::reading::SoloRecord;
use crate::store::database::Transaction;
use crate::store::entries::{self, Entry};
use crate::store::standings::SortKey;
use crate::store::tallies::Adjustments;
use crate::store::to_json;

/// Enters wins of different players wherever they beat their entries, and notes the all-time bests
/// that each set.
pub async fn improve(
    transaction: &mut Transaction,
    tallies: &mut Adjustments,
    wins: &[(&SoloGame, Win)],
) -> sqlx::Result<()> {
    let (mut offered, mut all_time) = (Vec::new(), HashMap::new());
    for (game, win) in wins {
        for (by, period, score) in win.scores() {
            let board = solo::board(game.kind, by, period, game.player);
            if period == Period::AllTime {
                all_time.insert(board.0.clone(), by);
            }
            offered.push(entry(game.player, board, (score, win.ended_at, game.id.0)));
        }
    }
    let mut records: HashMap<GameId, Vec<SoloRecord>> = HashMap::new();
    for (entry, previous) in entries::enter(transaction, tallies, offered).await? {
        let score = entry.position.score;
        let Some(&by) = all_time.get(&entry.board.0).filter(|_| score < SUSPECT) else { continue };
        let previous = previous.filter(|&it| it < SUSPECT).map(|it| solo::figure(by, it));
        let record = SoloRecord { by, value: solo::figure(by, score), previous };
        records.entry(entry.game).or_default().push(record);
    }
    let rows = Vec::from_iter(records.into_iter().map(|(game, records)| (game, to_json(&records))));
    let sql = "UPDATE solo_games SET records = bests FROM given WHERE game = id";
    execute_given!(transaction, "id uuid, bests text", rows, sql)
}

fn entry(
    player: PlayerId,
    board: LeaderboardId,
    (score, ended_at, game): (Score, Millis, Uuid),
) -> Entry {
    let position = SortKey { score, ended_at, entrant: player.0 };
    Entry { board, position, game: GameId(game), can_fall: false }
}

row! {
    struct GameRow {
        game: Uuid,
        is_won: bool,
        time_ms: Millis,
        bbbv: i64,
        clicks: i64,
        has_flagged: bool,
        // From its result, which an abandoned game lacks.
        ended_at: Option<Millis>,
        day: Option<String>,
        score: Option<Score>,
    }
}

/// Computes these players' entries afresh from all their games of a kind. The caller has locked them.
pub async fn rebuild(
    transaction: &mut Transaction,
    series: &[(PlayerId, SoloKind)],
) -> sqlx::Result<()> {
    let (mut tallies, mut bests) = (Adjustments::default(), Vec::new());
    for &(player, kind) in series.iter().filter(|(_, kind)| solo::ranks(*kind)) {
        let sql =
            "DELETE FROM standings WHERE entrant = $1 AND board LIKE $2 RETURNING board, score";
        let times = solo::board(kind, RankBy::Time, Period::AllTime, player);
        let gone: Vec<(String, Score)> =
            fetch!(transaction.connection(), sql, player.0, format!("{}{}%", times.0, solo::BY))?;
        gone.iter().for_each(|(board, score)| tallies.add(board, *score, -1));

        let sql = "SELECT s.game, outcome = 'won', s.time_ms, s.bbbv, clicks, has_flagged,
                          ended_at, day, score
                   FROM solo_games s LEFT JOIN results r ON r.game = s.game AND r.player = s.player
                   WHERE s.player = $1 AND kind = $2 ORDER BY began_at, s.game";
        let games: Vec<GameRow> = fetch!(transaction.connection(), sql, player.0, kind_name(kind))?;
        bests.extend(best_entries(player, kind, &games));
    }
    entries::enter(transaction, &mut tallies, bests).await?;
    tallies.apply(transaction).await
}

fn best_entries(player: PlayerId, kind: SoloKind, games: &[GameRow]) -> Vec<Entry> {
    let forms = solo::forms(games.iter().map(|row| row.is_won));
    let wins = games.iter().zip(forms).filter(|(row, _)| row.is_won).filter_map(|(row, form)| {
        let &GameRow { time_ms, bbbv, clicks, has_flagged, .. } = row;
        let figures = Figures { time_ms, bbbv: bbbv as u32, clicks: clicks as u32, has_flagged };
        let (ended_at, day) = (row.ended_at?, row.day.as_ref()?.parse().ok()?);
        Some((row.game, Win { figures, time_score: row.score, form, ended_at, day }))
    });
    let mut bests = HashMap::new();
    for (game, win) in wins {
        for (by, period, score) in win.scores() {
            let entry = (score, win.ended_at, game);
            let best = bests.entry(solo::board(kind, by, period, player).0).or_insert(entry);
            *best = entry.min(*best);
        }
    }
    bests.into_iter().map(|(board, best)| entry(player, LeaderboardId(board), best)).collect()
}

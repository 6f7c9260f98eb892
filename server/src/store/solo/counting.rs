//! Counting solo games as they begin and end, and taking wins back.

use std::collections::HashMap;

use minefield_game::Millis;
use minefield_game::ranking::solo::{self, Form, LONGEST_STREAK, MASTERY_GAMES, SoloGame, Win};
use minefield_protocol::{GameId, PlayerId, SoloOutcome};
use uuid::Uuid;

use super::{boards, kind_name, kind_named};
use crate::store::database::{Either, Transaction};
use crate::store::games::PackedGame;
use crate::store::tallies::Adjustments;

/// Counts the wins in a row that end with player `$1`'s game of kind `$2` at `$3`, up to `$4`.
pub fn streak_sql<S, P>(database: &Either<S, P>) -> &'static str {
    macro_rules! streak {
        ($index:literal) => {
            concat!(
                "SELECT count(*) FROM (
                     SELECT 1 FROM solo_games WHERE player = $1 AND kind = $2 AND began_at <= $3
                     AND began_at > coalesce((SELECT max(began_at) FROM solo_games ",
                $index,
                " WHERE player = $1 AND kind = $2 AND began_at <= $3 AND outcome <> 'won'), -1)
                     LIMIT $4) wins"
            )
        };
    }
    database.dialect(streak!("INDEXED BY streak_breaks"), streak!(""))
}

/// Counts finished games that have no player in common.
pub async fn record(
    transaction: &mut Transaction,
    tallies: &mut Adjustments,
    ended: &[&PackedGame],
) -> sqlx::Result<()> {
    let (mut counted, mut joined) = (Vec::new(), Vec::new());
    for packed @ PackedGame { game, .. } in ended.iter().copied() {
        match &game.results.solo {
            Some(solo) => counted.push((solo, packed)),
            // It may have begun alone, and gone on with a hint or another player.
            None => joined.extend(game.rules.solo_kind().map(|_| [game.id])),
        }
    }
    let sql = "UPDATE solo_games SET outcome = 'abandoned' WHERE game IN (SELECT id FROM given)";
    execute_given!(transaction, "id uuid", joined, sql)?;
    let games: Vec<_> = counted.iter().map(|&(game, _)| game).collect();
    let places = save(transaction, &games).await?;
    counted.retain(|(game, _)| {
        game.outcome == SoloOutcome::Won
            && solo::ranks(game.kind)
            && places.contains_key(&game.id.0)
    });
    let placed: Vec<_> = counted.iter().map(|&(game, _)| (game, places[&game.id.0])).collect();
    let mut wins = Vec::new();
    for ((game, packed), form) in counted.into_iter().zip(forms_after(transaction, &placed).await?)
    {
        let time_score = packed.game.results.ranked_score.as_ref().map(|ranked| ranked.score);
        let (figures, ended_at, day) = (game.figures, packed.game.ended_at, packed.day);
        wins.push((game, Win { figures, time_score, form, ended_at, day }));
    }
    boards::improve(transaction, tallies, &wins).await
}

/// Saves games of different players. Gives each one's place in its player's order, unless they have
/// been banned or deleted.
pub async fn save(
    transaction: &mut Transaction,
    games: &[&SoloGame],
) -> sqlx::Result<HashMap<Uuid, Millis>> {
    let saved: Vec<(Uuid, Millis)> = fetch_given!(
        transaction,
        GAME_COLUMNS,
        Vec::from_iter(games.iter().map(|game| game_row(game))),
        "INSERT INTO solo_games (player, kind, began_at, game, outcome, time_ms, bbbv, clicks,
             has_flagged)
         SELECT player, kind,
                coalesce((SELECT max(began_at) + 1 FROM solo_games WHERE player = given.player
                          AND kind = given.kind AND began_at >= given.began_at), began_at),
                game, outcome, time_ms, bbbv, clicks, has_flagged
         FROM given CROSS JOIN players WHERE id = player AND NOT banned
         ON CONFLICT (game) DO UPDATE SET outcome = excluded.outcome, time_ms = excluded.time_ms,
             bbbv = excluded.bbbv, clicks = excluded.clicks, has_flagged = excluded.has_flagged
         RETURNING game, began_at",
    )?;
    Ok(saved.into_iter().collect())
}

pub const GAME_COLUMNS: &str = "player uuid, kind text, began_at bigint, game uuid, outcome text,
                                time_ms bigint, bbbv bigint, clicks bigint, has_flagged boolean";

pub fn game_row(game: &SoloGame) -> impl serde::Serialize + use<> {
    let &SoloGame { id, player, kind, began_at, outcome, figures: it } = game;
    (player, kind_name(kind), began_at, id, outcome, it.time_ms, it.bbbv, it.clicks, it.has_flagged)
}

/// The best form that each win is part of. A win is usually its player's latest game, but one that
/// they came back to can join two streaks.
async fn forms_after(
    transaction: &mut Transaction,
    wins: &[(&SoloGame, Millis)],
) -> sqlx::Result<Vec<Form>> {
    const _: () = assert!(MASTERY_GAMES == 100, "change the limits too");
    let key = |(nth, (game, at)): (usize, &(&SoloGame, Millis))| {
        (nth, game.player, kind_name(game.kind), *at)
    };
    // Outcomes as their first letters, in order.
    let around: Vec<(String, Option<String>)> = fetch_given!(
        transaction,
        "nth bigint, player uuid, kind text, at bigint",
        Vec::from_iter(wins.iter().enumerate().map(key)),
        "SELECT (SELECT string_agg(substr(outcome, 1, 1), '' ORDER BY began_at)
                 FROM (SELECT outcome, began_at FROM solo_games
                       WHERE player = given.player AND kind = given.kind AND began_at <= at
                       ORDER BY began_at DESC LIMIT 100) up_to_it),
                (SELECT string_agg(substr(outcome, 1, 1), '' ORDER BY began_at)
                 FROM (SELECT outcome, began_at FROM solo_games
                       WHERE player = given.player AND kind = given.kind AND began_at > at
                       ORDER BY began_at LIMIT 99) after_it)
         FROM given ORDER BY nth",
    )?;
    let mut best = Vec::new();
    for (&(game, at), (up_to_it, after_it)) in wins.iter().zip(around) {
        let after_it = after_it.unwrap_or_default();
        let forms = solo::forms(up_to_it.chars().chain(after_it.chars()).map(|it| it == 'w'));
        let mastery = forms.skip(up_to_it.len() - 1).map(|form| form.mastery).max().unwrap_or(0);
        let mut streak = up_to_it.len() - up_to_it.trim_end_matches('w').len();
        if streak == MASTERY_GAMES {
            let (sql, kind, most) =
                (streak_sql(transaction), kind_name(game.kind), i64::from(LONGEST_STREAK));
            let whole: Vec<(i64,)> =
                fetch!(transaction.connection(), sql, game.player.0, kind, at, most)?;
            streak = whole.first().map_or(streak, |&(wins,)| wins as usize);
        }
        streak += after_it.len() - after_it.trim_start_matches('w').len();
        best.push(Form { streak: LONGEST_STREAK.min(streak as u32), mastery });
    }
    Ok(best)
}

/// Follows a moderator's change to a game's result. A removed win breaks the streak that it was in.
pub async fn after_ruling(
    transaction: &mut Transaction,
    game: GameId,
    is_removed: bool,
) -> sqlx::Result<()> {
    let sql = "SELECT player, kind FROM solo_games WHERE game = $1";
    let mut rows: Vec<(Uuid, String)> = fetch!(transaction.connection(), sql, game.0)?;
    let series = rows.pop().and_then(|(id, kind)| Some((PlayerId(id), kind_named(&kind).ok()?)));
    let Some((player, kind)) = series else { return Ok(()) };
    let sql = "UPDATE solo_games SET outcome = 'removed' WHERE game = $1 AND $2";
    execute!(transaction, sql, game.0, is_removed)?;
    boards::rebuild(transaction, &[(player, kind)]).await
}

/// For a ban: if it is lifted, the player starts again from nothing.
pub async fn remove_wins(transaction: &mut Transaction, player: PlayerId) -> sqlx::Result<()> {
    let sql = "UPDATE solo_games SET outcome = 'removed' WHERE player = $1 AND outcome = 'won'";
    execute!(transaction, sql, player.0).map(drop)
}

//! A player's profile: their bests, rating and streak.

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_game::modes::daily::days;
use minefield_game::modes::pairs;
use minefield_game::ranking::{LeaderboardId, Period, solo};
use minefield_protocol::{
    ClearedDay, GradedBest, Habits, Level, PairsBest, PersonalBest, PlayerId, Profile, Streak,
};

use crate::base::limits;
use crate::store::{Result, Store, StoreError};

pub async fn profile(store: &Store, id: PlayerId, today: Date) -> Result<Option<Profile>> {
    let Some((name, created_at_ms, games, wins)) = store.player_totals(id).await? else {
        return Ok(None);
    };
    let mut bests = Vec::new();
    for level in Level::ALL {
        for no_guess in [false, true] {
            let board =
                solo::solo_category(level, no_guess).among(id.is_bot()).board(Period::AllTime);
            let best = store.standing_of(&board, id.0).await?;
            bests.extend(best.map(|best| PersonalBest { level, no_guess, entry: best.into() }));
        }
    }
    let ratings = LeaderboardId::ratings().among(id.is_bot());
    let mut dailies = store.cleared_days(id).await?;
    let streak = streak_of(&dailies, today)?;
    dailies.truncate(limits::PROFILE_DAYS);
    Ok(Some(Profile {
        id,
        name,
        bot: id.is_bot(),
        created_at_ms,
        games: games as u64,
        wins: wins as u64,
        bests,
        graded_bests: graded_bests(store, id).await?,
        pairs_bests: pairs_bests(store, id).await?,
        rating: store.standing_of(&ratings, id.0).await?.map(Into::into),
        streak,
        dailies,
    }))
}

pub async fn habits(store: &Store, player: PlayerId, now: Millis) -> Result<Habits> {
    let mut days = store.played_days(player).await?;
    let days_played = days.len() as u32;
    days.truncate(limits::PROFILE_DAYS);
    Ok(Habits {
        modes: store.played_modes(player).await?,
        solo_kinds: store.solo_kinds(player, now - limits::LATELY_MS).await?,
        today: store.calendar().date_at(now).to_string(),
        days_played,
        days,
    })
}

async fn graded_bests(store: &Store, player: PlayerId) -> Result<Vec<GradedBest>> {
    let mut bests = Vec::new();
    for difficulty in solo::RANKED_DIFFICULTIES {
        let category = solo::graded_category(Level::Expert, difficulty).among(player.is_bot());
        let best = store.standing_of(&category.board(Period::AllTime), player.0).await?;
        bests.extend(best.map(|best| GradedBest { difficulty, entry: best.into() }));
    }
    Ok(bests)
}

async fn pairs_bests(store: &Store, player: PlayerId) -> Result<Vec<PairsBest>> {
    let mut bests = Vec::new();
    for level in Level::ALL {
        let category = pairs::category(level).among(player.is_bot());
        let board = category.board(Period::AllTime);
        let Some(fastest) = store.standing_of(&board, player.0).await? else { continue };
        if let Some(fewest_moves) = store.fewest_moves(player, &category).await? {
            bests.push(PairsBest { level, entry: fastest.into(), fewest_moves });
        }
    }
    Ok(bests)
}

pub async fn streak(store: &Store, player: PlayerId, today: Date) -> Result<Streak> {
    streak_of(&store.cleared_days(player).await?, today)
}

fn streak_of(cleared: &[ClearedDay], today: Date) -> Result<Streak> {
    Ok(days::streak(&dates_of(cleared)?, today))
}

pub fn dates_of(cleared: &[ClearedDay]) -> Result<Vec<Date>> {
    let dates: Result<Vec<Date>, _> = cleared.iter().map(|day| day.date.parse()).collect();
    dates.map_err(|error: jiff::Error| StoreError::Unreadable(error.to_string()))
}

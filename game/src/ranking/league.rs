//! A club's table for one month of dailies at one level.

use std::cmp::Reverse;

use minefield_protocol::{LeagueEntry, LeagueRule, Player};

use super::{SUSPECT, Score};

/// Closed months are computed by this too, so changing it would rewrite past tables.
pub const RULE: LeagueRule = LeagueRule { failed: 2, cleared: 5, podium: [3, 2, 1], best_days: 25 };

/// One player's attempt on one day.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// Of the month.
    pub day: u8,
    /// As on the daily's leaderboard, or none if the attempt failed.
    pub score: Option<Score>,
}

/// The best scores of each day, in order.
struct Podiums([[Score; RULE.podium.len()]; 32]);

impl Podiums {
    fn of<'a>(attempts: impl Iterator<Item = &'a Attempt>) -> Self {
        let mut podiums = [[Score::MAX; RULE.podium.len()]; 32];
        for &Attempt { day, score } in attempts {
            if let Some((podium, score)) = podiums.get_mut(usize::from(day)).zip(score)
                && let Some(last) = podium.last_mut().filter(|last| score < **last)
            {
                *last = score;
                podium.sort_unstable();
            }
        }
        Self(podiums)
    }

    /// From 0. Equal times share a place.
    fn place(&self, attempt: &Attempt) -> Option<usize> {
        self.0.get(usize::from(attempt.day))?.iter().position(|&best| Some(best) == attempt.score)
    }

    fn points(&self, attempt: &Attempt) -> u32 {
        let bonus = self.place(attempt).map_or(0, |place| RULE.podium[place]);
        bonus + if attempt.score.is_some() { RULE.cleared } else { RULE.failed }
    }
}

/// Leaves out those who haven't played, and bot accounts.
pub fn table(mut members: Vec<(Player, Vec<Attempt>)>) -> Vec<LeagueEntry> {
    members.retain(|(player, attempts)| !attempts.is_empty() && !player.id.is_bot());
    let podiums = Podiums::of(members.iter().flat_map(|(_, attempts)| attempts));
    let entry = |(Player { id, name }, attempts): (Player, Vec<Attempt>)| {
        let mut points: Vec<u32> = attempts.iter().map(|it| podiums.points(it)).collect();
        points.sort_unstable();
        let scores = attempts.iter().filter_map(|attempt| attempt.score);
        let cleared = scores.clone().count() as i64;
        let entry = LeagueEntry {
            rank: 0,
            player: id,
            name,
            points: points.iter().rev().take(RULE.best_days as usize).sum(),
            played: attempts.len() as u32,
            cleared: cleared as u32,
            fastest: attempts.iter().filter(|it| podiums.place(it) == Some(0)).count() as u32,
            mean_time_ms: scores.clone().map(|it| it % SUSPECT).sum::<Score>().checked_div(cleared),
        };
        // By score and not by time, so that a suspect time wins no tie.
        let mean_score = scores.sum::<Score>().checked_div(cleared).unwrap_or(Score::MAX);
        ((Reverse(entry.points), mean_score, id), entry)
    };
    let mut entries: Vec<_> = members.into_iter().map(entry).collect();
    entries.sort_unstable_by_key(|(order, _)| *order);
    entries.into_iter().zip(1..).map(|((_, entry), rank)| LeagueEntry { rank, ..entry }).collect()
}

/// The highest in the table who has cleared a board.
pub fn champion(table: &[LeagueEntry]) -> Option<&LeagueEntry> {
    table.iter().find(|entry| entry.cleared > 0)
}

#[cfg(test)]
mod tests {
    use minefield_protocol::PlayerId;
    use uuid::Uuid;

    use super::*;

    /// Each member's scores from the first of the month on. Gives names and points in order.
    fn standings(members: &[(&str, &[Option<Score>])]) -> Vec<String> {
        let member = |((name, scores), id): (&(&str, &[Option<Score>]), u128)| {
            let attempts = scores.iter().zip(1..).map(|(&score, day)| Attempt { day, score });
            let player = Player { id: PlayerId(Uuid::from_u128(id)), name: name.to_string() };
            (player, attempts.collect())
        };
        let table = table(members.iter().zip(0..).map(member).collect());
        table.iter().map(|entry| format!("{} {}", entry.name, entry.points)).collect()
    }

    #[test]
    fn equal_times_share_a_place_on_the_podium() {
        let day = [("Ada", 9), ("Bo", 9), ("Cy", 12), ("Di", 12), ("Ed", 13)]
            .map(|(name, score)| (name, [Some(score)]));
        let day = day.each_ref().map(|(name, scores)| (*name, &scores[..]));
        assert_eq!(standings(&day), ["Ada 8", "Bo 8", "Cy 6", "Di 6", "Ed 5"]);
    }

    #[test]
    fn days_beyond_the_best_25_add_nothing() {
        let every_day = [[None; 6].as_slice(), &[Some(9); 25]].concat();
        assert_eq!(standings(&[("Ada", &every_day), ("Away", &[])]), ["Ada 200"]);
    }

    #[test]
    fn a_suspect_time_comes_after_every_other() {
        let (cheat, slow) = ([Some(SUSPECT + 1), Some(1)], [Some(90), Some(90)]);
        assert_eq!(standings(&[("Cheat", &cheat), ("Slow", &slow)]), ["Slow 15", "Cheat 15"]);
    }
}

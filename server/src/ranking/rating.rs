//! Race ratings, by Weng and Lin's Bayesian method for many players (also known as OpenSkill).

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, weng_lin_multi_team};

use super::Score;

pub type Skill = skillratings::weng_lin::WengLinRating;

/// The method adds up a change for each rival, so a race of a hundred would decide a rating by
/// itself. A larger field moves it only as far as this many rivals would.
const MOST_RIVALS: f64 = 7.0;

/// Each racer's skill after a race, from their skill before it and their place.
pub fn after_race(racers: &[(Skill, u16)]) -> Vec<Skill> {
    let teams: Vec<_> = racers
        .iter()
        .map(|(skill, place)| {
            (std::slice::from_ref(skill), MultiTeamOutcome::new(usize::from(*place)))
        })
        .collect();
    let rated = weng_lin_multi_team(&teams, &WengLinConfig::new());
    let weight = (MOST_RIVALS / (racers.len() as f64 - 1.0)).min(1.0);
    let weigh = |(&(before, _), after): (&(Skill, u16), Skill)| Skill {
        rating: before.rating + weight * (after.rating - before.rating),
        uncertainty: before.uncertainty + weight * (after.uncertainty - before.uncertainty),
    };
    racers.iter().zip(rated.into_iter().flatten()).map(weigh).collect()
}

/// A cautious estimate, which one lucky race can't lift to the top, in hundredths of a point.
pub fn score(skill: Skill) -> Score {
    let points = 1_000.0 + 40.0 * (skill.rating - 3.0 * skill.uncertainty);
    -(points * 100.0).round() as Score
}

/// The rating that people see.
pub fn points(score: Score) -> i64 {
    (50 - score).div_euclid(100)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomers_after_a_race(count: u16) -> Vec<Skill> {
        after_race(&(1..=count).map(|place| (Skill::new(), place)).collect::<Vec<_>>())
    }

    #[test]
    fn ratings_start_at_1000_and_follow_the_places() {
        assert_eq!(points(score(Skill::new())), 1_000);
        let rated: Vec<_> = newcomers_after_a_race(5).into_iter().map(score).map(points).collect();
        assert!(rated.is_sorted_by(|better, worse| better > worse), "{rated:?}");
        assert!(rated[0] > 1_000 && rated[4] < 1_000);
    }

    #[test]
    fn beating_a_hundred_counts_no_more_than_beating_seven() {
        let (crowd, field) = (newcomers_after_a_race(100)[0], newcomers_after_a_race(8)[0]);
        assert!((crowd.rating - field.rating).abs() < 1e-9);
    }
}

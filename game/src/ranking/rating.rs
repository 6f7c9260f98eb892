//! Race ratings, by Weng and Lin's Bayesian method (also known as OpenSkill).

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, weng_lin};

use super::Score;

pub type Skill = skillratings::weng_lin::WengLinRating;

/// Gives each player's new skill, from their old one and their place.
pub type Rate = fn(&[(Skill, u16)]) -> Vec<Skill>;

/// A rating from fewer races than this is provisional.
pub const SETTLED_AFTER_RACES: u32 = 10;

/// A rating moves in proportion to the doubt about it, so without a floor a veteran's would freeze.
/// At this one, a duel with an equal is worth 12 points.
const LEAST_UNCERTAINTY: f64 = 2.0;

/// Each racer's skill after a race, from their skill before it and their place. Equal places draw.
pub fn after_race(racers: &[(Skill, u16)]) -> Vec<Skill> {
    // A race is a duel with each rival. But one lucky board wins them all, so together they count
    // as less than two: 1 in a race of two, and 1.75 in a race of eight.
    let weight = 2.0 / racers.len() as f64;
    // Less doubt raises the rating that is shown, which a race that nobody won mustn't do.
    let is_decided = racers.windows(2).any(|pair| pair[0].1 != pair[1].1);
    let rate = |(nth, &racer): (usize, &(Skill, u16))| {
        let rivals = racers[..nth].iter().chain(&racers[nth + 1..]);
        let (before, mut after) = (racer.0, racer.0);
        for (rating, uncertainty) in rivals.map(|&rival| change_from_duel(racer, rival)) {
            after.rating += weight * rating;
            after.uncertainty += if is_decided { weight * uncertainty } else { 0.0 };
        }
        // One that was stored below the floor stays there, as raising it would cost points.
        after.uncertainty = after.uncertainty.max(before.uncertainty.min(LEAST_UNCERTAINTY));
        after
    };
    racers.iter().enumerate().map(rate).collect()
}

/// What a duel adds to the first player's rating, and to its uncertainty.
fn change_from_duel((own, place): (Skill, u16), (rival, rivals_place): (Skill, u16)) -> (f64, f64) {
    let [own, rival] = [own, rival]
        .map(|skill| Skill { uncertainty: skill.uncertainty.max(LEAST_UNCERTAINTY), ..skill });
    let outcome = match place.cmp(&rivals_place) {
        Ordering::Less => Outcomes::WIN,
        Ordering::Equal => Outcomes::DRAW,
        Ordering::Greater => Outcomes::LOSS,
    };
    let (after, _) = weng_lin(&own, &rival, &outcome, &WengLinConfig::new());
    (after.rating - own.rating, after.uncertainty - own.uncertainty)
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

//! Ratings, checked on simulated players whose true strength is known.

use minefield_engine::{Random, Seed};
use minefield_game::ranking::rating::{Skill, after_race, points, score};

/// How far one race's performance strays from a player's strength, in the units of `Skill::rating`.
const LUCK: f64 = 6.0;

fn shown(skill: Skill) -> i64 {
    points(score(skill))
}

fn after(racers: &[(Skill, u16)]) -> Vec<i64> {
    after_race(racers).into_iter().map(shown).collect()
}

fn newcomers(count: u16) -> Vec<(Skill, u16)> {
    (1..=count).map(|place| (Skill::new(), place)).collect()
}

/// Players who race in fields of 2 to 8, drawn by lot.
struct Season {
    random: Random,
    strengths: Vec<f64>,
    skills: Vec<Skill>,
}

impl Season {
    /// Forty players, from the weakest to the strongest.
    fn new(seed: u64) -> Self {
        let strengths: Vec<f64> = (0..40).map(|nth| 15.25 + 0.5 * f64::from(nth)).collect();
        let skills = vec![Skill::new(); strengths.len()];
        Self { random: Random::new(Seed::from(seed)), strengths, skills }
    }

    /// Each player has `races` races on average.
    fn play(&mut self, races: usize) {
        let mut players: Vec<usize> = (0..self.skills.len()).collect();
        for _ in 0..races * players.len() / 5 {
            let size = 2 + self.random.below(7);
            let field = self.random.sample(&mut players, size);
            let mut order: Vec<_> = field.iter().map(|&it| (it, self.performance(it))).collect();
            order.sort_by(|a, b| b.1.total_cmp(&a.1));
            let racers: Vec<_> = order.iter().map(|&(it, _)| self.skills[it]).zip(1..).collect();
            for ((player, _), skill) in order.into_iter().zip(after_race(&racers)) {
                self.skills[player] = skill;
            }
        }
    }

    fn performance(&mut self, player: usize) -> f64 {
        // Twelve uniform draws add up to very nearly a standard normal one.
        let sum: usize = (0..12).map(|_| self.random.below(1_001)).sum();
        self.strengths[player] + LUCK * (sum as f64 / 1_000.0 - 6.0)
    }

    /// The share of all pairs of players that the ratings put in their true order.
    fn accuracy(&self) -> f64 {
        let pairs = (0..self.skills.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let is_right = |&(a, b): &(usize, usize)| {
            (self.strengths[a] > self.strengths[b]) == (self.rank(a) < self.rank(b))
        };
        pairs.clone().filter(is_right).count() as f64 / pairs.count() as f64
    }

    fn rank(&self, player: usize) -> usize {
        1 + self.skills.iter().filter(|&&it| score(it) < score(self.skills[player])).count()
    }
}

#[test]
fn ratings_start_at_1000_and_follow_the_places() {
    assert_eq!(shown(Skill::new()), 1_000);
    let rated = after(&newcomers(5));
    assert!(rated.is_sorted_by(|better, worse| better > worse), "{rated:?}");
    assert!(rated[0] > 1_000 && rated[4] < 1_000);
}

#[test]
fn a_larger_race_is_worth_more_but_never_lifts_a_newcomer_to_1300() {
    let winners = [2, 3, 8, 100].map(|count| after(&newcomers(count))[0]);
    assert!(winners.is_sorted() && winners[3] < 1_300, "{winners:?}");
    assert_eq!(winners, [1_138, 1_183, 1_241, 1_272], "docs/daily.md has these figures");
}

#[test]
fn equal_places_are_a_draw() {
    let (new, strong) = (Skill::new(), Skill { rating: 35.0, uncertainty: 3.0 });
    assert_eq!(after(&[(new, 1); 3]), [1_000; 3]);
    let drawn = after(&[(new, 1), (strong, 1)]);
    assert!(drawn[0] > 1_000 && drawn[1] < shown(strong), "{drawn:?}");

    let (apart, shared) = (after(&newcomers(3)), after(&[(new, 1), (new, 1), (new, 3)]));
    assert_eq!((shared[0], shared[2]), (shared[1], apart[2]));
    assert!(apart[0] > shared[0] && shared[0] > apart[1], "{apart:?} {shared:?}");
}

#[test]
fn ratings_find_the_true_order() {
    for seed in 0..5 {
        let mut season = Season::new(seed);
        season.play(10);
        let early = season.accuracy();
        season.play(90);
        let late = season.accuracy();
        println!("seed {seed}: {early:.3} after 10 races each, and {late:.3} after 100");
        assert!(early > 0.75 && late > 0.9, "seed {seed}: {early} and {late}");
    }
}

#[test]
fn a_veteran_who_improves_rises() {
    for seed in 0..5 {
        let mut season = Season::new(seed);
        season.play(1_000);
        let before = season.rank(0);
        season.strengths[0] = 40.0;
        season.play(100);
        let after = season.rank(0);
        println!("seed {seed}: from rank {before} to {after}");
        assert!(before > 35 && after <= 5, "seed {seed}: from rank {before} to {after}");
    }
}

#[test]
fn a_rating_stored_with_almost_no_doubt_moves_by_ordinary_steps() {
    let veteran = Skill { rating: 30.0, uncertainty: 0.3 };
    let steps: Vec<_> =
        after(&[(veteran, 1), (veteran, 2)]).iter().map(|it| it - shown(veteran)).collect();
    assert_eq!(steps, [12, -12]);
}

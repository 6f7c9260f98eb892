//! The rules of Pairs.

use std::collections::BTreeMap;

use minefield_engine::pairs::{Deck, DeckError, DeckSize, Flip, Spread, Turns};
use minefield_engine::{Level, Pos, Seed};

fn spread(rows: &[&str]) -> Spread {
    Spread::new(Deck::from_rows(rows).unwrap())
}

fn flip(spread: &mut Spread, r: u8, c: u8) -> Option<Flip> {
    spread.flip(Pos::new(r, c))
}

#[test]
fn a_match_stays_and_the_last_one_clears_the_table() {
    let mut spread = spread(&["01", "10"]);
    assert!(matches!(flip(&mut spread, 0, 0), Some(Flip::First(_))));
    assert!(matches!(flip(&mut spread, 1, 1), Some(Flip::Match(_))));
    assert_eq!(spread.turn_back(), []);
    assert_eq!(spread.rows(), ["0.", ".0"]);
    assert!(!spread.is_cleared());

    flip(&mut spread, 0, 1);
    flip(&mut spread, 1, 0);
    assert!(spread.is_cleared());
    assert_eq!(spread.moves(), 2);
}

#[test]
fn a_third_card_changes_nothing_while_a_mismatch_shows() {
    let mut spread = spread(&["012", "210"]);
    flip(&mut spread, 0, 0);
    assert!(matches!(flip(&mut spread, 0, 1), Some(Flip::Mismatch(_))));
    assert_eq!(flip(&mut spread, 1, 2), None);
    assert_eq!(spread.rows(), ["01.", "..."]);

    assert_eq!(spread.turn_back(), [Pos::new(0, 0), Pos::new(0, 1)]);
    assert_eq!(spread.rows(), ["...", "..."]);
    assert_eq!(spread.moves(), 1);
}

#[test]
fn a_card_that_is_up_is_not_its_own_pair() {
    let mut spread = spread(&["01", "10"]);
    flip(&mut spread, 0, 0);
    assert_eq!(flip(&mut spread, 0, 0), None);
    flip(&mut spread, 1, 1);
    assert_eq!(flip(&mut spread, 1, 1), None);
    assert_eq!(spread.moves(), 1);
}

#[test]
fn an_odd_size_is_refused_with_the_nearest_that_work() {
    let refusal = DeckSize::new(3, 7).unwrap_err().to_string();
    assert!(refusal.ends_with("the nearest sizes are 2×7, 3×6, 3×8 and 4×7"), "{refusal}");
    for (rows, cols) in [(1, 2), (9, 8), (2, 10), (-2, -2), (i64::MAX, i64::MAX)] {
        assert_eq!(DeckSize::new(rows, cols), Err(DeckError::BadSize { rows, cols }));
    }
}

#[test]
fn every_size_deals_each_face_twice() {
    let sides = || 2..=8;
    let sizes = sides().flat_map(|rows| sides().flat_map(move |cols| DeckSize::new(rows, cols)));
    let decks: Vec<_> = sizes.map(|size| Deck::shuffled(size, Seed::from(1))).collect();
    assert_eq!(decks.len(), 40);
    for deck in decks {
        assert_eq!(Deck::from_rows(&deck.rows()), Ok(deck));
    }
    assert_eq!(Deck::from_rows(&["00", "01"]), Err(DeckError::Unpaired));
    assert_eq!(Level::ALL.map(|level| DeckSize::of(level).grid().cells()), [16, 24, 36]);
}

#[test]
fn every_order_of_the_cards_is_equally_likely() {
    let size = DeckSize::new(2, 3).unwrap();
    let mut counts: BTreeMap<Vec<String>, f64> = BTreeMap::new();
    for seed in 0..18_000 {
        *counts.entry(Deck::shuffled(size, Seed::from(seed)).rows()).or_default() += 1.0;
    }
    assert_eq!(counts.len(), 90);
    let chi_squared: f64 = counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
    // With 89 degrees of freedom, a fair shuffle passes 136 once in a thousand tries.
    assert!(chi_squared < 136.0, "{chi_squared}");
}

#[test]
fn turns_skip_those_who_left_and_equal_hands_share_a_place() {
    let face = Deck::from_rows(&["01", "10"]).unwrap().face(Pos::new(0, 0));
    let mut turns = Turns::new(&['a', 'b', 'c']).unwrap();
    let places = |turns: &Turns<char>| -> Vec<_> {
        turns.hands().iter().map(|hand| (turns.place(hand), turns.beaten_by(hand))).collect()
    };
    turns.pass();
    turns.score(face);
    assert_eq!(turns.current().player, 'b');
    assert_eq!(places(&turns), [(2, 0), (1, 2), (2, 0)]);

    turns.leave('b');
    assert_eq!(places(&turns), [(1, 1), (3, 0), (1, 1)]);
    let order = [(); 3].map(|()| {
        turns.pass();
        turns.current().player
    });
    assert_eq!(order, ['c', 'a', 'c']);
    assert!(!turns.is_walkover());
    turns.leave('a');
    assert!(turns.is_walkover());
}

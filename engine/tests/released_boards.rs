//! Seeds give the boards that they gave in release 0.1.0, whose engine made these digests.

use minefield_engine::FirstClick::{Opening, Safe};
use minefield_engine::{Layout, Level, Seed, Size, Spec, no_guess};

/// FNV-1a over the mines of the layouts that `make` gives for the first `seeds` seeds.
fn digest(seeds: u64, make: impl Fn(Seed) -> Vec<Layout>) -> u64 {
    let layouts = (0..seeds).flat_map(|seed| make(Seed::from(seed)));
    let bytes = layouts.flat_map(|layout| layout.bitmap());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn seeds_without_a_difficulty_give_the_boards_of_the_first_release() {
    let levels = Level::ALL.map(|level| level.spec(Opening));
    // Too dense for drawing, so these are repaired.
    let dense = [(16, 30, 170), (40, 40, 500)]
        .map(|(rows, cols, mines)| Spec::new(Size::new(rows, cols).unwrap(), mines, Safe).unwrap());
    let random = |spec: &Spec, seed| Layout::random(*spec, spec.size().centre(), seed);
    let logical =
        |spec: &Spec, seed| no_guess::generate(*spec, spec.size().centre(), seed).unwrap();
    let twins = |level, seed| no_guess::twins(level, seed, 3).unwrap().1;
    let digests = [
        digest(100, |seed| levels.iter().chain(&dense).map(|spec| random(spec, seed)).collect()),
        digest(100, |seed| levels.iter().map(|spec| logical(spec, seed)).collect()),
        digest(10, |seed| dense.iter().map(|spec| logical(spec, seed)).collect()),
        digest(5, |seed| Level::ALL.into_iter().flat_map(|level| twins(level, seed)).collect()),
    ];
    assert_eq!(
        digests,
        [7630309100924575845, 14339926878101293009, 3245362766335111415, 17199091187707625964]
    );
}

//! Positions that people write down: reading them, and finding what is wrong with them.

#[allow(dead_code)]
#[path = "common/brute_force.rs"]
mod brute_force;

use brute_force::{all_layouts, brute_force, cells_where, small_position};
use minefield_engine::formats::read_position;
use minefield_engine::solver::{Budget, Clash, analyze, find_clash, likely_mines};
use minefield_engine::{Cell, Change, Random, Seed, Size, View};

#[test]
fn a_position_is_read_in_each_of_its_forms() {
    for (text, mines) in [
        (r#"{"mines":2,"view":["01F..","01..."]}"#, Some(2)),
        ("{\n  \"view\": [\n    \"01F..\",\n    \"01...\"\n  ]\n}", None),
        (r#"["01F..","01..."]"#, None),
        ("5x2x2\r\n01FHH\r\n01HHH\r\n", Some(2)),
        ("5X2X2\n01Mhh\n01hhh", Some(2)),
        ("Help!\n\n0 1 F . .\n0 1 . . .\nMines: 2", Some(2)),
        ("0️⃣1️⃣🚩⬜⬜\n0️⃣1️⃣⬜⬜⬜", None),
    ] {
        let position = read_position(text.as_bytes()).expect(text);
        assert_eq!(position.view.rows(), ["01F..", "01..."], "{text}");
        assert_eq!(position.mines, mines, "{text}");
    }
}

#[test]
fn a_doubtful_position_is_refused_with_the_place_and_the_cause() {
    for (text, cause) in [
        ("\n", "is empty"),
        ("Dear diary", "there is no position"),
        ("01H\n.1H", "line 2, column 1: '.' is not a cell of a position"),
        ("1##\n1..\n1..", "line 1, column 2: '#' is not a cell of a position"),
        (" 1..\n 1..", "line 1, column 1: a blank could be a cell"),
        ("---\n111\n...", "line 1, column 1: '-' is not a cell of a position"),
        ("01.\n01.\n\n01.\n01.", "line 4 may begin a second board"),
        ("3x3x1\n01H\n01H", "line 1 gives another size"),
        (r#"{"mines":-1,"view":["..",".."]}"#, r#""mines" is wrong"#),
        (r#"{"view":["..","..."]}"#, "row 1 has 3 cells"),
    ] {
        let message = read_position(text.as_bytes()).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?} gave {message:?}");
    }
}

#[test]
fn every_view_comes_back_from_its_text() {
    for seed in 0..2_000 {
        let (view, mines) = small_position(seed);
        let (size, rows) = (view.size(), view.rows().join("\n"));
        let text = format!("{}x{}x{mines}\n{rows}", size.cols(), size.rows());
        let position = read_position(text.as_bytes()).expect(&text);
        assert_eq!((position.view, position.mines), (view, Some(mines)), "{text}");
    }
}

#[test]
fn a_clash_names_numbers_that_no_layout_satisfies_and_none_to_spare() {
    let (mut of_several, mut of_count) = (0, 0);
    for seed in 0..1_500 {
        let (mut view, mines) = small_position(seed);
        let random = &mut Random::new(Seed::from(seed));
        let pos = view.size().pos_at(random.below(view.size().cells()));
        view.apply(&[Change { pos, cell: Cell::Open(random.below(4) as u8) }]);
        let Err(contradiction) = analyze(&view, mines) else { continue };
        match find_clash(&view, contradiction) {
            Clash::Numbers(numbers) => {
                assert!(brute_force(&view, &numbers, None).is_empty(), "seed {seed}");
                for spared in 0..numbers.len() {
                    let rest = [&numbers[..spared], &numbers[spared + 1..]].concat();
                    assert!(!brute_force(&view, &rest, None).is_empty(), "seed {seed}");
                }
                of_several += usize::from(numbers.len() > 2);
            }
            Clash::MineCount(counts) => {
                let numbers = cells_where(&view, |cell| matches!(cell, Cell::Open(_)));
                let layouts = brute_force(&view, &numbers, None);
                let found = || layouts.iter().map(|layout| layout.count_ones() as usize);
                assert_eq!(counts, Some(found().min().unwrap()..=found().max().unwrap()));
                assert!(found().all(|count| count != mines), "seed {seed}");
                of_count += 1;
            }
        }
    }
    assert!(of_several > 10 && of_count > 10, "{of_several} and {of_count}");
}

#[test]
fn the_likely_count_of_mines_is_the_levels_or_else_one_that_the_numbers_allow() {
    assert_eq!(likely_mines(&View::covered(Size::new(16, 30).unwrap()), Budget::DEFAULT), 99);
    for seed in 0..300 {
        let (view, _) = small_position(seed);
        assert!(
            !all_layouts(&view, likely_mines(&view, Budget::DEFAULT)).is_empty(),
            "seed {seed}"
        );
    }
}

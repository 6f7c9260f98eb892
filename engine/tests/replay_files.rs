//! Writing games as EVF and RAWVF. The server's tests have another program read them.

use minefield_engine::Op::{Chord, Clear, Flag, Question, Reveal};
use minefield_engine::formats::{
    About, Inexpressible, MOST_POINTS, Point, PointerPath, Recording, Variant,
};
use minefield_engine::{Layout, Move, Op, Pos, Size};

const ABOUT: About = About {
    program: "demo",
    version: "1",
    player: "Ada",
    variant: Variant::Classic,
    is_aided: false,
    started_at_ms: 0,
};

const WIN: [(u64, Op, u8, u8); 3] = [(0, Reveal, 1, 0), (400, Flag, 0, 3), (650, Chord, 0, 2)];

fn record(moves: &[(u64, Op, u8, u8)]) -> Result<Recording, Inexpressible> {
    let layout = Layout::from_rows(&["...*", "....", "...*"]).unwrap();
    Recording::new(&layout, moves.iter().map(|&(ms, op, r, c)| (ms, Move::new(op, Pos::new(r, c)))))
}

/// Each press, without its release or its pixels.
fn presses(moves: &[(u64, Op, u8, u8)]) -> Vec<String> {
    let file = record(moves).unwrap().rawvf(&ABOUT, "");
    let events = file.split_once("Events:\n").unwrap().1.lines().step_by(2);
    events.map(|line| line.split_once(" (").unwrap().0.to_owned()).collect()
}

#[test]
fn evf_is_laid_out_byte_for_byte() {
    let expected: [&[u8]; 11] = [
        &[4, 0xe0, 0, 3, 4, 0, 2, 16, 0, 0, 0, 2],
        &[0, 0, 0x02, 0x8a, b'X', b'X'],
        &0_u64.to_be_bytes(),
        &650_000_u64.to_be_bytes(),
        b"demo 1\0Ada\0\0\0",
        &[0, 0, 0x10, 0x10, 0, 0],
        &[2, 0, 0, 8, 0, 24, 3, 0, 0, 0, 0, 0],
        &[255, 0x01, 0x90],
        &[4, 0, 0, 48, 0xff, 0xf0, 5, 0, 0, 0, 0, 0],
        &[6, 250, 0xff, 0xf0, 0, 0, 7, 0, 0, 0, 0, 0],
        &[0, 0, 0],
    ];
    assert_eq!(record(&WIN).unwrap().evf(&ABOUT), expected.concat());
}

#[test]
fn evf_calls_a_win_fair_only_without_help_and_official_only_by_classic_rules() {
    let summary = |about| record(&WIN).unwrap().evf(&about)[1];
    assert_eq!(summary(About { variant: Variant::NoGuess, ..ABOUT }), 0xa0);
    assert_eq!(summary(About { variant: Variant::Known, ..ABOUT }), 0x80);
    assert_eq!(summary(About { is_aided: true, ..ABOUT }), 0x80);
    assert_eq!(record(&[(0, Reveal, 0, 3)]).unwrap().evf(&ABOUT)[1], 0x10);
}

#[test]
fn a_long_pause_is_several_waits_in_evf() {
    let file = record(&[(0, Reveal, 1, 0), (131_080, Reveal, 1, 3)]).unwrap().evf(&ABOUT);
    assert_eq!(file[file.len() - 21..][..8], [255, 255, 255, 255, 255, 255, 2, 10]);
}

#[test]
fn rawvf_has_its_options_board_and_events() {
    let expected = "RawVF_Version: Rev6\nProgram: demo\nVersion: 1\nPlayer: Ada\n\
        Timestamp: 2027-01-15T08:00:00Z\nLevel: Custom\nWidth: 4\nHeight: 3\nMines: 2\nMarks: Off\n\
        Mode: Classic\nTime: 0.650\nStatus: won\nBBBV: 2\nStyle: FL\n\
        Board:\n000*\n0000\n000*\n\
        Events:\n0.000 lc 1 2 (8 24)\n0.000 lr 1 2 (8 24)\n0.400 rc 4 1 (56 8)\n\
        0.400 rr 4 1 (56 8)\n0.650 mc 3 1 (40 8)\n0.650 mr 3 1 (40 8)\n";
    assert_eq!(record(&WIN).unwrap().rawvf(&ABOUT, "2027-01-15T08:00:00Z"), expected);
}

#[test]
fn a_name_cannot_end_its_string_or_its_line() {
    let about = About { player: "A\0B\nBoard:\u{2028}", ..ABOUT };
    assert!(record(&WIN).unwrap().rawvf(&about, "").contains("\nPlayer: A B Board: \n"));
    assert_eq!(&record(&WIN).unwrap().evf(&about)[41..53], b"A B Board: \0");
}

#[test]
fn marks_that_are_set_become_toggles_only_where_a_flag_comes_or_goes() {
    let marks = [Flag, Flag, Question, Question, Clear, Question, Flag, Clear, Clear];
    let mut moves = vec![(0, Reveal, 1, 0)];
    moves.extend((1..).zip(marks).map(|(ms, op)| (ms, op, 0, 3)));
    let toggles = ["0.001 rc 4 1", "0.003 rc 4 1", "0.007 rc 4 1", "0.008 rc 4 1"];
    assert_eq!(presses(&moves)[1..], toggles);
}

#[test]
fn only_flags_come_before_the_first_reveal() {
    let moves = [(0, Chord, 0, 0), (0, Flag, 0, 3), (0, Reveal, 0, 3), (0, Reveal, 1, 0)];
    assert_eq!(presses(&moves), ["0.000 rc 4 1", "0.000 lc 1 2"]);
}

#[test]
fn a_chord_on_a_zero_is_written_as_reveals() {
    let moves = [(0, Flag, 0, 2), (0, Reveal, 1, 0), (5, Clear, 0, 2), (9, Chord, 0, 1)];
    assert_eq!(presses(&moves)[3..], ["0.009 lc 3 1"]);
}

#[test]
fn a_game_that_the_files_cannot_hold_is_refused() {
    assert_eq!(record(&[(0, Flag, 0, 0)]).err(), Some(Inexpressible::NothingOpened));
    assert_eq!(
        record(&[(0, Reveal, 0, 3), (1, Reveal, 0, 0)]).err(),
        Some(Inexpressible::PlayedOn)
    );
    let slow = [(0, Reveal, 0, 0), (1 << 32, Reveal, 1, 3)];
    assert_eq!(record(&slow).err(), Some(Inexpressible::TooLong));
}

fn path(points: &[(i64, i64, i64)]) -> PointerPath {
    PointerPath::fit(Size::new(3, 4).unwrap(), points.iter().copied())
}

#[test]
fn the_pointer_moves_between_the_clicks_and_never_takes_one_off_its_cell() {
    // It is on the first click's cell, beside the second's, and goes on after the third.
    let pointer = path(&[(0, 1, 30), (300, 47, 2), (650, 33, 15), (651, 0, 0)]);
    let game = record(&WIN).unwrap().with_pointer(pointer);
    let events = "Events:\n0.000 lc 1 2 (1 30)\n0.000 lr 1 2 (1 30)\n0.300 mv 3 1 (47 2)\n\
        0.400 rc 4 1 (56 8)\n0.400 rr 4 1 (56 8)\n0.650 mv 3 1 (33 15)\n\
        0.650 mc 3 1 (33 15)\n0.650 mr 3 1 (33 15)\n";
    assert!(game.rawvf(&ABOUT, "").ends_with(events), "{}", game.rawvf(&ABOUT, ""));

    let events: [&[u8]; 6] = [
        &[2, 0, 0, 1, 0, 30, 3, 0, 0, 0, 0, 0],
        &[255, 0x01, 0x2c, 1, 0, 0, 46, 0xff, 0xe4],
        &[4, 100, 0, 9, 0, 6, 5, 0, 0, 0, 0, 0],
        &[1, 250, 0xff, 0xe9, 0, 7],
        &[6, 0, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0],
        &[0, 0, 0],
    ];
    assert!(game.evf(&ABOUT).ends_with(&events.concat()));
}

#[test]
fn a_long_path_is_thinned_evenly_and_keeps_both_ends() {
    let points: Vec<_> = (0..=29_997).map(|ms| (ms, ms % 64, 0)).collect();
    let times: Vec<_> = path(&points).points().iter().map(|point| point.ms).collect();
    assert_eq!(times, Vec::from_iter((0..=29_997).step_by(3)));
    assert_eq!(times.len(), MOST_POINTS);
}

#[test]
fn a_path_from_a_file_never_goes_back_in_time_or_off_the_board() {
    let fitted = path(&[(50, i64::MIN, i64::MAX), (20, 5, 5), (i64::MAX, 6, 6)]);
    assert_eq!(fitted.points(), [Point { ms: 50, x: 0, y: 47 }, Point { ms: 50, x: 5, y: 5 }]);
}

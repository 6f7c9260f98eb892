//! Reading other programs' replay files.

mod fuzz;
mod reference;
mod writers;

use minefield_engine::formats::{
    Flaw, MOST_REPLAY_BYTES, MOST_REPLAY_MOVES, Point, ReplayFile, ReplayFileError, ReplayFormat,
    read_replay, write_mbf,
};
use minefield_engine::{FirstClick, Layout, Op, Pos, Random, Seed, Size, Spec, Status};
use writers::{EVENTS, LEFT_DOWN, LEFT_UP, PLAYER, RIGHT_DOWN, RIGHT_UP};

fn flaw(file: impl AsRef<[u8]>) -> Flaw {
    match read_replay(file.as_ref()) {
        Err(ReplayFileError::Flawed(_, flaw)) => flaw,
        other => panic!("expected a flaw, not {other:?}"),
    }
}

fn sample(name: &str) -> Vec<u8> {
    writers::samples().into_iter().find(|sample| sample.0 == name).unwrap().2
}

fn ops(game: &ReplayFile) -> Vec<Op> {
    game.moves.iter().map(|(_, step)| step.op).collect()
}

/// What `events` do after the first click has opened the top-left cell of `1.` over `.*`. Each is a
/// RAWVF name and then `o` for the open cell, `m` for the mine, `s` for a safe cell or `x` for none.
fn ops_of(options: &str, events: &str) -> Vec<Op> {
    let line = |event: &str| {
        let places = [("o", "8 8"), ("m", "24 24"), ("s", "24 8"), ("x", "-1 8")];
        let (_, place) = places.into_iter().find(|(key, _)| *key == &event[2..]).unwrap();
        format!("0.00 {} ({place})\n", &event[..2])
    };
    let events: String = ["lco", "lro"].into_iter().chain(events.split(' ')).map(line).collect();
    let file = format!("{options}\nTime: 0\nBoard:\n00\n0*\nEvents:\n{events}");
    ops(&read_replay(file.as_bytes()).unwrap())[1..].to_vec()
}

#[test]
fn every_version_of_every_format_gives_the_same_game() {
    for (name, format, file) in writers::samples() {
        let game = read_replay(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!((game.format, game.status), (format, Status::Won), "{name}");
        assert_eq!((&game.layout, &game.moves), (&writers::layout(), &writers::moves()), "{name}");
        assert_eq!((game.start(), game.time_ms()), (Some(Pos::new(2, 2)), 2500), "{name}");
        assert_eq!(game.player, PLAYER, "{name}");
        let program = if format == ReplayFormat::Mvf { "Minesweeper Clone" } else { "Demo" };
        assert!(game.program.starts_with(program) && !game.program.contains("Copy"), "{name}");
        assert!(
            game.pointer.points().contains(&Point { ms: 100, x: 43, y: 36 }),
            "{name}: {:?}",
            game.pointer
        );
    }
}

#[test]
fn buttons_do_what_they_do_in_the_classic_programs() {
    use Op::*;
    let cases: [(&str, &str, &[Op]); 15] = [
        ("", "lco lrs", &[Reveal]),
        ("", "lcs lrx", &[]),
        ("", "lrs", &[]),
        ("", "rcm", &[Flag]),
        ("", "rcm rrm rcm rrm rcm", &[Flag, Clear, Flag]),
        ("Marks: On", "rcm rrm rcm rrm rcm", &[Flag, Question, Clear]),
        ("Marks: On", "mto rcm rrm rcm", &[Flag, Clear]),
        // Whichever button comes up first chords, and the other then does nothing.
        ("", "lco rcm rro lrs", &[Chord]),
        ("", "rco lco lro rro", &[Chord]),
        ("", "lco rco rro rco rro lrs", &[Chord, Chord]),
        // The "1.5 click": the right button flags and stays down for the chord.
        ("", "rcm lco lro", &[Flag, Chord]),
        ("", "rco rro", &[Flag]),
        ("", "mco mro sco lro", &[Chord, Chord]),
        ("SuperClick: On", "lco lro lcs lrs", &[Chord, Reveal]),
        ("", "lcm lrm lcs lrs", &[Reveal]),
    ];
    for (options, events, want) in cases {
        assert_eq!(ops_of(options, events), want, "{options} {events}");
    }
}

#[test]
fn evf_may_leave_out_which_button_moved_and_how() {
    let (early_flag, both_down, left, right) = (8, 9, 10, 11);
    let events = [
        (0, early_flag, 96, 0),
        (0, left, 40, 40),
        (90, left, 40, 40),
        (200, right, 120, 24),
        (300, both_down, 120, 24),
        (590, right, 120, 24),
    ];
    let game = read_replay(&writers::old_evf(3, &events)).unwrap();
    assert_eq!((ops(&game), game.time_ms()), (vec![Op::Flag, Op::Reveal, Op::Chord], 500));
}

#[test]
fn evf_events_that_are_not_the_mouses_are_passed_over() {
    let metrics = [&[200, 0, 39, 16][..], &[9; 8], &[201, 0, 39, 16], b"fast\0"].concat();
    for extra in [&metrics[..], &[111, 0, 1, 255], &[111, 0, 0, 1, 255, 255]] {
        assert_eq!(read_replay(&writers::evf(extra)).unwrap().moves, writers::moves(), "{extra:?}");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused_as_truncated() {
    for (name, format, file) in writers::samples() {
        // Only a notice follows the name in AVF, and only a newline the last click in RAWVF.
        let spare = match format {
            ReplayFormat::Avf => "Demo 0.52.3. Copyright ©".chars().count(),
            ReplayFormat::Rawvf => 1,
            _ => 0,
        };
        for length in 1..file.len() - spare {
            match read_replay(&file[..length]) {
                Err(ReplayFileError::Flawed(found, Flaw::CutShort)) => assert_eq!(found, format),
                Err(ReplayFileError::NotAReplay) => assert!(length < 42, "{name} at {length}"),
                // It is refused later, as a game in which nothing happened.
                Ok(game) if format == ReplayFormat::Rawvf => assert_eq!(game.start(), None),
                other => panic!("{name} at {length}: {other:?}"),
            }
        }
    }
}

#[test]
fn an_unknown_version_or_rule_is_refused_by_name() {
    let changed = |name, at: usize, byte| {
        let mut file = sample(name);
        file[at] = byte;
        read_replay(&file).unwrap_err().to_string()
    };
    assert_eq!(
        changed("EVF 4", 0, 5),
        "this EVF file is of version 5, which Minefield doesn't read"
    );
    assert!(changed("RMV 2", 5, 3).contains("RMV file is of version 3"));
    assert!(changed("MVF 2007", 27, b'9').contains("version 2007 release 2, 2004-2009"));
    assert!(changed("EVF 4", 9, 11).contains("uses recursive chords"));

    let file = writers::rawvf();
    assert_eq!(flaw(file.replace("Rev6", "Rev8")), Flaw::Version("Rev8".into()));
    assert_eq!(flaw(format!("superflag: on\n{file}")), Flaw::Rule("SuperFlag"));
    assert_eq!(flaw(file.repeat(2)), Flaw::Rule("a second board"));
}

#[test]
fn a_game_that_does_not_end_as_its_file_says_is_refused() {
    assert_eq!(flaw(writers::old_evf(3, &EVENTS[..7])), Flaw::OtherEnding("won"));
    assert_eq!(flaw(writers::rawvf() + "boom\n"), Flaw::OtherEnding("not won"));

    let mut lost =
        writers::old_evf(3, &[EVENTS[0], EVENTS[1], (9, LEFT_DOWN, 8, 120), (9, LEFT_UP, 8, 120)]);
    lost[1] = 0;
    assert_eq!(read_replay(&lost).unwrap().status, Status::Lost);
}

#[test]
fn rawvf_is_read_however_an_editor_saved_it() {
    let file = writers::rawvf();
    let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        file.replace('\n', "\r\n"),
        file.replace('\n', " \n\n  "),
        file.replace(' ', "\t"),
        file.replace('.', ","),
        file.replace("Events:\n", "").replace("RawVF_Version", "My best game"),
        file.to_uppercase(),
    ];
    for saved in texts.into_iter().map(String::into_bytes).chain([utf16]) {
        assert_eq!(read_replay(&saved).unwrap().moves, writers::moves());
    }
}

#[test]
fn a_wrong_line_of_rawvf_is_named() {
    let cases = [
        ("Width: 8", "Width: 9", 4),
        ("Mines: 10", "Mines: 11", 6),
        ("*0000000", "*000000", 14),
        ("*0000000", "*00x0000", 14),
        ("0.100 mv", "0.100 vm", 20),
        ("(43 36)", "(43)", 20),
        ("0.400", "0.040", 21),
    ];
    for (right, wrong, want) in cases {
        let found = flaw(writers::rawvf().replace(right, wrong));
        assert!(matches!(found, Flaw::Line { line, .. } if line == want), "{wrong}: {found}");
    }
}

#[test]
fn a_name_becomes_one_short_line_or_nothing() {
    let name_of = |name: &[u8]| {
        let file = [b"Player: ", name, b"\nBoard:\n00\n0*\nEvents:\n"].concat();
        read_replay(&file).unwrap().player
    };
    assert_eq!(name_of(b"a\x07\x1b[2J \t b"), "a [2J b");
    assert_eq!(name_of("雷".repeat(900).as_bytes()), "雷".repeat(64));
    assert_eq!(name_of(b"\xcd\xf5\xbc\xce"), "");
}

#[test]
fn sizes_and_counts_have_limits() {
    assert_eq!(read_replay(&vec![0; MOST_REPLAY_BYTES + 1]), Err(ReplayFileError::TooLarge));
    assert_eq!(read_replay(b""), Err(ReplayFileError::Empty));
    let clicks = [(0, RIGHT_DOWN, 8, 8), (0, RIGHT_UP, 8, 8)].repeat(MOST_REPLAY_MOVES + 1);
    assert_eq!(flaw(writers::old_evf(3, &clicks)), Flaw::TooLong);
    assert_eq!(flaw(writers::rawvf().replace("2.500", "5000000")), Flaw::TooLong);
    let mut wide = sample("EVF 4");
    wide[4] = 101;
    assert!(flaw(wide).to_string().contains("2 to 100 columns"));
}

#[test]
fn boards_are_never_taken_for_replays() {
    let mut random = Random::new(Seed([7; 32]));
    for _ in 0..2_000 {
        let [rows, cols] = [(); 2].map(|()| [8, 16, 2 + random.below(60) as i64][random.below(3)]);
        let size = Size::new(rows, cols).unwrap();
        let spec = Spec::new(size, random.below(size.cells()) as i64, FirstClick::Safe).unwrap();
        let file = write_mbf(&Layout::random(spec, size.centre(), random.seed()));
        assert_eq!(ReplayFormat::of(&file), None);
    }
    for grid in ["Width: 2\nHeight: 2\nBoard:\n0*\n00\n", "*..\n...\n", "{\"view\":[\"Board:\"]}"] {
        let utf16 = |order: fn(u16) -> [u8; 2]| grid.encode_utf16().flat_map(order).collect();
        for file in [grid.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] as [Vec<u8>; 3]
        {
            assert_eq!(ReplayFormat::of(&file), None, "{grid}");
        }
    }
}

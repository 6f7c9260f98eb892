//! Mutated boards and positions give a sound result or a message, and never a panic.
//!
//! With MINEFIELD_FUZZ_SECONDS, each test goes on until it has used that much CPU time.
//! MINEFIELD_FUZZ_FIRST_SEED gives it cases that an earlier run didn't have.

#[path = "common/written.rs"]
mod written;

use std::panic::catch_unwind;
use std::time::Duration;

use cpu_time::ThreadTime;
use minefield_engine::formats::{
    BoardFileError, MOST_BOARD_BYTES, read_board, read_board_file, read_position, write_mbf,
};
use minefield_engine::solver::{Budget, analyze, find_clash, likely_mines};
use minefield_engine::{Layout, Random, Seed};
use serde_json::json;
use written::{any_layout, any_text, pick};

const CASES: u64 = 10_000;

/// What the readers give a meaning to, between spaces.
const TELLING: &str = "\0 \n \n\n \r \t , ; | || [ [[ ] ]] { {\" } \" : * x M . - -1 --- 0 1 8 9 10 H F \
    ? … 💣 :bomb: \u{fe0f} \u{feff} 9x9x10 mines \"layout\" \"view\" 99999999999999999999";

fn mutate(file: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(file.len() + 1);
    let end = at + random.below(file.len() - at + 1);
    let any = random.below(256) as u8;
    let telling = pick(random, &TELLING.split(' ').chain([" "]).collect::<Vec<_>>()).bytes();
    match random.below(7) {
        0 => file.insert(at, any),
        1 => drop(file.splice(at..at, telling)),
        2 => file.truncate(at),
        3 => drop(file.drain(at..end)),
        4 => file.extend_from_within(at..end),
        5 if at < file.len() => file[at] ^= 1 << (any % 8),
        _ => drop(file.splice(at..end.min(at + 1), telling)),
    }
}

/// Repeats a piece of `file` up to the limit, which would show work that grows too fast.
fn inflate(file: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(file.len() + 1);
    let piece: Vec<u8> = file[at..].iter().copied().take(1 + random.below(12)).collect();
    let room = MOST_BOARD_BYTES.saturating_sub(file.len());
    file.splice(at..at, piece.into_iter().cycle().take(room));
}

fn fuzz(
    write: fn(&Layout, &mut Random) -> Vec<u8>,
    check: fn(&[u8]) -> Result<(), BoardFileError>,
) {
    let setting = |name| std::env::var(name).map_or(0, |it| it.parse::<u64>().unwrap());
    let (seconds, first) =
        (setting("MINEFIELD_FUZZ_SECONDS"), setting("MINEFIELD_FUZZ_FIRST_SEED"));
    let (began, mut slowest) = (ThreadTime::now(), Duration::ZERO);
    let (mut cases, mut read) = (0, 0);
    while cases < CASES || began.elapsed().as_secs() < seconds {
        let seed = first + cases;
        let random = &mut Random::new(Seed::from(seed));
        let mut file = write(&any_layout(random, if seed % 1_000 == 1 { 100 } else { 8 }), random);
        (0..=random.below(4)).for_each(|_| mutate(&mut file, random));
        if seed % 1_000 == 0 {
            inflate(&mut file, random);
        }
        let case_began = ThreadTime::now();
        let outcome = catch_unwind(|| check(&file));
        slowest = slowest.max(case_began.elapsed());
        match outcome.unwrap_or_else(|_| panic!("seed {seed}: {}", file.escape_ascii())) {
            Ok(()) => read += 1,
            Err(error) => assert!(!error.to_string().contains(char::is_control), "seed {seed}"),
        }
        cases += 1;
    }
    println!("{read} of {cases} were read, in {:?}; the slowest took {slowest:?}", began.elapsed());
    assert!(0 < read && read < cases, "the mutations should reach both outcomes");
}

fn check_board(file: &[u8]) -> Result<(), BoardFileError> {
    let found = read_board_file(file)?;
    assert!(found.start.is_none_or(|start| !found.layout.is_mine(start)));
    assert_eq!(read_board(&write_mbf(&found.layout)), Ok(found.layout));
    Ok(())
}

/// Some of its safe cells are open, and some cells are flagged.
fn any_view(layout: &Layout, random: &mut Random) -> Vec<String> {
    let symbols: Vec<char> = (layout.size().positions())
        .map(|pos| match random.below(8) {
            0 => 'F',
            1..5 if !layout.is_mine(pos) => char::from(b'0' + layout.number(pos)),
            _ => '.',
        })
        .collect();
    symbols.chunks(layout.size().cols().into()).map(String::from_iter).collect()
}

#[test]
fn grids_and_mbf_files() {
    let write = |layout: &Layout, random: &mut Random| match random.below(5) {
        0 => write_mbf(layout),
        _ => any_text(layout, random),
    };
    fuzz(write, check_board);
}

#[test]
fn json_objects_and_matrices() {
    let write = |layout: &Layout, random: &mut Random| {
        let (rows, cols) = (layout.size().rows(), layout.size().cols());
        let mines: Vec<_> = layout.mines().map(|mine| [mine.r, mine.c]).collect();
        let mine = pick(random, &[1, -1]);
        let cells: Vec<_> =
            layout.size().positions().map(|pos| mine * i8::from(layout.is_mine(pos))).collect();
        let json = match random.below(4) {
            0 => json!(cells.chunks(cols.into()).collect::<Vec<_>>()),
            1 => json!({"mines": mines.len(), "view": any_view(layout, random)}),
            _ => json!({"rows": rows, "cols": cols, "layout": mines, "start": [0, 0]}),
        };
        if random.below(2) == 0 { format!("{json}") } else { format!("{json:#}") }.into_bytes()
    };
    fuzz(write, |file| check_board(file).or(read_position(file).map(drop)));
}

#[test]
fn positions() {
    let write = |layout: &Layout, random: &mut Random| {
        let (size, mines) = (layout.size(), layout.mine_count());
        let heading = format!("{}x{}x{mines}\n", size.cols(), size.rows());
        let rows = any_view(layout, random).join("\n").replace('.', pick(random, &[".", "H"]));
        (pick(random, &["", "Mines: 3\n", &heading]).to_owned() + &rows).into_bytes()
    };
    fuzz(write, |file| {
        let position = read_position(file)?;
        let view = &position.view;
        let mines = position.mines.unwrap_or_else(|| likely_mines(view, Budget::DEFAULT));
        analyze(view, mines).err().map(|contradiction| find_clash(view, contradiction));
        Ok(())
    });
}

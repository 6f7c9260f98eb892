//! Damages replay files at random. Whatever comes of it, reading gives a playable game or an error.
//!
//! The ignored test gives each format `MINEFIELD_FUZZ_SECONDS` of CPU time, or only the one in
//! `MINEFIELD_FUZZ_FORMAT`. Another `MINEFIELD_FUZZ_SEED` gives other files.

use std::collections::HashSet;
use std::mem::discriminant;
use std::panic::catch_unwind;
use std::time::Duration;

use cpu_time::ThreadTime;
use minefield_engine::formats::{MOST_REPLAY_BYTES, ReplayFileError, ReplayFormat, read_replay};
use minefield_engine::{Board, Random, Seed};

use crate::{reference, writers};

const FORMATS: [ReplayFormat; 5] = {
    use ReplayFormat::*;
    [Avf, Evf, Mvf, Rawvf, Rmv]
};
/// Values at the edges of fields, and the words of the formats.
const PIECES: [&[u8]; 18] = [
    b"\0",
    b"\x01",
    b"\x7f",
    b"\x80",
    b"\xff",
    b"\xff\xff\xff",
    b"\0\0",
    b"\x64\x64",
    b"\n",
    b"-",
    b"99999999999",
    b"1e308",
    b"\nBoard:\n",
    b"\nSquareSize: 1\n",
    b"\n0 mt\n",
    b"\nMarks: On\n",
    b"\nSuperClick: On\n",
    b"\x7f9[3|",
];

struct Fuzzer {
    format: ReplayFormat,
    random: Random,
    /// It grows by each small file that had a new kind of outcome, so that damage adds up.
    files: Vec<Vec<u8>>,
    outcomes: HashSet<String>,
    cases: u64,
    /// How many were still taken for this format, and how many of those were read.
    reached: u64,
    read: u64,
    slowest: Duration,
}

impl Fuzzer {
    fn new(format: ReplayFormat, more: &[Vec<u8>], seed: u64) -> Self {
        let own = writers::samples().into_iter().map(|(.., file)| file);
        let mut files: Vec<_> = own.chain(more.iter().cloned()).collect();
        files.retain(|file| ReplayFormat::of(file) == Some(format));
        let (random, outcomes) = (Random::new(Seed::from(seed)), HashSet::new());
        Self {
            format,
            random,
            files,
            outcomes,
            cases: 0,
            reached: 0,
            read: 0,
            slowest: Duration::ZERO,
        }
    }

    fn damaged_file(&mut self) -> Vec<u8> {
        let Self { random, files, .. } = self;
        let mut file = files[random.below(files.len())].clone();
        for _ in 0..=random.below(4) {
            // Half of the damage goes to the header, where one byte changes the most.
            let span = [file.len(), file.len().min(300)][random.below(2)];
            let at = random.below(span + 1);
            let end = (at + 1 + random.below(24)).min(file.len());
            let piece = PIECES[random.below(PIECES.len())];
            let (end, new) = match random.below(16) {
                0 => (file.len(), Vec::new()),
                1 => (end, Vec::new()),
                2 => (at, piece.to_vec()),
                3 => {
                    let most = if random.below(2000) == 0 { MOST_REPLAY_BYTES / 24 } else { 20 };
                    (at, file[at..end].repeat(random.below(most)))
                }
                4 => {
                    let other = &files[random.below(files.len())];
                    (file.len(), other[random.below(other.len())..].to_vec())
                }
                5..=8 => (at + piece.len(), piece.to_vec()),
                9..=11 => (at + 1, vec![random.below(30) as u8]),
                12 => (at + 1, vec![b'0' + random.below(10) as u8]),
                _ => (at + 1, vec![random.below(256) as u8]),
            };
            file.splice(at..end.min(file.len()), new);
        }
        file
    }

    fn try_one(&mut self) {
        let file = self.damaged_file();
        self.cases += 1;
        let began = ThreadTime::now();
        let Ok(outcome) = catch_unwind(|| read_replay(&file)) else {
            panic!("{} case {} panicked: {file:?}", self.format, self.cases)
        };
        self.slowest = self.slowest.max(began.elapsed());
        let (format, kind) = match outcome {
            Ok(game) => {
                let mut board = Board::with_layout(&game.layout, 1);
                game.moves.iter().for_each(|&(_, step)| drop(board.play(step).unwrap()));
                assert_eq!(board.status(), game.status);
                assert!(game.moves.is_sorted_by_key(|&(ms, _)| ms));
                assert!(!(game.player + &game.program).contains(char::is_control));
                self.read += u64::from(game.format == self.format);
                let size = game.layout.size();
                let shape = (game.status, game.moves.len().checked_ilog2(), size.cells().ilog2());
                (game.format, format!("{shape:?}"))
            }
            Err(ReplayFileError::Flawed(format, flaw)) => {
                (format, format!("{:?} {:?}", discriminant(&flaw), flaw.to_string().len() / 4))
            }
            Err(_) => return,
        };
        self.reached += u64::from(format == self.format);
        if format == self.format && file.len() < 20_000 && self.outcomes.insert(kind) {
            self.files.push(file);
        }
    }
}

#[test]
fn damaged_files_are_read_or_refused() {
    for format in FORMATS {
        let mut fuzzer = Fuzzer::new(format, &[], 0);
        (0..5_000).for_each(|_| fuzzer.try_one());
        let Fuzzer { reached, read, .. } = fuzzer;
        assert!(
            reached > 2_500 && read > 50,
            "{format}: {reached} reached it and {read} were read"
        );
    }
}

#[test]
#[ignore = "needs the reference data"]
fn damaged_reference_files_are_read_or_refused() {
    let seconds = std::env::var("MINEFIELD_FUZZ_SECONDS").map_or(0.2, |it| it.parse().unwrap());
    let real: Vec<_> = reference::files().into_iter().map(|(_, file)| file).collect();
    let seed = std::env::var("MINEFIELD_FUZZ_SEED").map_or(0, |it| it.parse().unwrap());
    let only = std::env::var("MINEFIELD_FUZZ_FORMAT").map(|it| it.to_uppercase()).ok();
    let is_wanted =
        |format: &ReplayFormat| only.as_ref().is_none_or(|it| *it == format.to_string());
    let wanted = FORMATS.into_iter().filter(is_wanted);
    let mut fuzzers: Vec<_> =
        wanted.map(|it| (Fuzzer::new(it, &real, seed), Duration::ZERO)).collect();
    assert!(!fuzzers.is_empty(), "no format is called {only:?}");
    // They take turns, so a run that is stopped early has been fair to each and has said so.
    for turn in 1..=20 {
        for (fuzzer, spent) in &mut fuzzers {
            let began = ThreadTime::now();
            while (*spent + began.elapsed()).as_secs_f64() < seconds * f64::from(turn) / 20.0 {
                fuzzer.try_one();
            }
            *spent += began.elapsed();
            let Fuzzer { format, cases, reached, read, slowest, .. } = fuzzer;
            println!(
                "{format}: {spent:.0?}, {cases} files, {reached} reached it, {read} read, slowest {slowest:.0?}"
            );
        }
    }
}

//! MVF, Minesweeper Clone's format. It holds samples of the mouse's whole state instead of events.
//! From version 0.97 it has a header, and the bits of each sample are shuffled.

use super::bytes::{Reader, Result};
use super::playback::{Action, Button, Controls, Playback};
use super::{Flaw, ReplayFile, ReplayFormat, label};
use crate::{Layout, Size, Status};

const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
const PROGRAM: &[u8] = b"Minesweeper Clone";
const CHECKSUM_BYTES: usize = 32;

/// Before version 0.97 a file ends with the time, and then a name and a checksum of these lengths.
const OLD_ENDINGS: [(usize, usize); 3] = [(100, 22), (100, 10), (0, 10)];
const OLD_SAMPLE_BYTES: usize = 8;

pub(super) fn recognises(start: &[u8]) -> bool {
    // An old file is the board of a standard level as in MBF, two settings and at least two samples.
    let is_old = |mines: u8| start.len() >= 6 + 2 * usize::from(mines) + 2 * OLD_SAMPLE_BYTES;
    match *start {
        [8, 8, 0, mines @ 10, ..] | [16, 16, 0, mines @ 40, ..] | [30, 16, 0, mines @ 99, ..] => {
            is_old(mines)
        }
        _ => start.starts_with(SIGNATURE),
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<ReplayFile> {
    let mut file = Reader::new(bytes);
    if !bytes.starts_with(SIGNATURE) {
        return read_old(file);
    }
    file.skip(SIGNATURE.len())?;
    let (years, _author, version) = (file.counted()?, file.counted()?, file.counted()?);
    let has_milliseconds = match years {
        b"2004-2005" | b"2004-2008" => false,
        b"2004-2006" | b"2004-2007" => true,
        _ => return Err(Flaw::Version(label(&[version, b", ", years].concat()))),
    };
    // Three random bytes, the date, the level, the mode and the time. Then 0.97 counts 3BV and clicks.
    file.skip(if has_milliseconds { 15 } else { 25 })?;
    let controls = Controls { has_question_marks: file.u8()? != 0, ..Controls::default() };
    let mut mouse = Mouse::new(layout(&mut file, 1)?, controls);
    let player = file.counted()?;

    let sample_bytes: usize = if has_milliseconds { 6 } else { 5 };
    let order = bit_order(file.u16()?, sample_bytes);
    for _ in 0..file.u24()? {
        let sample = file.take(sample_bytes)?;
        let bit = |&at: &usize| i64::from(sample[at / 8] >> (at % 8) & 1);
        let field = |from: usize, count: usize| {
            order[from..from + count].iter().rev().fold(0, |high, at| high << 1 | bit(at))
        };
        let (ms, pixel) = if has_milliseconds {
            (field(25, 22), [field(14, 11) - 32, field(3, 11) - 32])
        } else {
            (field(28, 10) * 1000 + field(21, 7) * 10, [field(12, 9), field(3, 9)])
        };
        mouse.sample(ms, [2, 0, 1].map(|at| field(at, 1) == 1), pixel)?;
    }
    file.skip(CHECKSUM_BYTES)?;
    let program = [PROGRAM, b" ", version.strip_prefix(b"version ").unwrap_or(version)].concat();
    Ok(mouse.playback.finish(ReplayFormat::Mvf, player, &program))
}

/// Which bit of a stored sample holds each bit of the real one. The key gives eight decimal digits
/// for each byte, and the bits are stored in the order of those digits.
fn bit_order(key: u16, sample_bytes: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let waves =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let eight_digits = |wave: f64| format!("{:08.0}", wave.abs() * 1e8);
    let digits = waves.map(eight_digits).concat().into_bytes();
    let mut order: Vec<usize> = (0..8 * sample_bytes).collect();
    order.sort_by_key(|&at| digits[at]);
    order
}

fn read_old(mut file: Reader) -> Result<ReplayFile> {
    let layout = layout(&mut file, 0)?;
    let controls = Controls { has_question_marks: file.u8()? != 0, ..Controls::default() };
    file.skip(1)?;
    let mut endings = OLD_ENDINGS.into_iter();
    let (samples, player) =
        endings.find_map(|it| split_old(file.rest(), it)).ok_or(Flaw::CutShort)?;
    let mut mouse = Mouse::new(layout, controls);
    for sample @ &[_, _, buttons, x_high, x_low, y_high, y_low, _] in samples {
        let pixel = [[x_high, x_low], [y_high, y_low]].map(|it| i16::from_be_bytes(it).into());
        mouse.sample(old_ms(sample), [1, 4, 2].map(|bit| buttons & bit != 0), pixel)?;
    }
    // Samples can pass for an ending by chance, but the program saves only finished games.
    if mouse.playback.status() == Status::Playing {
        return Err(Flaw::CutShort);
    }
    Ok(mouse.playback.finish(ReplayFormat::Mvf, player, PROGRAM))
}

type OldSample = [u8; OLD_SAMPLE_BYTES];

fn old_ms(&[seconds, hundredths, ..]: &OldSample) -> i64 {
    i64::from(seconds) * 1000 + i64::from(hundredths) * 10
}

/// The samples and the player's name, if the file has this ending. Nothing says which it has, or
/// how many samples, but the right reading puts the game's time just where the samples stop.
fn split_old(rest: &[u8], (name, checksum): (usize, usize)) -> Option<(&[OldSample], &[u8])> {
    let (samples, ending) = rest.split_at(rest.len().checked_sub(3 + name + checksum)?);
    let (&[high, low, hundredths], ending) = ending.split_first_chunk()?;
    let ms = i64::from(u16::from_be_bytes([high, low])) * 1000 + i64::from(hundredths) * 10;
    let samples = samples.as_chunks().0;
    let is_last = |last: &OldSample| (old_ms(last) - ms).abs() <= 10;
    // The shorter checksum is a decimal number.
    let has_checksum = checksum > 10 || ending.last().is_some_and(u8::is_ascii_digit);
    (has_checksum && samples.last().is_some_and(is_last)).then_some((samples, &ending[..name]))
}

/// Rows and columns count from `first`.
fn layout(file: &mut Reader, first: i64) -> Result<Layout> {
    let (cols, rows, mines) = (file.u8()?, file.u8()?, file.u16()?);
    file.mines(Size::new(rows.into(), cols.into())?, mines, |c, r| (r - first, c - first))
}

/// Turns samples into events.
struct Mouse {
    playback: Playback,
    is_down: [bool; 3],
}

impl Mouse {
    fn new(layout: Layout, controls: Controls) -> Self {
        Self { playback: Playback::new(layout, controls), is_down: [false; 3] }
    }

    /// `is_down` is for the left, right and middle buttons.
    fn sample(&mut self, ms: i64, is_down: [bool; 3], pixel: [i64; 2]) -> Result<()> {
        let was_down = std::mem::replace(&mut self.is_down, is_down);
        self.playback.event(ms, Action::Move, pixel)?;
        // Presses come first, so that one button going down as the other comes up is a chord.
        for (now, action) in [(true, Action::Down as fn(_) -> _), (false, Action::Up)] {
            for button in [Button::Left, Button::Right, Button::Middle] {
                if is_down[button as usize] == now && was_down[button as usize] != now {
                    self.playback.event(ms, action(button), pixel)?;
                }
            }
        }
        Ok(())
    }
}

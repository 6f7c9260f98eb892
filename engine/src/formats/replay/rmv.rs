//! RMV, Viennasweeper's format, in versions 1 and 2. Its header gives the length of each section.

use super::bytes::{Reader, Result};
use super::playback::{Action, Controls, Playback, check_mode};
use super::{Flaw, ReplayFile, ReplayFormat, without_copyright};
use crate::Size;

const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 counts pixels from the window's corner, and the board's is here.
const BOARD_CORNER: [i64; 2] = [12, 56];

// The kinds of event, beside the mouse's.
const CLOCK_CHANGE: u8 = 0;
const BLAST: u8 = 15;
const WIN: u8 = 16;
const OTHER_END: u8 = 17;
const SMALL_MOVE: u8 = 28;

pub(super) fn recognises(start: &[u8]) -> bool {
    start.starts_with(SIGNATURE)
}

pub(super) fn read(bytes: &[u8]) -> Result<ReplayFile> {
    let mut file = Reader::new(bytes);
    file.skip(SIGNATURE.len())?;
    let is_second = match file.u16()? {
        1 => false,
        2 => true,
        other => return Err(Flaw::Version(other.to_string())),
    };
    // Version 2 numbers the program and its version. Then comes the file's length, which is not exact.
    file.skip(if is_second { 6 } else { 4 })?;
    let result_bytes = if is_second { 0 } else { file.u16()? };
    let (program_bytes, _player_bytes, _board_bytes) = (file.u16()?, file.u16()?, file.u16()?);
    let (flag_bytes, setting_bytes) = (file.u16()?, file.u16()?);
    // The lengths of version 2's extensions, and of the events.
    file.skip(if is_second { 6 } else { 4 })?;
    let checksum_bytes = file.u16()?;

    file.take(result_bytes)?;
    let program = without_copyright(file.take(program_bytes)?);
    // A name, a nickname, a country and a tournament's secret key.
    let player: Vec<_> = (0..file.u16()?).map(|_| file.counted()).collect::<Result<_>>()?;
    let player = player.into_iter().take(2).find(|name| !name.is_empty()).unwrap_or_default();

    // When the board was made.
    file.skip(4)?;
    let (cols, rows, mines) = (file.u8()?, file.u8()?, file.u16()?);
    let layout = file.mines(Size::new(rows.into(), cols.into())?, mines, |c, r| (r, c))?;
    let flag_count = if flag_bytes > 0 { file.u16()? } else { 0 };
    let flags = file.take(2 * usize::from(flag_count))?;
    let controls = controls(&mut file, setting_bytes, is_second)?;
    if is_second {
        // Extensions, each a name and a value.
        for _ in 0..file.u16()? {
            file.counted()?;
            file.counted()?;
        }
    }

    let mut playback = Playback::new(layout, controls);
    for &flag in flags.as_chunks::<2>().0 {
        let pixel = flag.map(|cells| i64::from(cells) * i64::from(controls.cell_pixels));
        playback.event(0, Action::EarlyFlag, pixel)?;
    }
    let end = play_events(&mut file, &mut playback, is_second)?;
    // The game's time, which the events have told already.
    file.skip(3 + usize::from(checksum_bytes))?;
    playback.check_ending(end == WIN)?;
    Ok(playback.finish(ReplayFormat::Rmv, player, program))
}

fn controls(file: &mut Reader, length: u16, is_second: bool) -> Result<Controls> {
    let usual = Controls::default();
    let (marks, mode, cell_pixels) = match *file.take(length)? {
        [marks, _, mode, ..] if !is_second => (marks, mode, usual.cell_pixels),
        [marks, _, mode, _, _, _, cell_pixels @ 1..=u8::MAX, ..] => (marks, mode, cell_pixels),
        _ => return Err(file.damaged(length.into(), "a setting is missing")),
    };
    check_mode(mode.into())?;
    Ok(Controls { cell_pixels, has_question_marks: marks != 0, ..usual })
}

/// Gives the event that ended them.
fn play_events(file: &mut Reader, playback: &mut Playback, is_second: bool) -> Result<u8> {
    let [left, top] = if is_second { [0, 0] } else { BOARD_CORNER };
    let (mut ms, mut x, mut y) = (0, 0, 0);
    loop {
        match file.u8()? {
            CLOCK_CHANGE if !is_second => file.skip(4)?,
            SMALL_MOVE if is_second => {
                ms += i64::from(file.u8()?);
                // Two signed numbers of four bits.
                let both = file.u8()?.cast_signed();
                (x, y) = (x + i64::from(both >> 4), y + i64::from(both << 4 >> 4));
                playback.event(ms, Action::Move, [x, y])?;
            }
            // A cell's picture changed.
            9..=14 | 18..=27 => file.skip(2)?,
            end @ (BLAST | WIN | OTHER_END) => return Ok(end),
            code => {
                let action = Action::numbered(code);
                let action = action.ok_or_else(|| file.damaged(1, "an unknown event"))?;
                ms = file.u24()?.into();
                // Which buttons are down.
                file.skip(1)?;
                (x, y) = (i64::from(file.i16()?) - left, i64::from(file.i16()?) - top);
                playback.event(ms, action, [x, y])?;
            }
        }
    }
}

//! EVF, the open binary format. Versions 0 to 3 differ only in their headers, and give each event's
//! time and place in full. Version 4 gives differences.

use super::bytes::{Reader, Result};
use super::playback::{Action, Button, Controls, Playback, check_mode};
use super::{Flaw, ReplayFile, ReplayFormat};
use crate::{Layout, Size};

const SHORTEST_FILE_BYTES: usize = 46;

// The bits of the summary byte.
const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;

const END: u8 = 0;
/// Before version 4, the end of a file that has no checksum.
const UNSIGNED_END: u8 = 255;
const WAIT: u8 = 255;

/// The part of the header that all versions share.
struct Header {
    version: u8,
    summary: u8,
    settings: u8,
    rows: u8,
    cols: u8,
    mines: u16,
    cell_pixels: u8,
    mode: u16,
}

impl Header {
    fn read(file: &mut Reader) -> Result<Self> {
        let [version, summary] = file.array()?;
        let settings = if version >= 3 { file.u8()? } else { 0 };
        let ([rows, cols], mines) = (file.array()?, file.u16()?);
        let (cell_pixels, mode) = (file.u8()?, file.u16()?);
        Ok(Self { version, summary, settings, rows, cols, mines, cell_pixels, mode })
    }
}

/// It has no signature, so it is known by a header that makes sense, whatever its version.
pub(super) fn recognises(start: &[u8]) -> bool {
    Header::read(&mut Reader::new(start)).is_ok_and(|header| {
        let Header { version, summary, settings, rows, cols, mines, cell_pixels, mode } = header;
        // The start of a broken board file could pass for a later version's, but not for a whole one.
        let is_known_or_whole = version <= 4 || start.len() >= SHORTEST_FILE_BYTES;
        let spare_bits = summary & 0x07 | settings & 0x0f;
        let has_room = mines < u16::from(rows) * u16::from(cols);
        let is_a_mode = mode < 32 || mode == u16::MAX;
        is_known_or_whole && spare_bits == 0 && has_room && cell_pixels >= 5 && is_a_mode
    })
}

pub(super) fn read(bytes: &[u8]) -> Result<ReplayFile> {
    let mut file = Reader::new(bytes);
    let header = Header::read(&mut file)?;
    if header.version > 4 {
        return Err(Flaw::Version(header.version.to_string()));
    }
    check_mode(header.mode)?;
    let (program, player) = names(&mut file, &header)?;
    // Programs disagree on what the bit for question marks means, and none that writes EVF has them.
    let controls = Controls { cell_pixels: header.cell_pixels, ..Controls::default() };
    let mut playback = Playback::new(layout(&mut file, &header)?, controls);
    if header.version < 4 {
        play_absolute(&mut file, &mut playback)?;
    } else {
        // The names of custom metrics.
        (0..file.u16()?).try_for_each(|_| file.until(&[0]).map(drop))?;
        // The specification gives a cell's place as both two bytes and four. Only the length that
        // the writer used leads to the file's very end.
        let (mut trial_file, mut trial) = (file.clone(), playback.clone());
        match play_relative(&mut trial_file, &mut trial, 4) {
            Ok(()) if trial_file.rest().is_empty() => playback = trial,
            _ => play_relative(&mut file, &mut playback, 2)?,
        }
    }
    // A program may withhold the bit from a game that was won, so its absence says nothing.
    if header.summary & WON != 0 {
        playback.check_ending(true)?;
    }
    Ok(playback.finish(ReplayFormat::Evf, player, program))
}

/// The program's and the player's. It passes everything else that comes before the mines.
fn names<'a>(file: &mut Reader<'a>, header: &Header) -> Result<(&'a [u8], &'a [u8])> {
    // The 3BV and the time, and in version 4 the country and two dates.
    file.skip(if header.version < 4 { 5 } else { 24 })?;
    let (player_at, count) = match header.version {
        0 | 1 => (1, 7),
        2 | 3 => (1, 8),
        _ if header.summary & CONVERTED != 0 => (3, 6),
        _ => (1, 4),
    };
    let texts: Vec<_> = (0..count).map(|_| file.until(&[0])).collect::<Result<_>>()?;
    if header.version == 4 {
        let device_id_bytes = file.u16()?;
        file.take(device_id_bytes)?;
    }
    Ok((texts[0], texts[player_at]))
}

fn layout(file: &mut Reader, header: &Header) -> Result<Layout> {
    let size = Size::new(header.rows.into(), header.cols.into())?;
    let bits = file.take(size.cells().div_ceil(8))?;
    let mines = (0..size.cells()).filter(|index| bits[index / 8] & (0x80 >> (index % 8)) != 0);
    let layout = Layout::new(size, mines.map(|index| size.pos_at(index)))?;
    if layout.mine_count() != usize::from(header.mines) {
        return Err(file.damaged(bits.len(), "the mines aren't as many as the header says"));
    }
    Ok(layout)
}

fn play_absolute(file: &mut Reader, playback: &mut Playback) -> Result<()> {
    loop {
        match file.u8()? {
            END => return file.skip(32),
            UNSIGNED_END => return Ok(()),
            code => {
                let (action, ms) = (action(file, code)?, file.u24()?);
                playback.event(ms.into(), action, [file.u16()?.into(), file.u16()?.into()])?;
            }
        }
    }
}

fn play_relative(file: &mut Reader, playback: &mut Playback, cell_bytes: usize) -> Result<()> {
    let (mut ms, mut x, mut y) = (0, 0, 0);
    loop {
        match file.u8()? {
            END => {
                let checksum_bytes = file.u16()?;
                return file.take(checksum_bytes).map(drop);
            }
            WAIT => ms += i64::from(file.u16()?),
            // The game was ended from outside, a cell's picture changed, or a metric did.
            code @ (81..=83 | 99..=121 | 200 | 201) => {
                ms += i64::from(file.u8()?);
                match code {
                    100..=121 => file.skip(cell_bytes)?,
                    200 => file.skip(10)?,
                    201 => file.skip(2).and_then(|()| file.until(&[0])).map(drop)?,
                    _ => {}
                }
            }
            code => {
                let action = action(file, code)?;
                ms += i64::from(file.u8()?);
                (x, y) = (x + i64::from(file.i16()?), y + i64::from(file.i16()?));
                playback.event(ms, action, [x, y])?;
            }
        }
    }
}

fn action(file: &Reader, code: u8) -> Result<Action> {
    Ok(match code {
        8 => Action::EarlyFlag,
        9 => Action::BothDown,
        10 => Action::Toggle(Button::Left),
        11 => Action::Toggle(Button::Right),
        12 => Action::Toggle(Button::Middle),
        _ => Action::numbered(code).ok_or_else(|| file.damaged(1, "an unknown event"))?,
    })
}

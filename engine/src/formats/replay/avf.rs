//! AVF, Minesweeper Arbiter's format. Checksums and random bytes of no fixed length stand between
//! its parts, so each part is found by how it begins.

use super::bytes::{Reader, Result};
use super::playback::{Action, Button, Controls, Playback};
use super::{Flaw, ReplayFile, ReplayFormat, without_copyright};
use crate::{Layout, Size};

const MARKS_ON: u8 = 17;
const MARKS_OFF: u8 = 127;
const CHECKSUM_BYTES: usize = 16;

/// It opens with the version (52 for 0.52), four small random numbers and the level.
pub(super) fn recognises(start: &[u8]) -> bool {
    let Some(&[20..=99, a, b, c, d, 3..=6]) = start.first_chunk() else { return false };
    [a, b, c, d].iter().all(|random| (1..=32).contains(random)) || summary_at(start).is_some()
}

/// Where the question-mark setting stands, two bytes before a summary such as `[2|…|B127T50.25]`.
fn summary_at(bytes: &[u8]) -> Option<usize> {
    bytes.windows(5).position(|it| matches!(it, [MARKS_ON | MARKS_OFF, _, b'[', b'0'..=b'3', b'|']))
}

pub(super) fn read(bytes: &[u8]) -> Result<ReplayFile> {
    let mut file = Reader::new(bytes);
    let layout = layout(&mut file)?;
    file.skip(summary_at(file.rest()).ok_or(Flaw::CutShort)?)?;
    let controls = Controls { has_question_marks: file.u8()? == MARKS_ON, ..Controls::default() };
    file.skip(1)?;
    // The time in the summary is sometimes wrong, so only the events count.
    file.until(b"]")?;

    let mut playback = Playback::new(layout, controls);
    // The first event is in second 1 and less than 512 pixels from the left. No filler is so small.
    let first = file.rest().windows(3).position(|it| matches!(it, [_, 0 | 1, 1]));
    file.skip(first.ok_or(Flaw::CutShort)?)?;
    loop {
        let [code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] =
            file.array()?;
        let second = i64::from(u16::from_be_bytes([second_high, second_low]));
        if second == 0 {
            break;
        }
        let action = action(code).ok_or_else(|| file.damaged(8, "an unknown event"))?;
        let pixel = [[x_high, x_low], [y_high, y_low]].map(|it| i16::from_be_bytes(it).into());
        playback.event(second * 1000 + i64::from(hundredths) * 10, action, pixel)?;
    }

    file.until(b"cs=")?;
    file.skip(CHECKSUM_BYTES + 1)?;
    let is_setting = |line: &&[u8]| line.starts_with(b"RealTime:") || line.starts_with(b"Skin:");
    let mut lines = file.rest().split(|&byte| byte == b'\r').skip_while(is_setting);
    let (player, program) = lines.next().zip(lines.next()).ok_or(Flaw::CutShort)?;
    Ok(playback.finish(ReplayFormat::Avf, player, without_copyright(program)))
}

fn layout(file: &mut Reader) -> Result<Layout> {
    file.skip(5)?;
    let (cols, rows, mines) = match file.u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        _ => (i64::from(file.u8()?) + 1, i64::from(file.u8()?) + 1, file.u16()?),
    };
    file.mines(Size::new(rows, cols)?, mines, |row, column| (row - 1, column - 1))
}

fn action(code: u8) -> Option<Action> {
    Some(match code {
        1 => Action::Move,
        3 => Action::Down(Button::Left),
        5 | 21 => Action::Up(Button::Left),
        9 => Action::Down(Button::Right),
        11 => Action::ShiftDown,
        17 | 145 => Action::Up(Button::Right),
        33 => Action::Down(Button::Middle),
        65 | 193 => Action::Up(Button::Middle),
        _ => return None,
    })
}

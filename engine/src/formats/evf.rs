//! EVF version 4, the open binary replay format. Numbers are big-endian.

use super::pointer::Point;
use super::recording::{About, Button, CELL_PIXELS, MouseEvent, Recording, Variant, one_line};
use crate::Status;

const VERSION: u8 = 4;

// The bits of the summary byte.
const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;

// The kinds of event, beside the mouse's.
const WAIT: u8 = 255;
const END: u8 = 0;

impl Recording {
    /// The game as an EVF file.
    pub fn evf(&self, about: &About) -> Vec<u8> {
        let mut file = self.evf_header(about);
        let mut last = Point { ms: 0, x: 0, y: 0 };
        for (event, point) in self.mouse_events() {
            let mut gap = point.ms - last.ms;
            while gap > u8::MAX.into() {
                let wait = u16::try_from(gap).unwrap_or(u16::MAX);
                file.push(WAIT);
                file.extend(wait.to_be_bytes());
                gap -= u32::from(wait);
            }
            let code = match event {
                MouseEvent::Move => 1,
                MouseEvent::Press(Button::Left) => 2,
                MouseEvent::Release(Button::Left) => 3,
                MouseEvent::Press(Button::Right) => 4,
                MouseEvent::Release(Button::Right) => 5,
                MouseEvent::Press(Button::Middle) => 6,
                MouseEvent::Release(Button::Middle) => 7,
            };
            file.extend([code, gap as u8]);
            file.extend((point.x - last.x).to_be_bytes());
            file.extend((point.y - last.y).to_be_bytes());
            last = point;
        }
        // The end of the events, and a checksum of no length.
        file.extend([END, 0, 0]);
        file
    }

    fn evf_header(&self, about: &About) -> Vec<u8> {
        let size = self.layout.size();
        let mode: u16 = match about.variant {
            Variant::Classic => 0,
            Variant::Known => 1,
            Variant::Opening => 4,
            Variant::NoGuess => 5,
        };
        let mut file = vec![VERSION, self.evf_summary(about), 0, size.rows(), size.cols()];
        file.extend((self.layout.mine_count() as u16).to_be_bytes());
        file.push(CELL_PIXELS);
        file.extend(mode.to_be_bytes());
        file.extend((self.bbbv() as u16).to_be_bytes());
        file.extend(self.time_ms().to_be_bytes());
        // The country is unknown.
        file.extend(b"XX");
        for ms in [0, self.time_ms().into()] {
            file.extend(about.started_at_ms.saturating_add(ms).saturating_mul(1000).to_be_bytes());
        }
        // The last two are a tournament's tag, and an identifier for players of the same name.
        let program = format!("{} {}", about.program, about.version);
        for text in [program.trim_end(), about.player, "", ""] {
            file.extend(one_line(text).bytes().chain([0]));
        }
        // No device id, the mines, and no custom metrics.
        file.extend([0, 0]);
        file.extend(self.layout.bitmap());
        file.extend([0, 0]);
        file
    }

    fn evf_summary(&self, about: &About) -> u8 {
        let is_won = self.status == Status::Won;
        let is_fair = is_won && !about.is_aided && about.variant != Variant::Known;
        let bits = [
            (WON, is_won),
            (OFFICIAL, is_fair && about.variant == Variant::Classic),
            (FAIR, is_fair),
            (NO_FLAGS, !self.has_flags),
        ];
        bits.iter().filter(|(_, is_set)| *is_set).map(|(bit, _)| bit).sum()
    }
}

//! EVF version 4, the open binary replay format. Numbers are big-endian.

use super::recording::{About, Button, CELL_PIXELS, Recording, Variant, one_line};
use crate::Status;

const VERSION: u8 = 4;

// The bits of the summary byte.
const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;

// The kinds of event, beside presses and releases.
const WAIT: u8 = 255;
const END: u8 = 0;

impl Recording {
    /// The game as an EVF file.
    pub fn evf(&self, about: &About) -> Vec<u8> {
        let mut file = self.evf_header(about);
        let (mut last_ms, mut last_pixel) = (0, [0, 0]);
        for click in &self.clicks {
            let mut gap = click.ms - last_ms;
            while gap > u8::MAX.into() {
                let wait = u16::try_from(gap).unwrap_or(u16::MAX);
                file.push(WAIT);
                file.extend(wait.to_be_bytes());
                gap -= u32::from(wait);
            }
            let (press, release) = match click.button {
                Button::Left => (2, 3),
                Button::Right => (4, 5),
                Button::Middle => (6, 7),
            };
            let pixel = click.pixel();
            file.extend([press, gap as u8]);
            file.extend((pixel[0] - last_pixel[0]).to_be_bytes());
            file.extend((pixel[1] - last_pixel[1]).to_be_bytes());
            file.extend([release, 0, 0, 0, 0, 0]);
            (last_ms, last_pixel) = (click.ms, pixel);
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
        // The last two are a tournament's tag, and text that tells namesakes apart.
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

//! RAWVF revision 6, the open text replay format: options, the board, and mouse events.

use super::recording::{About, Button, MouseEvent, Recording, Variant, one_line};
use crate::{Pos, Status};

impl Recording {
    /// The game as a RAWVF file. `timestamp` is the time of the first reveal, ideally in ISO 8601.
    pub fn rawvf(&self, about: &About, timestamp: &str) -> String {
        let size = self.layout.size();
        let mut lines = self.rawvf_options(about, timestamp);
        lines.push("Board:".to_owned());
        lines.extend((0..size.rows()).map(|r| {
            let symbol = |c| if self.layout.is_mine(Pos::new(r, c)) { '*' } else { '0' };
            (0..size.cols()).map(symbol).collect()
        }));
        lines.push("Events:".to_owned());
        for (event, point) in self.mouse_events() {
            let name = match event {
                MouseEvent::Move => "mv",
                MouseEvent::Press(Button::Left) => "lc",
                MouseEvent::Release(Button::Left) => "lr",
                MouseEvent::Press(Button::Right) => "rc",
                MouseEvent::Release(Button::Right) => "rr",
                MouseEvent::Press(Button::Middle) => "mc",
                MouseEvent::Release(Button::Middle) => "mr",
            };
            let (time, column, row) = (seconds(point.ms), point.pos().c + 1, point.pos().r + 1);
            lines.push(format!("{time} {name} {column} {row} ({} {})", point.x, point.y));
        }
        lines.join("\n") + "\n"
    }

    fn rawvf_options(&self, about: &About, timestamp: &str) -> Vec<String> {
        let (size, mines) = (self.layout.size(), self.layout.mine_count());
        // To these files' readers, 9×9 is a custom board.
        let level = match (size.rows(), size.cols(), mines) {
            (8, 8, 10) => "Beginner",
            (16, 16, 40) => "Intermediate",
            (16, 30, 99) => "Expert",
            _ => "Custom",
        };
        let mode = match about.variant {
            Variant::Classic | Variant::Opening => "Classic",
            Variant::NoGuess => "NG",
            Variant::Known => "UPK",
        };
        let options: [(&str, &dyn ToString); 15] = [
            ("RawVF_Version", &"Rev6"),
            ("Program", &about.program),
            ("Version", &about.version),
            ("Player", &about.player),
            ("Timestamp", &timestamp),
            ("Level", &level),
            ("Width", &size.cols()),
            ("Height", &size.rows()),
            ("Mines", &mines),
            ("Marks", &"Off"),
            ("Mode", &mode),
            ("Time", &seconds(self.time_ms())),
            ("Status", &if self.status == Status::Won { "won" } else { "lost" }),
            ("BBBV", &self.bbbv()),
            ("Style", &if self.has_flags { "FL" } else { "NF" }),
        ];
        options.map(|(key, value)| format!("{key}: {}", one_line(&value.to_string()))).into()
    }
}

fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

//! One game, written in each format that the engine only reads.

use minefield_engine::formats::ReplayFormat;
use minefield_engine::{Layout, Move, Op, Pos};

pub const PLAYER: &str = "Ann <b>李</b>";

/// An event's time, its number in EVF and RMV, and its place in cells of 16 pixels.
pub type Event = (u32, u8, u16, u16);

pub const MOVE: u8 = 1;
pub const LEFT_DOWN: u8 = 2;
pub const LEFT_UP: u8 = 3;
pub const RIGHT_DOWN: u8 = 4;
pub const RIGHT_UP: u8 = 5;
pub const MIDDLE_DOWN: u8 = 6;
pub const MIDDLE_UP: u8 = 7;

/// It has the size of a standard level, as the oldest MVF needs.
pub fn layout() -> Layout {
    let mut rows = ["........"; 8];
    (rows[0], rows[6], rows[7]) = ("......*.", "*.......", "********");
    Layout::from_rows(&rows).unwrap()
}

/// Wins in 2.5 s, with a flag, a chord by two buttons and a wasted one by the middle button.
pub const EVENTS: [Event; 12] = [
    (0, LEFT_DOWN, 40, 40),
    (0, LEFT_UP, 40, 40),
    (100, MOVE, 43, 36),
    (400, MIDDLE_DOWN, 88, 8),
    (450, MIDDLE_UP, 88, 8),
    (1200, RIGHT_DOWN, 104, 8),
    (1250, RIGHT_UP, 104, 8),
    (2000, MOVE, 120, 24),
    (2100, RIGHT_DOWN, 120, 24),
    (2200, LEFT_DOWN, 120, 24),
    (2300, MOVE, 118, 25),
    (2500, LEFT_UP, 118, 25),
];

pub fn moves() -> Vec<(u32, Move)> {
    [(0, Op::Reveal, 2, 2), (450, Op::Chord, 0, 5), (1200, Op::Flag, 0, 6), (2500, Op::Chord, 1, 7)]
        .map(|(ms, op, r, c)| (ms, Move::new(op, Pos::new(r, c))))
        .into()
}

/// The game in every version of every format, each with a name for messages.
pub fn samples() -> Vec<(&'static str, ReplayFormat, Vec<u8>)> {
    use ReplayFormat::*;
    vec![
        ("AVF", Avf, avf()),
        ("EVF 0", Evf, old_evf(0, &EVENTS)),
        ("EVF 1", Evf, old_evf(1, &EVENTS)),
        ("EVF 2", Evf, old_evf(2, &EVENTS)),
        ("EVF 3", Evf, old_evf(3, &EVENTS)),
        ("EVF 4", Evf, evf(&[])),
        ("MVF 0.96", Mvf, old_mvf()),
        ("MVF 0.97", Mvf, mvf(false)),
        ("MVF 2007", Mvf, mvf(true)),
        ("RAWVF", Rawvf, rawvf().into_bytes()),
        ("RMV 1", Rmv, rmv(1)),
        ("RMV 2", Rmv, rmv(2)),
    ]
}

fn mines(place: impl Fn(Pos) -> [u8; 2]) -> Vec<u8> {
    layout().mines().flat_map(place).collect()
}

fn u24(number: u32) -> [u8; 3] {
    let [_, high, middle, low] = number.to_be_bytes();
    [high, middle, low]
}

fn counted(text: &str) -> Vec<u8> {
    [&[text.len() as u8], text.as_bytes()].concat()
}

fn avf() -> Vec<u8> {
    let mut file = vec![52, 9, 30, 1, 17, 3];
    file.extend(mines(|mine| [mine.r + 1, mine.c + 1]));
    // A bracket among the random bytes has misled other readers.
    file.extend(
        b"\xd3[\x07\x7f9[0|1.2.2025.17:33:58:9980|1.17:34:01:4985|B2T3.50]\x0b\x03\x08\x0b\x0c",
    );
    for (ms, kind, x, y) in EVENTS {
        let code = [1, 3, 5, 9, 17, 33, 65][usize::from(kind) - 1];
        let (second, hundredths) = ((ms / 1000 + 1) as u8, (ms % 1000 / 10) as u8);
        file.extend([code, 0, second, x as u8, hundredths, 0, 0, y as u8]);
    }
    file.extend([1, 0, 0, 0, 0, 0, 0, 0]);
    file.extend(b"8989\rcs=0123456789\rbcdef\rRealTime: 2.50\rSkin: 3.1\r");
    file.extend(PLAYER.bytes());
    file.extend(b"\rDemo 0.52.3. Copyright \xa9");
    file
}

pub fn old_evf(version: u8, events: &[Event]) -> Vec<u8> {
    let mut file = vec![version, 0x80];
    file.extend((version == 3).then_some(0));
    // Cells of 32 pixels.
    file.extend([8, 8, 0, 10, 32, 0, 0, 0, 2, 0, 9, 196]);
    file.extend(format!("Demo\0{PLAYER}\0\0\0start\0end\0XX\0").bytes());
    file.extend(if version >= 2 { &b"device\0"[..] } else { b"" });
    file.extend(layout().bitmap());
    for &(ms, kind, x, y) in events {
        file.push(kind);
        file.extend(u24(ms + 70));
        file.extend([2 * x, 2 * y].into_iter().flat_map(u16::to_be_bytes));
    }
    file.extend(if version.is_multiple_of(2) { &[0; 33][..] } else { &[255] });
    file
}

/// A converted file with a metric. `extra` goes after each mouse event.
pub fn evf(extra: &[u8]) -> Vec<u8> {
    let mut file = vec![4, 0x88, 0, 8, 8, 0, 10, 16, 0, 0, 0, 2, 0, 0, 9, 196, b'X', b'X'];
    file.extend([0; 16]);
    file.extend(format!("Demo\0Converter\0utf-8\0{PLAYER}\0\0\0\0\x02id").bytes());
    file.extend(layout().bitmap());
    file.extend(b"\0\x01pace\0");
    let mut last = (0, 0, 0);
    for (ms, kind, x, y) in EVENTS {
        file.push(255);
        file.extend(((ms - last.0) as u16).to_be_bytes());
        file.extend([kind, 0]);
        file.extend(
            [x.wrapping_sub(last.1), y.wrapping_sub(last.2)].map(u16::to_be_bytes).concat(),
        );
        file.extend(extra);
        last = (ms, x, y);
    }
    file.extend([82, 0, 0, 0, 2, 7, 7]);
    file
}

/// The time, the place, and whether left, right and middle are down after each event.
fn states() -> impl Iterator<Item = (u32, u16, u16, [bool; 3])> {
    EVENTS.into_iter().scan([false; 3], |is_down, (ms, kind, x, y)| {
        if kind != MOVE {
            is_down[usize::from(kind) / 2 - 1] = kind.is_multiple_of(2);
        }
        Some((ms, x, y, *is_down))
    })
}

fn old_mvf() -> Vec<u8> {
    let mut file = [vec![8, 8, 0, 10], mines(|mine| [mine.c, mine.r]), vec![0, 0]].concat();
    for (ms, x, y, [left, right, middle]) in states() {
        let buttons = u8::from(left) + 2 * u8::from(middle) + 4 * u8::from(right);
        file.extend([
            (ms / 1000) as u8,
            (ms % 1000 / 10) as u8,
            buttons,
            0,
            x as u8,
            0,
            y as u8,
            0,
        ]);
    }
    file.extend([2, 5, 0, 1, 186, 0, 0, 2, 50]);
    file.extend(PLAYER.bytes().chain(std::iter::repeat(b' ')).take(100));
    file.extend([0xee; 22]);
    file
}

fn mvf(is_2007: bool) -> Vec<u8> {
    /// What the key 1234 gives.
    const DIGITS: &[u8; 48] = b"159539035578429172656714578808745852964581081938";
    let (years, version) =
        if is_2007 { ("2004-2007", "2007 release 2") } else { ("2004-2005", "version 0.97 beta") };
    let mut file = ["Minesweeper Clone", years, "Its author", version].map(counted).concat();
    file.extend(vec![0; if is_2007 { 16 } else { 26 }]);
    file.extend(
        [vec![8, 8, 0, 10], mines(|mine| [mine.c + 1, mine.r + 1]), counted(PLAYER)].concat(),
    );
    file.extend(1234_u16.to_be_bytes());
    file.extend(u24(EVENTS.len() as u32));
    let length = if is_2007 { 6 } else { 5 };
    let places = |digit| (0..8 * length).filter(move |&at| DIGITS[at] == digit);
    for (ms, x, y, [left, right, middle]) in states() {
        let [ms, x, y] = [ms, x.into(), y.into()].map(u64::from);
        let buttons = u64::from(right) | u64::from(middle) << 1 | u64::from(left) << 2;
        let plain = match is_2007 {
            true => buttons | (y + 32) << 3 | (x + 32) << 14 | ms << 25,
            false => buttons | y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28,
        };
        let order = (b'0'..=b'9').flat_map(places).enumerate();
        let shuffled: u64 = order.map(|(bit, at)| (plain >> bit & 1) << at).sum();
        file.extend(&shuffled.to_le_bytes()[..length]);
    }
    file.extend([0xee; 32]);
    file
}

pub fn rawvf() -> String {
    let mut file = format!(
        "RawVF_Version: Rev6\nProgram: Demo\nPlayer: {PLAYER}\nWidth: 8\nHeight: 8\nMines: 10\nBoard:\n\
         000000*0\n{}*0000000\n********\nEvents:\n0.000 start\n",
        "00000000\n".repeat(5)
    );
    for (ms, kind, x, y) in EVENTS {
        let name = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(kind) - 1];
        file += &format!("{}.{:03} {name} 1 1 ({x} {y})\n", ms / 1000, ms % 1000);
        file += if kind == RIGHT_UP { "flag 7 1\n" } else { "" };
    }
    file
}

fn rmv(version: u8) -> Vec<u8> {
    let (program, settings) =
        ("Demo Copyright", &[0, 0, 0, 0, 2, 0, 16][..3 * version as usize + 1]);
    let mut file = vec![b'*', b'r', b'm', b'v', 0, version];
    let [program_bytes, setting_bytes] = [program.len() as u16, settings.len() as u16];
    let lengths = match version {
        1 => vec![0, 0, 3, program_bytes, 0, 0, 2, setting_bytes, 0, 0, 4],
        _ => vec![0, 0, 0, program_bytes, 0, 0, 0, setting_bytes, 0, 0, 0, 4],
    };
    file.extend(lengths.into_iter().flat_map(u16::to_be_bytes));
    file.extend(if version == 1 { "\n#\n" } else { "" }.bytes().chain(program.bytes()));
    file.extend(
        [vec![0, 2], counted(PLAYER), counted("nick"), vec![0, 0, 0, 0, 8, 8, 0, 10]].concat(),
    );
    file.extend(mines(|mine| [mine.c, mine.r]));
    file.extend(if version == 1 { &[0, 0][..] } else { &[] });
    file.extend(settings);
    // Version 1 changes its clock, and version 2 has one extension.
    file.extend(if version == 1 { &[0, 1, 2, 3, 4][..] } else { &[0, 1, 1, b'k', 1, b'v'] });
    // The first press is never recorded.
    for (ms, kind, x, y) in EVENTS.into_iter().skip(1) {
        if version == 2 && ms == 100 {
            file.extend([28, 100, 0x3c]);
            continue;
        }
        let [x, y] = if version == 1 { [x + 12, y + 56] } else { [x, y] }.map(u16::to_be_bytes);
        file.extend([&[kind][..], &u24(ms), &[0], &x, &y, &[18, 2, 2]].concat());
    }
    file.extend([16, 0, 9, 196, 7, 7, 7, 7]);
    file
}

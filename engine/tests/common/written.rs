//! Random boards, as people write them down.

use minefield_engine::{FirstClick, Layout, Pos, Random, Size, Spec};

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

pub fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

pub fn any_layout(random: &mut Random, longest: usize) -> Layout {
    let [rows, cols] = [(); 2].map(|()| 2 + random.below(longest - 1) as i64);
    let size = Size::new(rows, cols).unwrap();
    let spec = Spec::new(size, random.below(size.cells()) as i64, FirstClick::Safe).unwrap();
    Layout::random(spec, size.pos_at(random.below(size.cells())), random.seed())
}

/// `layout` as somebody might save it.
pub fn any_text(layout: &Layout, random: &mut Random) -> Vec<u8> {
    let mine = pick(random, &["*", "x", "X", "M", "💣", ":bomb:"]);
    let safe = pick(random, &[Some("."), Some("0"), Some("-"), Some("o"), Some("⬜"), None]);
    let between = pick(random, &["", " ", ",", ", ", ";", "\t", "  "]);
    let quote = pick(random, &["", "", "\"", "||"]);
    // After numbers with no 0 among them, a space could be one more cell.
    let spaced_end = if safe.is_some() { " \r\n" } else { "\r\n" };
    let line_end = pick(random, &["\n", "\r\n", "\r", "\n\n", spaced_end]);
    let mut text = pick(random, &["", "\u{feff}"]).to_owned();
    text += pick(random, &["", "\n", "My best board\n", "# 我的棋盘\r\n\r\n", "Expert, 3 May\n"]);
    for r in 0..layout.size().rows() {
        let cells = (0..layout.size().cols()).map(|c| Pos::new(r, c)).map(|pos| match safe {
            _ if layout.is_mine(pos) => format!("{quote}{mine}{quote}"),
            Some(safe) => format!("{quote}{safe}{quote}"),
            None => format!("{quote}{}{quote}", layout.number(pos)),
        });
        text += &(cells.collect::<Vec<_>>().join(between) + line_end);
    }
    match random.below(4) {
        0 => utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        1 => utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        _ => text.into_bytes(),
    }
}

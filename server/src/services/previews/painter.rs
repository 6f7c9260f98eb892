//! Paints a board as a PNG file, in the colours of the client's light theme.

use minefield_engine::Cell;

pub type Rows = Vec<Vec<Cell>>;

/// The size that chat services ask for.
const WIDTH: usize = 1200;
const HEIGHT: usize = 630;
const MARGIN: usize = 35;

/// An index into `PALETTE`. The numbers 1 to 8 are their own.
type Colour = u8;

const PAGE: Colour = 0;
const FLAG: Colour = 3;
const INK: Colour = 7;
const FRAME: Colour = 9;
const OPEN: Colour = 10;
const COVERED: Colour = 11;
const SHADE: Colour = 12;

const PALETTE: [u32; 13] = [
    0xf4f1ea, 0x1a56db, 0x187a33, 0xd0281f, 0x1b2380, 0x801a1a, 0x08787f, 0x1f2a30, 0x6b7278,
    0xd9d3c5, 0xfffdf9, 0xa5c6c1, 0x7ba5a0,
];

/// Five rows of five dots, with a space after each row.
pub fn glyph(symbol: char) -> &'static str {
    match symbol {
        '0' => ".###. .#.#. .#.#. .#.#. .###.",
        '1' => "..#.. .##.. ..#.. ..#.. .###.",
        '2' => ".###. ...#. .###. .#... .###.",
        '3' => ".###. ...#. ..##. ...#. .###.",
        '4' => ".#.#. .#.#. .###. ...#. ...#.",
        '5' => ".###. .#... .###. ...#. .###.",
        '6' => ".###. .#... .###. .#.#. .###.",
        '7' => ".###. ...#. ...#. ..#.. ..#..",
        '8' => ".###. .#.#. .###. .#.#. .###.",
        '9' => ".###. .#.#. .###. ...#. .###.",
        '-' => "..... ..... .###. ..... .....",
        'F' => ".##.. .###. .#### .#... ###..",
        '*' => "#.#.# .###. ##### .###. #.#.#",
        'W' => "#...# .#.#. ..#.. .#.#. #...#",
        _ => "",
    }
}

/// The row and column of each dot.
pub fn dots(glyph: &str) -> impl Iterator<Item = (usize, usize)> {
    glyph.match_indices('#').map(|(at, _)| (at / 6, at % 6))
}

struct Canvas(Vec<Colour>);

impl Canvas {
    fn fill(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), colour: Colour) {
        for row in self.0.chunks_mut(WIDTH).skip(y).take(height) {
            row[x..x + width].fill(colour);
        }
    }

    fn cell(&mut self, (x, y): (usize, usize), pitch: usize, cell: Cell) {
        let (ground, mark) = match cell {
            Cell::Covered | Cell::Question => (COVERED, None),
            Cell::Flag => (COVERED, Some(('F', FLAG))),
            Cell::WrongFlag => (COVERED, Some(('W', INK))),
            Cell::Open(0) => (OPEN, None),
            Cell::Open(number) => (OPEN, Some((cell.symbol(), number))),
            Cell::Mine => (OPEN, Some(('*', INK))),
            Cell::Exploded => (FLAG, Some(('*', OPEN))),
        };
        let size = pitch - (pitch / 24).max(1);
        self.fill((x, y), (size, size), ground);
        if ground == COVERED {
            self.fill((x, y + size - size / 12), (size, size / 12), SHADE);
        }
        let Some((symbol, colour)) = mark else { return };
        let dot = size / 7;
        if dot == 0 {
            // On the largest boards there is room for a colour, and not for a shape.
            return self.fill((x + 1, y + 1), (size - 2, size - 2), colour);
        }
        let inset = (size - 5 * dot) / 2;
        for (r, c) in dots(glyph(symbol)) {
            self.fill((x + inset + c * dot, y + inset + r * dot), (dot, dot), colour);
        }
    }
}

/// `rows` is a board of any allowed size.
pub fn paint(rows: &Rows) -> Vec<u8> {
    let (high, wide) = (rows.len(), rows[0].len());
    let pitch = ((WIDTH - 2 * MARGIN) / wide).min((HEIGHT - 2 * MARGIN) / high);
    let (left, top) = ((WIDTH - wide * pitch) / 2, (HEIGHT - high * pitch) / 2);
    let mut canvas = Canvas(vec![PAGE; WIDTH * HEIGHT]);
    let edge = MARGIN / 4;
    canvas.fill(
        (left - edge, top - edge),
        (wide * pitch + 2 * edge, high * pitch + 2 * edge),
        FRAME,
    );
    for (r, row) in rows.iter().enumerate() {
        for (c, &cell) in row.iter().enumerate() {
            canvas.cell((left + c * pitch, top + r * pitch), pitch, cell);
        }
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(PALETTE.map(|rgb| [16, 8, 0].map(|shift| (rgb >> shift) as u8)).concat());
    encoder.set_compression(png::Compression::Fast);
    let written = encoder.write_header().and_then(|mut image| image.write_image_data(&canvas.0));
    written.expect("the canvas has the header's size, and a Vec takes every write");
    file
}

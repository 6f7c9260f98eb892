//! Reading boards: what is accepted, what is refused and why, round trips, and fuzzing.

use minefield_engine::formats::{MOST_BOARD_BYTES, read_board, write_mbf};
use minefield_engine::{FirstClick, Layout, Pos, Random, Seed, Size, Spec};

fn sample() -> Layout {
    Layout::from_rows(&["...*", "....", "...*"]).unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn any_layout(random: &mut Random, longest: usize) -> Layout {
    let [rows, cols] = [(); 2].map(|()| 2 + random.below(longest - 1) as i64);
    let size = Size::new(rows, cols).unwrap();
    let spec = Spec::new(size, random.below(size.cells()) as i64, FirstClick::Safe).unwrap();
    Layout::random(spec, size.pos_at(random.below(size.cells())), random.seed())
}

/// `layout` as somebody might save it.
fn any_text(layout: &Layout, random: &mut Random) -> Vec<u8> {
    let mine = pick(random, &["*", "x", "X"]);
    let safe = pick(random, &[Some("."), Some("0"), Some("-"), Some("o"), None]);
    let between = pick(random, &["", " ", ",", ", ", ";", "\t", "  "]);
    let quote = pick(random, &["", "", "\""]);
    let line_end = pick(random, &["\n", "\r\n", "\r", "\n\n", " \r\n"]);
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

#[test]
fn mbf_has_the_column_before_the_row_and_mines_in_any_order() {
    assert_eq!(write_mbf(&sample()), [4, 3, 0, 2, 3, 0, 3, 2]);
    assert_eq!(read_board(&[4, 3, 0, 2, 3, 2, 3, 0]), Ok(sample()));
}

#[test]
fn a_grid_gives_the_same_board_however_it_was_saved() {
    let texts: [&[u8]; 17] = [
        b"...*\n....\n...*",
        b"\xef\xbb\xbf...x\r\n....\r\n...X\r\n\x1a",
        b"\n\n  . . . *  \n\n  . . . .\n  . . . *\n\n",
        b"sep=;\nMy board;;;;\n;;;;\n;.;.;.;*;\n;.;.;.;.;\n;.;.;.;*;\n",
        b"A,B,C,D\n0,0,0,1\n0,0,0,0\n0,0,0,1\n",
        b"001*\n0022\n001*\n",
        b"4x3x2\n---x\n----\n---x\n",
        b"3 4\nooo*\noooo\nooo*\n",
        b"Caf\xe9 board\n...*\n....\n...*\nSaved on Monday\n",
        b"[[0,0,0,1],\n [0,0,0,0],\n [0,0,0,1]]",
        b"|.|.|.|*|\n|.|.|.|.|\n|.|.|.|*|\n",
        b"```\n...*\n....\n...*\n```\n",
        b"Title\n========\n...*\n....\n...*\n",
        "…*\n….\n…*\n".as_bytes(),
        ".\u{a0}.\u{a0}.\u{a0}*\n. . . .\n.，.，.，*\n".as_bytes(),
        &utf16("...*\r\n....\r\n...*", u16::to_le_bytes),
        &utf16("...*\r\n....\r\n...*", u16::to_be_bytes),
    ];
    for text in texts {
        assert_eq!(read_board(text), Ok(sample()), "{}", text.escape_ascii());
    }
}

#[test]
fn a_broken_or_ambiguous_file_is_refused_with_the_place_and_the_cause() {
    let cases: [(&[u8], &str); 25] = [
        (b"NaN,0,1,0,0\n0,0,0,0,1\n1,0,0,0,0", "line 1, column 1: 'N' is not a cell"),
        (b"....*\n*....\n..*.. (bottom)", "line 3, column 7: '(' is not a cell"),
        (b"", "there is no grid"),
        (b"Dear diary\n", "there is no grid"),
        (b"...*\n..?.\n...*", "line 2, column 3: '?' is not a cell"),
        (b"..?*\n....\n...*", "line 1, column 3: '?' is not a cell"),
        (b"...*\n....\n..k.*", "line 3, column 3: 'k' is not a cell"),
        (b"####\n....\n....", "line 1, column 1: '#' is not a cell"),
        (b"..#.\n.#..\n#...", "line 1, column 3: '#' is not a cell"),
        (b"...*\n....\nSecond board\n...*\n....", "line 3, column 1: 'S' is not a cell"),
        (b"Board one\n..*\n....\n...*", "line 2 has 3 cells, but line 3 has 4"),
        (b".,.,*\n.,,*\n.,.,.", "line 2, column 3: a cell is empty"),
        (b".,*,\n,.,*\n.,.,", "line 2, column 1: a cell is empty"),
        (b"..o.\n....", "line 1, column 3: 'o' and '.' are both used"),
        (
            b"001*\n0012\n001*",
            "line 2, column 3: the cell says 1, but the mines around it number 2",
        ),
        (b"4x4x2\n...*\n....\n...*", "line 1 gives another size than the grid's 3 rows"),
        (b"*x\nx*", "from line 1 on has only mines"),
        (b"\n..*.", "from line 2 on has the wrong size: a board has 2 to 100 rows"),
        (&[4, 3, 0], "the header alone has 4 bytes, and it has 3"),
        (&[4, 0, 0, 2, 3, 0, 3, 2], "size at offset 0 is wrong"),
        (&[4, 3, 0, 2, 3, 0], "2 mines at offset 2 needs 8 bytes, and it has 6"),
        (&[4, 3, 0, 2, 3, 0, 4, 2], "offset 6 is wrong: row 2, column 4 is off the board"),
        (
            &[4, 3, 0, 3, 3, 0, 3, 0, 1, 1],
            "offset 6 is wrong: the mine at row 0, column 3 is listed",
        ),
        (&[2, 2, 0, 4, 0, 0, 0, 1, 1, 0, 1, 1], "a mine on every cell"),
        (&[b'.'; MOST_BOARD_BYTES + 1], "at most 262144 bytes"),
    ];
    for (file, expected) in cases {
        let message = read_board(file).expect_err(expected).to_string();
        assert!(message.contains(expected), "{message:?} should say {expected:?}");
    }
}

#[test]
fn every_layout_comes_back_from_mbf_and_from_text() {
    for seed in 0..2_000 {
        let random = &mut Random::new(Seed::from(seed));
        let layout = any_layout(random, if seed % 50 == 0 { 100 } else { 12 });
        assert_eq!(read_board(&write_mbf(&layout)).as_ref(), Ok(&layout), "seed {seed}");
        let text = any_text(&layout, random);
        assert_eq!(read_board(&text), Ok(layout), "seed {seed}: {}", text.escape_ascii());
    }
}

fn mutate(file: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(file.len() + 1);
    let end = at + random.below(file.len() - at + 1);
    let any = random.below(256) as u8;
    let telling = pick(random, b"\0\xff\xfe\n\r\t ,;*xX.0189\"");
    match random.below(7) {
        0 => file.insert(at, any),
        1 => file.insert(at, telling),
        2 => file.truncate(at),
        3 => drop(file.drain(at..end)),
        4 => file.extend_from_within(at..end),
        5 if at < file.len() => file[at] ^= 1 << (any % 8),
        _ if at < file.len() => file[at] = telling,
        _ => {}
    }
}

/// MINEFIELD_FUZZ_CASES makes the run longer.
#[test]
fn a_mutated_file_gives_a_sound_board_or_a_message_and_never_a_panic() {
    let cases = std::env::var("MINEFIELD_FUZZ_CASES").map_or(20_000, |n| n.parse().unwrap());
    let mut read = 0;
    for seed in 0..cases {
        let random = &mut Random::new(Seed::from(seed));
        let layout = any_layout(random, 8);
        let mut file = if seed % 3 == 0 { write_mbf(&layout) } else { any_text(&layout, random) };
        (0..=random.below(4)).for_each(|_| mutate(&mut file, random));
        let outcome = std::panic::catch_unwind(|| read_board(&file));
        match outcome.unwrap_or_else(|_| panic!("seed {seed}: {}", file.escape_ascii())) {
            Ok(found) => {
                assert_eq!(read_board(&write_mbf(&found)), Ok(found), "seed {seed}");
                read += 1;
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "seed {seed}"),
        }
    }
    println!("{read} of {cases} mutated files were still boards");
    assert!(0 < read && read < cases, "the mutations should reach both outcomes");
}

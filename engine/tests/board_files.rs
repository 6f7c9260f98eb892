//! Reading boards: what is accepted, what is refused and why, and round trips.

#[path = "common/written.rs"]
mod written;

use minefield_engine::formats::{MOST_BOARD_BYTES, read_board, write_mbf};
use minefield_engine::{Layout, Random, Seed};
use written::{any_layout, any_text, utf16};

fn sample() -> Layout {
    Layout::from_rows(&["...*", "....", "...*"]).unwrap()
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

/// `text` in UTF-8, UTF-16 LE and UTF-16 BE.
fn encodings(text: &str) -> [Vec<u8>; 3] {
    [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]
}

fn with_and_without_mark(text: &str) -> impl Iterator<Item = Vec<u8>> {
    encodings(text).into_iter().chain(encodings(&format!("\u{feff}{text}")))
}

#[test]
fn utf8_and_utf16_are_read_with_or_without_a_byte_order_mark() {
    for title in ["", "4x3x2", "My board", "Café", "Моё поле", "# 我的棋盘"] {
        for between in ["", " ", ",", ", ", ";", "\t", "|"] {
            let rows = ["...*", "....", "...*"]
                .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(between));
            for line_end in ["\n", "\r\n", "\r"] {
                for file_end in ["", line_end, "\x1a"] {
                    let text = format!("{title}{line_end}{}{file_end}", rows.join(line_end));
                    for file in with_and_without_mark(&text) {
                        assert_eq!(read_board(&file), Ok(sample()), "{}", file.escape_ascii());
                    }
                }
            }
        }
    }
}

#[test]
fn an_error_is_the_same_in_every_encoding() {
    for (text, expected) in [
        ("...*\r\n..?.\r\n...*", "line 2, column 3: '?' is not a cell"),
        (".,.,*\r\n.,,*\r\n.,.,.", "line 2, column 3: a cell is empty"),
        ("30x16x99\r\n...*\r\n....", "line 1 gives another size"),
    ] {
        for file in with_and_without_mark(text) {
            let message = read_board(&file).expect_err(expected).to_string();
            assert!(message.contains(expected), "{message:?} should say {expected:?}");
        }
    }
}

#[test]
fn a_title_in_latin_1_is_skipped() {
    assert_eq!(read_board(b"Gr\xf6\xdfe f\xfcr Zo\xeb\r\n...*\r\n....\r\n...*"), Ok(sample()));
}

#[test]
fn a_row_beyond_ascii_needs_the_mark_in_utf16_and_is_never_misread_without_it() {
    let rows = [
        "…*",
        ".\u{a0}.\u{a0}.\u{a0}*",
        ".，.，.，*",
        "“.”“.”“.”“*”",
        ".\u{3000}.\u{3000}.\u{3000}*",
    ];
    for row in rows {
        for text in
            [format!("{row}\n....\n...*"), format!("...*\n....\n{row}"), [row; 3].join("\n")]
        {
            let [utf8, unmarked @ ..] = encodings(&text);
            let layout = read_board(&utf8).unwrap();
            for file in encodings(&format!("\u{feff}{text}")) {
                assert_eq!(read_board(&file).as_ref(), Ok(&layout), "{text:?}");
            }
            for file in unmarked {
                assert!(read_board(&file).is_err(), "{}", file.escape_ascii());
            }
        }
    }
}

#[test]
fn a_truncated_mbf_file_is_not_read_as_a_grid() {
    for seed in 0..2_000 {
        let random = &mut Random::new(Seed::from(seed));
        let file = write_mbf(&any_layout(random, 100));
        assert!(read_board(&file[..random.below(file.len())]).is_err(), "seed {seed}");
    }
}

#[test]
fn a_broken_or_ambiguous_file_is_refused_with_the_place_and_the_cause() {
    let cases: [(&[u8], &str); 25] = [
        (b"NaN,0,1,0,0\n0,0,0,0,1\n1,0,0,0,0", "line 1, column 1: 'N' is not a cell"),
        (b"....*\n*....\n..*.. (bottom)", "line 3, column 7: '(' is not a cell"),
        (b"", "is empty"),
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

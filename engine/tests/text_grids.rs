//! The forms in which people share boards, and those that could be read in two ways.

use minefield_engine::formats::{read_board, read_board_file};
use minefield_engine::{Layout, Pos};

const ROWS: &str = "...*\n....\n...*";

fn assert_reads(text: &str, rows: &[&str]) {
    assert_eq!(read_board(text.as_bytes()), Ok(Layout::from_rows(rows).unwrap()), "{text}");
}

fn assert_is_sample(text: &str) {
    assert_reads(text, &["...*", "....", "...*"]);
}

fn assert_refused(text: &str, cause: &str) {
    let message = read_board(text.as_bytes()).expect_err(text).to_string();
    assert!(message.contains(cause), "{text:?} gave {message:?}, which should say {cause:?}");
}

#[test]
fn matrices_emoji_and_spoilers_are_read() {
    for text in [
        "0 0 1 M\n0 0 2 2\n0 0 1 m",
        "[[0,0,0,1],[0,0,0,0],[0,0,0,1]]",
        "[[0, 0, 1, -1], [0, 0, 2, 2], [0, 0, 1, -1]]",
        "[[ 0  0  1 -1]\n [ 0  0  2  2]\n [ 0  0  1 -1]]",
        "[[ 0.  0.  1. -1.]\n [ 0.  0.  2.  2.]\n [ 0.  0.  1. -1.]]",
        "# Saved: 2022-06-12\n0.0,0.0,1.0,*\n0.0,0.0,2.0,2.0\n0.0,0.0,1.0,*",
        "board = [['.','.','.','*'], ['.','.','.','.'], ['.','.','.','*']]",
        "0\t0\t0\t−1\n0\t0\t0\t0\n0\t0\t0\t−1",
        r#"["...*","....","...*"]"#,
        "[\n  \"...*\",\n  \"....\",\n  \"...*\"\n]",
        "⬜️⬜️⬜️💣\n⬜⬜⬜⬜\n⬜⬜⬜💥",
        "💣 Today's board 💣\n🟦🟦1️⃣💣\n🟦🟦2️⃣2️⃣\n🟦🟦1️⃣💣",
        "||0️⃣||||0️⃣||||1️⃣||||💣||\n0️⃣||0️⃣||||2️⃣||||2️⃣||\n||0️⃣||||0️⃣||||1️⃣||||💣||",
        "||:zero:|| ||:zero:|| ||:one:|| ||:boom:||\n:zero: :zero: :two: :two:\n||`0`|| ||`0`|| ||`1`|| ||`💣`||",
    ] {
        assert_is_sample(text);
    }
    let matrix = serde_json::json!([[0, 0, 1, -1], [0, 0, 2, 2], [0, 0, 1, -1]]);
    assert_is_sample(&format!("```json\n{matrix:#}\n```"));
    assert_reads("-1*1\n-111", &["..*.", "...."]);
}

#[test]
fn a_generated_line_is_read_with_its_start_however_it_is_indented() {
    let json =
        serde_json::json!({"rows": 3, "cols": 4, "layout": [[0, 3], [2, 3]], "start": [1, 0]});
    for text in [format!("{json}"), format!("{json:#}"), format!("Mine:\n```\n[{json:#}]\n```")] {
        assert_is_sample(&text);
        assert_eq!(read_board_file(text.as_bytes()).unwrap().start, Some(Pos::new(1, 0)));
    }
    assert_refused(&format!("{json}\n{json}"), "line 2 may begin a second board");
    for (fields, cause) in [
        (r#""cols":2,"layout":[[0,1],[1,0]]"#, r#""rows" is wrong: it is missing"#),
        (r#""rows":2,"cols":200,"layout":[]"#, r#""cols" is wrong: a board has 2 to 100"#),
        (r#""rows":2,"cols":2,"mines":[[0,1],[1,0]]"#, r#""layout" is wrong: it is missing"#),
        (r#""rows":2,"cols":2,"layout":[[0,2]]"#, "off the board"),
        (r#""rows":2,"cols":2,"layout":[[0,1]],"mines":2"#, "the layout has 1"),
        (r#""rows":2,"cols":2,"layout":[[0,1]],"start":[0,1]"#, "is a mine"),
        ("\"rows\":2,\n\"rows\":3", "line 2, column 6: the JSON is broken"),
    ] {
        assert_refused(&format!("{{{fields}}}"), cause);
    }
}

#[test]
fn a_rule_is_never_a_row() {
    for rule in ["----", "____", "====", "--------", "- - - -", "+----+", "────", "```"] {
        assert_is_sample(&format!("Board\n{rule}\n{ROWS}\n{rule}"));
        assert_is_sample(&format!("{rule}\n001*\n0022\n001*"));
    }
    for rule in ["|-|-|-|-|", "|---|:-:|--:|---|"] {
        assert_is_sample(&format!("| | | | |\n{rule}\n|0|0|1|*|\n|0|0|2|2|\n|0|0|1|*|"));
        assert_is_sample(&format!("|.|.|.|*|\n{rule}\n|.|.|.|.|\n|.|.|.|*|"));
    }
}

#[test]
fn dashes_are_a_row_where_they_are_the_safe_cells_and_are_refused_where_they_may_be_either() {
    assert_reads("----\n--*-\n----", &["....", "..*.", "...."]);
    for (text, line) in [
        ("---\n111\n1*1", 1),
        ("Easy\n----\n--*-\n----", 2),
        ("Easy\n****\n..*.\n....", 2),
        ("|a|b|c|\n|-|-|-|\n|-|*|-|\n|-|-|-|", 2),
    ] {
        assert_refused(text, &format!("line {line} could be a rule or a row"));
    }
    assert_reads("3x3x1\n---\n111\n1*1", &["...", "...", ".*."]);
}

#[test]
fn a_first_or_last_row_with_a_word_in_it_is_refused() {
    for between in ["", " ", ",", "\t"] {
        let sound = [".", ".", "*", ".", "."].join(between);
        for row in [
            &[".", ".", "mine", ".", "."][..],
            &["Mine", ".", ".", ".", "."],
            &[".", ".", ".", ".", "BOMB"],
            &["mine", ".", "mine", ".", "mine"],
            &[".", ":skull:", ".", "*", "."],
            &[".", ".", "mine", "."],
            &["n/a", ".", ".", ".", "."],
        ] {
            let row = row.join(between);
            assert_refused(&format!("{row}\n{sound}\n{sound}"), "line 1, column");
            assert_refused(&format!("{sound}\n{sound}\n{row}"), "line 3, column");
        }
        let letters = [".", "a", "b", "c", "."].join(between);
        assert_refused(&format!("{letters}\n{sound}\n{sound}"), "'a' is not a cell");
    }
}

#[test]
fn titles_and_notes_are_skipped_above_a_grid_of_any_width() {
    for title in [
        "Board 1",
        "Hello.",
        "Loading...",
        "**Board**",
        "*** My board ***",
        "💣 Minesweeper 💣",
        "Mines: 2",
        "board.txt",
        "* = mine, . = safe",
        "x marks the spot",
        "https://example.com/b/12",
        "```text",
    ] {
        for width in 3..=30 {
            let row = format!("*{}", ".".repeat(width - 1));
            assert_reads(&format!("{title}\n{row}\n{row}\n{title}"), &[&row, &row]);
        }
    }
    let numbers: Vec<String> = (0..12).map(|n| n.to_string()).collect();
    let row = "0,0,0,0,0,0,0,0,0,0,0,1";
    assert_reads(&format!("{}\n{row}\n{row}", numbers.join(",")), &["...........*"; 2]);
    assert_is_sample(&format!("{{\"name\":\"Friday\"}}\n{ROWS}"));
    assert_is_sample(&format!("💣💣💣\n{ROWS}"));
    assert_reads("5x2x1\n..*..\n.....", &["..*..", "....."]);
}

#[test]
fn two_boards_are_never_joined() {
    for between in ["\n\n", "\n----\n", "\n```\n```\n", "\n,,,\n"] {
        assert_refused(&[ROWS, ROWS].join(between), "may begin a second board");
    }
    let double_spaced = ROWS.replace('\n', "\n\n");
    assert_is_sample(&double_spaced);
    assert_refused(&format!("{double_spaced}\n\n\n{double_spaced}"), "line 8 may begin a second");
    assert_refused("[[0,1],[0,0]]\n[[0,1],[0,0]]", "line 2 may begin a second board");
    assert_refused("[[[0,1],[0,0]],[[0,1],[0,0]]]", "may begin a second board");
    assert_reads("2x4\n.*\n..\n\n..\n*.", &[".*", "..", "..", "*."]);
}

#[test]
fn a_blank_that_could_be_a_zero_is_refused() {
    for (text, place) in [
        (" 1*\n 11", "line 1, column 1"),
        ("*1 \n11 ", "line 1, column 3"),
        ("*1\n11\n  ", "line 3, column 1"),
        (",\n1,1\n*,1", "line 1, column 1"),
        ("*1 1*\n11 11", "line 1, column 3"),
        (",1,x\n,1,1", "line 1, column 1"),
        ("| |1|*|\n| |1|1|", "line 1, column 1"),
        ("[ ][1][*]\n[ ][1][1]", "line 1, column 1"),
        (" 1*.\n 11.", "line 1, column 1"),
    ] {
        assert_refused(text, &format!("{place}: a blank could be a cell"));
    }
    // No 0 lies beside a mine, or in a grid that writes its zeros.
    assert_reads("  *1\n  11", &["*.", ".."]);
    assert_reads("  01*  \n  011  \n     ", &["..*", "..."]);
    assert_reads("| 1 | * |\n| 1 | 1 |", &[".*", ".."]);
}

#[test]
fn other_texts_that_hold_no_board_say_why() {
    for (text, cause) in [
        ("\u{feff} \r\n\n", "is empty"),
        ("[[0,0,1],\n [0,0,0],\n [0,1", "line 3, column 2: this bracket is never closed"),
        ("[[10,10],[10,10]]", "line 1, column 3: a cell has more than one digit"),
        ("[[0,0,-1],[0,2,0]]", "line 1, column 14: the cell says 2"),
        ("0o0\n000", "'o' and '0' are both used"),
        ("Mom\n101\n000", "'0' and 'o' are both used"),
        ("01..\n01..", "this is a position"),
        ("4x2x1\nHHHH\nHHHH", "this is a position"),
        ("HHH\n111\n000", "this is a position"),
        (r#"{"mines":1,"view":["1.",".."]}"#, "this is a position"),
        ("4x3x1\n01HH\n01HH", "another size than the position's 2 rows"),
        ("01..\n02.*", "the cell says 1"),
    ] {
        assert_refused(text, cause);
    }
}

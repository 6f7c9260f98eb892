//! `minefield analyze` and `minefield generate`, run as a user runs them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use minefield_engine::solver::analyze;
use minefield_engine::{Board, Layout, Move, Op, Pos, Size, Status};
use serde_json::{Value, json};

struct Run {
    code: Option<i32>,
    lines: Vec<Value>,
    stderr: String,
}

fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minefield"));
    command
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(args);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code(),
        lines: output.stdout.lines().map(|line| line.unwrap().parse().unwrap()).collect(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

const VIEW: &str = r#"{"mines":1,"view":["01F","01."],"note":"ignored"}"#;

fn odds_of_view() -> Value {
    json!({ "p": [[null, null, 0.5], [null, null, 0.5]] })
}

#[test]
fn analyze_answers_views_and_layouts_line_by_line() {
    let layout = r#"{"rows":3,"cols":3,"layout":[[1,1]],"mines":"ignored"}"#;
    let certain = r#"{"mines":2,"view":["121","..."]}"#;
    let run = run("analyze -", format!("\u{feff}{VIEW}\r\n\n{layout}\n{certain}"));
    let figures = json!({ "bbbv": 8, "openings": 0, "islands": 1, "zini": 5 });
    let certain = json!({ "p": [[null, null, null], [1.0, 0.0, 1.0]] });
    assert_eq!(run.lines, [odds_of_view(), figures, certain]);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_bad_line_gets_its_number_and_cause_and_the_rest_are_still_answered() {
    let too_long = vec![b'x'; 17 << 20];
    let cases: [(&[u8], &str); 13] = [
        (b"{\"mines\":", "not a JSON object"),
        (b"[1]", "not a JSON object"),
        (b"\xff\xfe", "not a JSON object"),
        (b"{}", r#"expected "mines" and "view""#),
        (br#"{"view":["..",".."]}"#, r#""mines" is missing"#),
        (br#"{"mines":-1,"view":["..",".."]}"#, "0 or more"),
        (br#"{"mines":1,"view":["..","..."]}"#, "row 1 has 3 cells"),
        (br#"{"mines":1,"view":["..",".9"]}"#, "'9' at row 1, column 1"),
        (br#"{"mines":3,"view":["4.",".."]}"#, "contradictory"),
        (br#"{"rows":101,"cols":2,"layout":[]}"#, "2 to 100 rows"),
        (br#"{"rows":2,"cols":2,"layout":[[2,0]]}"#, "off the board"),
        (br#"{"rows":2,"cols":2,"layout":[[1,0],[1,0]]}"#, "listed twice"),
        (&too_long, "at most 16 MiB"),
    ];
    for (line, cause) in cases {
        let run = run("analyze -", [VIEW.as_bytes(), b"", line, VIEW.as_bytes()].join(&b'\n'));
        assert_eq!(run.code, Some(1), "{cause}");
        assert!(
            run.stderr.starts_with("error: line 3: ") && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
        let [before, bad, after] = &run.lines[..] else { panic!("{cause}: {:?}", run.lines) };
        assert_eq!([before, &bad["line"], after], [&odds_of_view(), &json!(3), &odds_of_view()]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_line_of_15_mib_is_answered_within_256_mb_of_memory() {
    let filler = |piece: &str| piece.repeat((15 << 20) / piece.len());
    let view = VIEW.trim_end_matches('}');
    let keys: String = (0..1_200_000).map(|key| format!(r#","{key}":0"#)).collect();
    let ignored = [format!(r#"{view},"moves":[{}0]}}"#, filler("[0],")), format!("{view}{keys}}}")];
    let refused = [
        (format!(r#"{{"rows":9,"cols":9,"layout":[{}0]}}"#, filler("[0,0],")), "at most 1 MiB"),
        (format!(r#"{{"mines":1,"view":[{}0]}}"#, filler(r#""","#)), "at most 1 MiB"),
        (format!(r#""{}""#, filler("\x7f")), "not a JSON object"),
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    for line in ignored.iter().chain(refused.iter().map(|(line, _)| line)) {
        writeln!(&file, "{line}").unwrap();
    }

    let script = r#"ulimit -v 250000 && exec "$0" analyze "$1""#;
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_minefield")]).arg(file.path());
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stderr));
    let answers: Vec<_> = output.stdout.lines().map(Result::unwrap).collect();
    assert_eq!(answers.len(), 5);
    for answer in &answers[..2] {
        assert_eq!(answer.parse::<Value>().unwrap(), odds_of_view());
    }
    for (answer, (_, cause)) in answers[2..].iter().zip(refused) {
        assert!(answer.contains(cause), "{answer}");
    }
}

#[test]
fn an_answer_past_the_budget_says_that_it_is_incomplete() {
    let run = run("analyze --budget 0 -", VIEW);
    let unknown =
        [[Value::Null, Value::Null, Value::Null], [Value::Null, Value::Null, Value::Null]];
    assert_eq!(run.lines, [json!({ "p": unknown, "incomplete": true })]);
    assert!(run.stderr.starts_with("warning: line 1: "), "{}", run.stderr);
}

#[test]
fn analyze_answers_each_line_before_it_reads_the_next() {
    let mut child = spawn("analyze -");
    writeln!(child.stdin.as_mut().unwrap(), "{VIEW}").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(answer.parse::<Value>().unwrap(), odds_of_view());
    assert!(child.wait().unwrap().success());
}

#[test]
fn analyze_reads_a_file_of_generated_boards_and_names_a_missing_one() {
    let folder = tempfile::tempdir().unwrap();
    let analyze = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minefield"));
        command.args(["analyze", "boards.jsonl"]).current_dir(&folder).output().unwrap()
    };
    let missing = analyze();
    assert!(!missing.status.success());
    assert!(String::from_utf8_lossy(&missing.stderr).contains("can't open boards.jsonl"));

    let boards = spawn("generate --count 3").wait_with_output().unwrap().stdout;
    std::fs::write(folder.path().join("boards.jsonl"), boards).unwrap();
    assert_eq!(String::from_utf8_lossy(&analyze().stdout).matches("\"zini\"").count(), 3);
}

#[test]
fn a_seed_repeats_its_boards_and_no_seed_does_not() {
    let boards = |args| run(args, "").lines;
    let three = boards("generate --level expert --seed tuesday --count 3");
    assert_eq!(three[..2], boards("generate --level expert --seed tuesday --count 2"));
    assert_ne!(three[0], three[1]);
    assert_ne!(three[..1], boards("generate --level expert --seed monday"));
    assert_ne!(boards("generate --level expert"), boards("generate --level expert"));
}

#[test]
fn generated_no_guess_boards_are_cleared_from_their_start() {
    let run = run("generate --rows 12 --cols 20 --mines 70 --no-guess --count 5 --seed a", "");
    assert_eq!((run.lines.len(), run.stderr.as_str()), (5, ""));
    for line in run.lines {
        assert_eq!([&line["rows"], &line["cols"]], [12, 20]);
        let pos = |cell: &Value| {
            Pos::new(cell[0].as_u64().unwrap() as u8, cell[1].as_u64().unwrap() as u8)
        };
        let mines = line["layout"].as_array().unwrap().iter().map(pos);
        let layout = Layout::new(Size::new(12, 20).unwrap(), mines).unwrap();
        let mut board = Board::with_layout(&layout, 1);
        let mut next = Some(pos(&line["start"]));
        while let Some(cell) = next {
            board.play(Move::new(Op::Reveal, cell)).unwrap();
            next = analyze(&board.view(), 70).unwrap().safe_cells().next();
        }
        assert_eq!(board.status(), Status::Won);
    }
}

#[test]
fn settings_that_make_no_board_are_refused_with_the_limit() {
    for (args, cause) in [
        ("--rows 16 --cols 30 --mines 189 --no-guess", "at most 188"),
        ("--rows 16 --cols 30 --mines 999 --no-guess", "at most 188"),
        ("--rows 9 --cols 9 --mines 80", "at most 72"),
        ("--rows 9 --cols 9 --mines -1", "0 mines or more"),
        ("--rows 1 --cols 9 --mines 1", "2 to 100 rows"),
        ("--rows 9 --cols 9", "--mines"),
        ("--level expert --rows 9 --cols 9 --mines 1", "cannot be used with"),
    ] {
        let run = run(&format!("generate {args}"), "");
        assert!(run.code != Some(0) && run.lines.is_empty(), "{args}");
        assert!(run.stderr.contains(cause), "{args}: {}", run.stderr);
    }
    let fullest = run("generate --rows 9 --cols 9 --mines 80 --first-click safe", "");
    assert_eq!(fullest.lines[0]["layout"].as_array().unwrap().len(), 80);
}

#[test]
fn generate_stops_quietly_when_its_reader_goes() {
    let mut child = spawn("generate --count 1000000000");
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn analyze_reads_a_board_file_as_it_reads_the_same_layout_in_json() {
    let expected = run("analyze -", r#"{"rows":3,"cols":4,"layout":[[0,3],[2,3]]}"#).lines;
    assert_eq!(expected[0]["bbbv"], 2);
    let grid = "\u{feff}My board\r\n\r\n. . . x\r\n. . . .\r\n. . . x";
    let utf16: Vec<u8> = grid.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [&[4, 3, 0, 2, 3, 0, 3, 2], grid.as_bytes(), &utf16] {
        let run = run("analyze -", file);
        assert_eq!((run.code, &run.lines), (Some(0), &expected), "{}", run.stderr);
    }
    let broken = run("analyze -", "...*\n..?.\n");
    assert_eq!(broken.code, Some(1));
    assert!(broken.stderr.contains("line 2, column 3: '?' is not a cell"), "{}", broken.stderr);
}

#[test]
fn analyze_reads_indented_json_as_it_reads_lines() {
    let boards = run("generate --no-guess --count 2", "").lines;
    let expected = run("analyze -", format!("{}\n{}", boards[0], boards[1])).lines;
    assert!(expected[1]["difficulty"].is_string());
    for text in [format!("{:#}\n{:#}", boards[0], boards[1]), format!("{:#}", json!(boards))] {
        assert_eq!(run("analyze -", text).lines, expected);
    }
    assert_eq!(run("analyze -", format!("```\n{:#}\n```", boards[0])).lines, expected[..1]);
}

#[test]
fn analyze_reads_a_position_as_text_and_says_if_it_assumes_the_mines() {
    let counted = run("analyze -", "3x2x1\r\n01F\r\n01H\r\n");
    assert_eq!((counted.lines, counted.stderr), (vec![odds_of_view()], String::new()));
    let uncounted = run("analyze -", "01.\n01.\n");
    assert_eq!(uncounted.lines, [json!({"mines_assumed": 1, "p": odds_of_view()["p"]})]);
    assert!(uncounted.stderr.contains("no count of mines, so 1 was assumed"));
    let clash = run("analyze -", "3x2x2\n1HH\n2HH\n").stderr;
    assert!(clash.contains("row 0, column 0 and the one at row 1, column 0"), "{clash}");
}

#[test]
fn analyze_says_that_an_empty_file_is_empty() {
    for file in ["", "\u{feff}\r\n \n"] {
        let run = run("analyze -", file);
        assert_eq!(run.code, Some(1));
        assert!(run.stderr.contains("standard input is empty"), "{}", run.stderr);
    }
}

#[test]
fn analyze_gives_the_difficulty_that_generate_was_asked_for() {
    for name in ["easy", "medium", "hard", "evil"] {
        let boards =
            run(&format!("generate --level expert --difficulty {name} --count 2"), "").lines;
        let input: Vec<String> = boards.iter().map(Value::to_string).collect();
        let answers = run("analyze -", input.join("\n")).lines;
        assert_eq!(Vec::from_iter(answers.iter().map(|it| &it["difficulty"])), [name, name]);
    }
    let refused = run("generate --rows 4 --cols 4 --mines 2 --difficulty evil", "");
    assert_eq!((refused.code, refused.lines.len()), (Some(1), 0));
    assert!(refused.stderr.contains("at least 8 rows"), "{}", refused.stderr);
}

#[test]
fn a_layout_that_takes_a_guess_or_too_much_work_has_a_null_difficulty() {
    let answer = |args, line: Value| run(args, line.to_string()).lines.remove(0);
    let toss = |start| json!({"rows": 2, "cols": 3, "layout": [[0, 2]], "start": start});
    let guess = answer("analyze -", toss([0, 0]));
    assert_eq!((guess.get("difficulty"), guess.get("incomplete")), (Some(&Value::Null), None));
    let cut_short = answer("analyze --budget 0 -", toss([0, 0]));
    assert_eq!((&cut_short["difficulty"], &cut_short["incomplete"]), (&Value::Null, &json!(true)));
    for (start, cause) in [([0, 2], "is a mine"), ([2, 0], "off the board")] {
        let error = answer("analyze -", toss(start))["error"].to_string();
        assert!(error.contains("start") && error.contains(cause), "{error}");
    }
}

//! The solver proves every step of the course, whose boards are data in the web client.
//! `docs/learning.md` describes them.

use std::collections::{BTreeMap, BTreeSet};

use minefield_engine::review::targets;
use minefield_engine::solver::analyze;
use minefield_engine::{Board, Cell, Layout, Move, Op, Pos, Status, View};
use minefield_protocol::Lesson;
use serde::Deserialize;

const PATH: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../client-web/src/pages/learn/course/lessons.json");

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Step {
    board: Option<Vec<String>>,
    task: Vec<String>,
    odds: Option<Vec<String>>,
    #[serde(default)]
    uses_counter: bool,
    #[serde(default, rename = "isGuided")]
    _is_guided: bool,
}

fn lessons() -> BTreeMap<Lesson, Vec<Step>> {
    serde_json::from_str(&std::fs::read_to_string(PATH).unwrap()).unwrap()
}

fn cells_marked(rows: &[String], marks: &str) -> BTreeSet<Pos> {
    let in_row = |(r, row): (usize, &String)| {
        let marked = row.match_indices(|mark| marks.contains(mark));
        marked.map(|(c, _)| Pos::new(r as u8, c as u8)).collect::<Vec<_>>()
    };
    rows.iter().enumerate().flat_map(in_row).collect()
}

fn check(is_so: bool, fault: &str) -> Result<(), String> {
    if is_so { Ok(()) } else { Err(fault.to_owned()) }
}

fn play(board: &mut Board, op: Op, cells: BTreeSet<Pos>) {
    for pos in cells {
        board.play(Move::new(op, pos)).unwrap();
    }
}

/// Plays a real game as far as the drawing, and gives it with its number of mines.
fn set_up(drawing: &[String]) -> Result<(Board, usize), String> {
    let redraw = |mine: &str, other: fn(char) -> char| -> Vec<String> {
        let cell = |mark| if mine.contains(mark) { '*' } else { other(mark) };
        drawing.iter().map(|row| row.chars().map(cell).collect()).collect()
    };
    let layout = Layout::from_rows(&redraw("*F", |_| '.')).unwrap();
    let mut board = Board::with_layout(&layout, 1);
    play(&mut board, Op::Flag, cells_marked(drawing, "F"));
    play(&mut board, Op::Reveal, cells_marked(drawing, "012345678"));
    let seen: Vec<String> = drawing.iter().map(|row| row.replace('*', ".")).collect();
    check(board.view().rows() == seen, "no game gives this board")?;
    Ok((board, layout.mine_count()))
}

/// Each covered cell's chance of a mine, from the flags, these numbers and perhaps the counter.
fn chances(
    view: &View,
    mines: usize,
    numbers: &BTreeSet<Pos>,
    uses_counter: bool,
) -> BTreeMap<Pos, f64> {
    let (size, cols) = (view.size(), usize::from(view.size().cols()));
    let symbol = |pos| match view.cell(pos) {
        Cell::Flag => '*',
        // The solver takes this as safe, with no number.
        Cell::Open(_) if !numbers.contains(&pos) => 'W',
        cell => cell.symbol(),
    };
    let row = |r| (0..size.cols()).map(|c| symbol(Pos::new(r, c))).collect::<String>();
    let mut rows: Vec<String> = (0..size.rows()).map(row).collect();
    let mut mines = mines;
    if !uses_counter {
        // A large covered region, half of it mines, leaves the counter with nothing to tell.
        rows.push("W".repeat(cols));
        rows.extend(vec![".".repeat(cols); 40]);
        mines += 20 * cols;
    }
    let analysis = analyze(&View::from_rows(&rows).unwrap(), mines).unwrap();
    size.positions().filter_map(|pos| Some((pos, analysis.probability(pos)?))).collect()
}

fn prove_step(board: &mut Board, mines: usize, step: &Step) -> Result<(), String> {
    let (view, marked) = (board.view(), |marks| cells_marked(&step.task, marks));
    let is_as_wide = |row: &String| row.len() == usize::from(view.size().cols());
    let is_as_high = step.task.len() == usize::from(view.size().rows());
    check(is_as_high && step.task.iter().all(is_as_wide), "the task has another size")?;
    check(!marked("DFCG").is_empty(), "it asks for nothing")?;
    let framed = marked("#C");
    check(framed.iter().all(|&pos| matches!(view.cell(pos), Cell::Open(1..))), "a frame is empty")?;

    let proven = chances(&view, mines, &framed, step.uses_counter);
    let at = |chance| -> BTreeSet<Pos> {
        proven.iter().filter(|&(_, &it)| it == chance).map(|(&pos, _)| pos).collect()
    };
    if board.opened() == 0 {
        check(marked("DFCG").len() == 1, "only a game's first dig is safe unproven")?;
    } else if let Some(&chord) = marked("C").first() {
        let opened = |pos| targets(&view, Move::new(Op::Chord, pos)).collect::<BTreeSet<_>>();
        let changes = board.clone().play(Move::new(Op::Chord, chord)).unwrap();
        check(!changes.is_empty(), "the chord does nothing")?;
        check(opened(chord).is_subset(&at(0.0)), "the chord is a guess")?;
        let is_worse = |&other: &Pos| opened(other).len() < opened(chord).len();
        check(marked("#").iter().all(is_worse), "another chord opens as much")?;
    } else if let Some(odds) = &step.odds {
        let all = chances(&view, mines, &view.size().positions().collect(), true);
        let least = all.values().copied().fold(1.0, f64::min);
        check(least > 0.0, "it guesses, though a cell is safe")?;
        let safest = all.iter().filter(|&(_, &it)| it - least < 1e-9).map(|(&pos, _)| pos);
        check(marked("G").into_iter().eq(safest), "those aren't the safest cells")?;
        let told = odds.iter().flat_map(|row| row.split_whitespace().map(|it| it.parse().ok()));
        let percent = |pos| all.get(&pos).map(|chance| (chance * 100.0 + 1e-9).round() as u8);
        check(told.eq(view.size().positions().map(percent)), "the odds are wrong")?;
    } else {
        check(marked("G").is_empty(), "a guess needs its odds")?;
        check(marked("D") == at(0.0), "those aren't the cells that are proven safe")?;
        check(marked("F-") == at(1.0), "those aren't the proven mines")?;
        let uncounted = chances(&view, mines, &framed, false);
        let needs_counter = marked("DF").iter().any(|pos| uncounted[pos] != proven[pos]);
        check(needs_counter == step.uses_counter, "the counter isn't needed")?;
    }
    play(board, Op::Flag, marked("F"));
    play(board, Op::Chord, marked("C"));
    // One dig may open the next cell, or win the game.
    for pos in marked("D") {
        if board.cell(pos) == Cell::Covered {
            play(board, Op::Reveal, [pos].into());
        }
    }
    check(board.status() != Status::Lost, "it digs a mine")
}

/// Gives the board as the lesson leaves it.
fn prove(steps: &[Step]) -> Result<Board, String> {
    let mut game = None;
    for (nth, step) in (1..).zip(steps) {
        let in_step = |fault| format!("step {nth}: {fault}");
        if let Some(drawing) = &step.board {
            game = Some(set_up(drawing).map_err(in_step)?);
        }
        let (board, mines) = game.as_mut().ok_or("the first step has no board")?;
        prove_step(board, *mines, step).map_err(in_step)?;
    }
    Ok(game.ok_or("it has no steps")?.0)
}

#[test]
fn each_step_asks_for_exactly_what_its_framed_numbers_prove() {
    let lessons = lessons();
    assert_eq!(lessons.len(), 15);
    for (lesson, steps) in &lessons {
        assert_eq!(prove(steps).err(), None, "{lesson:?}");
    }
    assert_eq!(prove(&lessons[&Lesson::WholeBoard]).unwrap().status(), Status::Won);
}

#[test]
fn a_step_that_asks_for_a_lucky_cell_or_forgets_a_proven_one_fails_the_proof() {
    for lesson in [Lesson::OneOne, Lesson::Counting] {
        let step = lessons()[&lesson][0].clone();
        let with_task = |change: &dyn Fn(&str) -> String| {
            let task = change(&step.task.join(" ")).split(' ').map(String::from).collect();
            prove(&[Step { task, ..step.clone() }]).err()
        };
        assert_eq!(with_task(&|task| task.to_owned()), None);
        assert!(with_task(&|task| task.replacen('D', ".", 1)).is_some());
        assert!(with_task(&|task| task.replacen('D', "F", 1)).is_some());
    }
    let mut step = lessons()[&Lesson::OneOne][0].clone();
    assert_eq!(step.board.as_ref().unwrap()[2], "*..*.");
    step.task[2] = ".DD..".into();
    assert_eq!(
        prove(&[step]).err().unwrap(),
        "step 1: those aren't the cells that are proven safe"
    );
}

//! 100,000 seeded random moves, with every invariant checked after each.

use minefield_engine::{
    Board, Cell, Change, FirstClick, Layout, Move, Op, Random, Seed, Size, Spec, Status, View,
};

const OPS: [Op; 8] =
    [Op::Reveal, Op::Reveal, Op::Chord, Op::Chord, Op::Flag, Op::Flag, Op::Question, Op::Clear];

#[test]
fn random_moves_keep_the_invariants_and_replay_to_the_same_board() {
    let (mut moves, mut wins, mut losses) = (0, 0, 0);
    for seed in 0.. {
        println!("seed {seed}");
        let (played, status) = play_random_game(Random::new(Seed::from(seed)));
        moves += played;
        wins += usize::from(status == Status::Won);
        losses += usize::from(status == Status::Lost);
        if moves >= 100_000 {
            break;
        }
    }
    assert!(wins > 100 && losses > 100, "only {wins} wins and {losses} losses were tried");
}

fn play_random_game(mut random: Random) -> (usize, Status) {
    let size = Size::new(2 + random.below(9) as i64, 2 + random.below(9) as i64).unwrap();
    let first_click = [FirstClick::Opening, FirstClick::Safe][random.below(2)];
    let mines = random.below(first_click.most_mines(size) / 3 + 1);
    let spec = Spec::new(size, mines as i64, first_click).unwrap();
    let lives = 1 + random.below(5) as u8;

    let mut board = Board::new(size, lives);
    let mut seen = View::covered(size);
    let mut layout = None;
    let mut history = Vec::new();
    while board.status() == Status::Playing && history.len() < 500 {
        let step = Move::new(OPS[random.below(OPS.len())], size.pos_at(random.below(size.cells())));
        if board.needs_layout(step) {
            let laid = layout.insert(Layout::random(spec, step.pos, random.seed()));
            assert_eq!(laid.mine_count(), mines);
            assert!(laid.mines().all(|mine| !first_click.protects(step.pos, mine)));
            board.lay(laid);
        }
        let lives_before = board.lives();
        let board_before = board.clone();
        let changes = board.play(step).unwrap();
        history.push(step);

        check_changes(&seen, &changes, step);
        let mut undone = board.clone();
        let before = |change: &Change| Change { cell: seen.cell(change.pos), ..*change };
        undone.take_back(&changes.iter().map(before).collect::<Vec<_>>());
        assert!(undone == board_before);
        let blew_up = changes.iter().any(|change| change.cell == Cell::Exploded);
        assert_eq!(board.lives(), lives_before - u8::from(blew_up));
        seen.apply(&changes);
        assert_eq!(seen, board.view(), "the changes tell the whole story");
        check_floods_are_complete(&seen, &changes);
        if let Some(layout) = &layout {
            check_against_layout(&board, layout);
        }
    }

    let mut replayed =
        layout.map_or(Board::new(size, lives), |laid| Board::with_layout(&laid, lives));
    for &step in &history {
        replayed.play(step).unwrap();
    }
    assert!(replayed == board);
    (history.len(), board.status())
}

fn check_changes(before: &View, changes: &[Change], step: Move) {
    for change in changes {
        let old = before.cell(change.pos);
        assert_ne!(old, change.cell);
        assert!(!matches!(old, Cell::Open(_) | Cell::Exploded), "an open cell never changes");
        match step.op {
            Op::Reveal | Op::Chord => assert_ne!(old, Cell::Flag, "a flag is never opened"),
            _ => assert_eq!(change.pos, step.pos),
        }
    }
}

fn check_floods_are_complete(after: &View, changes: &[Change]) {
    for zero in changes.iter().filter(|change| change.cell == Cell::Open(0)) {
        let mut around = after.size().neighbours(zero.pos);
        assert!(around.all(|near| matches!(after.cell(near), Cell::Open(_) | Cell::Flag)));
    }
}

fn check_against_layout(board: &Board, layout: &Layout) {
    let mut open = 0;
    for pos in layout.size().positions() {
        match board.cell(pos) {
            Cell::Open(number) => {
                assert!(!layout.is_mine(pos) && number == layout.number(pos));
                open += 1;
            }
            Cell::Exploded => assert!(layout.is_mine(pos)),
            Cell::Mine | Cell::WrongFlag => panic!("the board showed a secret at {pos}"),
            Cell::Covered | Cell::Flag | Cell::Question => {}
        }
    }
    assert_eq!(board.opened(), open);
    let cleared = open + layout.mine_count() == layout.size().cells();
    assert_eq!(board.status() == Status::Won, cleared && board.lives() > 0);
}

//! The hunt: several players on one board, where the mines are the prize.
//!
//! ```
//! use minefield_engine::hunt::Hunt;
//! use minefield_engine::{Layout, Pos};
//!
//! let mut hunt = Hunt::new(Layout::from_rows(&["*.*", "..*"])?, &[0, 1], 0).unwrap();
//! hunt.take_turn(Pos::new(0, 0));
//! assert_eq!((hunt.turn(), hunt.hunters()[0].score), (0, 1));
//!
//! hunt.take_turn(Pos::new(0, 1));
//! assert_eq!(hunt.turn(), 1);
//! assert_eq!(hunt.view().rows(), ["X3.", "..."]);
//! # Ok::<(), minefield_engine::LayoutError>(())
//! ```

pub mod bot;
mod ground;

use std::collections::VecDeque;

use self::ground::Ground;
use crate::{Cell, Change, Layout, LayoutError, Level, Pos, Random, Seed, Size, View};

/// How far the bomb reaches from its centre.
const BOMB_REACH: u8 = 2;

/// A level's size and mines. The count is odd, so that two players can't draw in turns.
pub fn board_of(level: Level) -> (Size, usize) {
    match level {
        Level::Beginner => (Size::known(9, 9), 17),
        Level::Intermediate => (Size::known(16, 16), 51),
        Level::Expert => (Size::known(16, 30), 95),
    }
}

/// Lays mines uniformly over the whole board: a first click that hits one is good luck.
pub fn scatter(size: Size, mines: usize, seed: Seed) -> Result<Layout, LayoutError> {
    let mut places: Vec<Pos> = size.positions().collect();
    Layout::new(size, Random::new(seed).sample(&mut places, mines.min(size.cells())).to_vec())
}

/// The 5×5 square around `centre`, as far as it is on the board.
pub fn blast(size: Size, centre: Pos) -> impl Iterator<Item = Pos> {
    let span = |middle: u8, count: u8| {
        middle.saturating_sub(BOMB_REACH)..count.min(middle.saturating_add(BOMB_REACH + 1))
    };
    let cols = span(centre.c, size.cols());
    span(centre.r, size.rows()).flat_map(move |r| cols.clone().map(move |c| Pos::new(r, c)))
}

/// One player. Hunters are named by their index in [`Hunt::hunters`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hunter {
    /// Hunters of one side add up their scores, and share a bomb.
    pub side: usize,
    /// Their mines, less their mistakes.
    pub score: i32,
    /// Whether they have given up.
    pub has_left: bool,
}

/// What a live move did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Empty if it changed nothing.
    pub cells: Vec<Change>,
    /// Whether it was a wrong flag or a dug mine, and so cost a point.
    pub is_mistake: bool,
}

/// A hunt in progress. Every mine that has been found shows as [`Cell::Exploded`].
#[derive(Clone)]
pub struct Hunt {
    ground: Ground,
    hunters: Vec<Hunter>,
    /// The sides in playing order, each with its hunters in theirs. The first of the first is up.
    queue: VecDeque<VecDeque<usize>>,
    sides_that_bombed: Vec<usize>,
}

impl Hunt {
    /// `sides` has each hunter's, and hunter `first` begins. `None` with fewer than two sides.
    pub fn new(layout: Layout, sides: &[usize], first: usize) -> Option<Self> {
        let mut queue: VecDeque<VecDeque<usize>> = VecDeque::new();
        for hunter in (0..sides.len()).map(|step| (first + step) % sides.len()) {
            match queue.iter_mut().find(|side| sides[side[0]] == sides[hunter]) {
                Some(side) => side.push_back(hunter),
                None => queue.push_back([hunter].into()),
            }
        }
        let hunters = sides.iter().map(|&side| Hunter { side, score: 0, has_left: false });
        (queue.len() > 1).then(|| Self {
            ground: Ground::new(layout),
            hunters: hunters.collect(),
            queue,
            sides_that_bombed: Vec::new(),
        })
    }

    /// What everyone sees.
    pub fn view(&self) -> &View {
        self.ground.view()
    }

    /// Everyone, in the order that they were given.
    pub fn hunters(&self) -> &[Hunter] {
        &self.hunters
    }

    /// The mines that are still covered.
    pub fn mines_left(&self) -> usize {
        self.ground.mines_left()
    }

    /// Those mines, for showing after the end.
    pub fn ending(&self) -> Vec<Change> {
        self.ground.covered_mines().map(|pos| Change { pos, cell: Cell::Mine }).collect()
    }

    /// Opens a safe cell for everyone, before the first move.
    pub fn open_start(&mut self, start: Pos) {
        self.ground.open([start]);
    }

    /// The hunter who is up, in a game of turns.
    pub fn turn(&self) -> usize {
        self.queue[0][0]
    }

    /// Opens a cell for the hunter who is up. A mine is theirs, and a safe cell passes the turn.
    pub fn take_turn(&mut self, pos: Pos) -> Vec<Change> {
        let cells = self.ground.open([pos]);
        if self.claim(self.turn(), &cells) == 0 && !cells.is_empty() {
            self.pass();
        }
        cells
    }

    /// Whether this hunter's side has yet to use its bomb.
    pub fn has_bomb(&self, hunter: usize) -> bool {
        !self.sides_that_bombed.contains(&self.hunters[hunter].side)
    }

    /// How far this hunter's side is behind its best rival. It is negative for a side that leads.
    pub fn deficit(&self, hunter: usize) -> i32 {
        let own = self.hunters[hunter].side;
        let rivals = self.hunters.iter().filter(|it| it.side != own && !it.has_left);
        rivals.map(|rival| self.score_of(rival.side) - self.score_of(own)).max().unwrap_or(i32::MIN)
    }

    /// Opens the [`blast`] for the hunter who is up, and passes the turn. They must have the bomb
    /// and be behind. With nothing to open there, they keep both the bomb and the turn.
    pub fn bomb(&mut self, centre: Pos) -> Vec<Change> {
        let hunter = self.turn();
        if !self.has_bomb(hunter) || self.deficit(hunter) <= 0 {
            return Vec::new();
        }
        let cells = self.ground.open(blast(self.view().size(), centre));
        if !cells.is_empty() {
            self.claim(hunter, &cells);
            self.sides_that_bombed.push(self.hunters[hunter].side);
            self.pass();
        }
        cells
    }

    /// Gives the turn to the next side. The side that had it will next play by its next hunter.
    pub fn pass(&mut self) {
        self.queue[0].rotate_left(1);
        self.queue.rotate_left(1);
    }

    /// Live: claims a mine. On a safe cell it is a mistake, and opens it.
    pub fn flag(&mut self, hunter: usize, pos: Pos) -> Attempt {
        let cells = self.ground.open([pos]);
        let is_mistake = self.claim(hunter, &cells) == 0 && !cells.is_empty();
        self.charge(hunter, Attempt { cells, is_mistake })
    }

    /// Live: opens a safe cell. On a mine it is a mistake, and the mine is nobody's.
    pub fn dig(&mut self, hunter: usize, pos: Pos) -> Attempt {
        let cells = self.ground.open([pos]);
        let is_mistake = mines_in(&cells) > 0;
        self.charge(hunter, Attempt { cells, is_mistake })
    }

    /// Live: opens the cells around a number whose mines have all been found.
    pub fn chord(&mut self, pos: Pos) -> Attempt {
        let (view, size) = (self.view(), self.view().size());
        let found = size.neighbours(pos).filter(|&near| view.cell(near) == Cell::Exploded).count();
        let is_satisfied = view.cell(pos) == Cell::Open(found as u8);
        let cells = self.ground.open(size.neighbours(pos).filter(|_| is_satisfied));
        Attempt { cells, is_mistake: false }
    }

    /// Takes a hunter out of every later turn. Their mines still count for their side.
    pub fn leave(&mut self, hunter: usize) {
        self.hunters[hunter].has_left = true;
        if self.hunters.iter().any(|it| !it.has_left) {
            // A teammate moves up into their place.
            self.queue.iter_mut().for_each(|side| side.retain(|&it| it != hunter));
            self.queue.retain(|side| !side.is_empty());
        }
    }

    /// Whether this hunter's side could still draw level, by claiming every mine that is left.
    pub fn can_win(&self, hunter: usize) -> bool {
        self.is_in(self.hunters[hunter].side) && self.deficit(hunter) <= self.mines_left() as i32
    }

    /// Whether no mine is left, or the leader can't be caught.
    pub fn is_over(&self) -> bool {
        let contenders = self.queue.iter().filter(|side| self.can_win(side[0]));
        self.mines_left() == 0 || contenders.count() < 2
    }

    /// The place of this hunter's side, from 1. Sides that left rank last, and ties share a place.
    pub fn place(&self, hunter: usize) -> usize {
        let own = self.worth(self.hunters[hunter].side);
        1 + self.sides().filter(|&side| self.worth(side) > own).count()
    }

    /// How many sides this hunter's is ahead of.
    pub fn sides_beaten(&self, hunter: usize) -> usize {
        let own = self.worth(self.hunters[hunter].side);
        self.sides().filter(|&side| self.worth(side) < own).count()
    }

    /// Whether this hunter's side is ahead of all the others.
    pub fn leads(&self, hunter: usize) -> bool {
        self.sides_beaten(hunter) + 1 == self.sides().count()
    }

    fn sides(&self) -> impl Iterator<Item = usize> {
        let sides = self.hunters.iter().map(|hunter| hunter.side).enumerate();
        sides
            .filter(|&(nth, side)| self.hunters[..nth].iter().all(|it| it.side != side))
            .map(|(_, side)| side)
    }

    fn score_of(&self, side: usize) -> i32 {
        self.hunters.iter().filter(|it| it.side == side).map(|it| it.score).sum()
    }

    fn is_in(&self, side: usize) -> bool {
        self.hunters.iter().any(|it| it.side == side && !it.has_left)
    }

    fn worth(&self, side: usize) -> (bool, i32) {
        (self.is_in(side), self.score_of(side))
    }

    fn claim(&mut self, hunter: usize, cells: &[Change]) -> i32 {
        self.hunters[hunter].score += mines_in(cells);
        mines_in(cells)
    }

    fn charge(&mut self, hunter: usize, attempt: Attempt) -> Attempt {
        self.hunters[hunter].score -= i32::from(attempt.is_mistake);
        attempt
    }
}

fn mines_in(cells: &[Change]) -> i32 {
    cells.iter().filter(|change| change.cell == Cell::Exploded).count() as i32
}

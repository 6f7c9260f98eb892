//! A game in progress: the moves, and what each one does.

use crate::{Cell, GridError, Layout, Pos, Size, View};

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// Opens a covered or question-marked cell. A zero floods.
    Reveal,
    /// Opens the unflagged neighbours of an open cell whose mines are all accounted for.
    Chord,
    /// Sets a covered cell's mark to a flag. It never toggles, so two players can both flag it.
    Flag,
    /// Sets a covered cell's mark to a question mark.
    Question,
    /// Takes a covered cell's mark away.
    Clear,
}

/// One op on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// What to do.
    pub op: Op,
    /// Where to do it.
    pub pos: Pos,
}

impl Move {
    /// `op` on the cell at `pos`.
    pub const fn new(op: Op, pos: Pos) -> Self {
        Self { op, pos }
    }
}

/// What a cell shows after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cell that changed.
    pub pos: Pos,
    /// What it looks like now.
    pub cell: Cell,
}

/// Whether a board can still be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Safe cells and lives remain.
    Playing,
    /// Every safe cell is open.
    Won,
    /// No lives are left, even if the chord that took the last one opened the last safe cell.
    Lost,
}

/// A move that can't be played. The board is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum MoveError {
    #[error(transparent)]
    OutOfBounds(#[from] GridError),
    #[error("the game is over")]
    Over,
    #[error("the mines must be laid before the first reveal")]
    NotLaid,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Plain,
    Flag,
    Question,
    Open,
}

/// A cell in one byte: its number in bits 0 to 3, its mine in bit 4, and its cover above them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Square(u8);

impl Square {
    const NUMBER: u8 = 0b1111;
    const MINE: u8 = 0b1_0000;
    const COVER_SHIFT: u8 = 5;

    fn number(self) -> u8 {
        self.0 & Self::NUMBER
    }

    fn is_mine(self) -> bool {
        self.0 & Self::MINE != 0
    }

    fn cover(self) -> Cover {
        match self.0 >> Self::COVER_SHIFT {
            0 => Cover::Plain,
            1 => Cover::Flag,
            2 => Cover::Question,
            _ => Cover::Open,
        }
    }

    fn set_cover(&mut self, cover: Cover) {
        self.0 = self.0 & (Self::NUMBER | Self::MINE) | (cover as u8) << Self::COVER_SHIFT;
    }

    fn can_open(self) -> bool {
        matches!(self.cover(), Cover::Plain | Cover::Question)
    }

    fn look(self) -> Cell {
        match self.cover() {
            Cover::Plain => Cell::Covered,
            Cover::Flag => Cell::Flag,
            Cover::Question => Cell::Question,
            Cover::Open if self.is_mine() => Cell::Exploded,
            Cover::Open => Cell::Open(self.number()),
        }
    }
}

/// One board being played.
///
/// Marks may come before the mines do: when [`needs_layout`](Self::needs_layout) says that a move
/// is the first reveal, [`lay`](Self::lay) the mines around it and then [`play`](Self::play) it.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    size: Size,
    squares: Vec<Square>,
    /// How many cells are safe; unknown until the mines are laid.
    safe: Option<usize>,
    opened: usize,
    lives: u8,
}

impl Board {
    /// A covered board whose mines are not laid yet.
    pub fn new(size: Size, lives: u8) -> Self {
        Self { size, squares: vec![Square::default(); size.cells()], safe: None, opened: 0, lives }
    }

    /// A covered board over `layout`.
    pub fn with_layout(layout: &Layout, lives: u8) -> Self {
        let mut board = Self::new(layout.size(), lives);
        board.lay(layout);
        board
    }

    /// Places the mines, keeping any marks.
    ///
    /// # Panics
    ///
    /// If the mines are already laid, or `layout` has another size.
    pub fn lay(&mut self, layout: &Layout) {
        assert!(self.safe.is_none() && layout.size() == self.size, "mines are laid once, to size");
        for mine in layout.mines() {
            self.square_mut(mine).0 |= Square::MINE;
            for near in self.size.neighbours(mine) {
                self.square_mut(near).0 += 1;
            }
        }
        self.safe = Some(self.size.cells() - layout.mine_count());
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The lives that are left.
    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.opened
    }

    /// Whether the board is won, lost or neither.
    pub fn status(&self) -> Status {
        if self.lives == 0 {
            Status::Lost
        } else if self.safe == Some(self.opened) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// What the cell at `pos` looks like.
    pub fn cell(&self, pos: Pos) -> Cell {
        self.square(pos).look()
    }

    /// What the whole board looks like.
    pub fn view(&self) -> View {
        View::from_cells(self.size, self.squares.iter().map(|square| square.look()).collect())
    }

    /// Whether `step` is a reveal that would open a cell of this board.
    pub fn reveals(&self, step: Move) -> bool {
        step.op == Op::Reveal && self.check_bounds(step).is_ok() && self.square(step.pos).can_open()
    }

    /// Whether `step` is the first reveal, which has to wait for [`lay`](Self::lay).
    pub fn needs_layout(&self, step: Move) -> bool {
        self.safe.is_none() && self.reveals(step)
    }

    /// Plays a move and gives the cells that it changed, which may be none.
    pub fn play(&mut self, step: Move) -> Result<Vec<Change>, MoveError> {
        self.check_bounds(step)?;
        if self.status() != Status::Playing {
            return Err(MoveError::Over);
        }
        if self.needs_layout(step) {
            return Err(MoveError::NotLaid);
        }
        Ok(match step.op {
            Op::Reveal => self.open([step.pos]),
            Op::Chord if self.is_satisfied(step.pos) => self.open(self.size.neighbours(step.pos)),
            Op::Chord => Vec::new(),
            Op::Flag => self.mark(step.pos, Cover::Flag),
            Op::Question => self.mark(step.pos, Cover::Question),
            Op::Clear => self.mark(step.pos, Cover::Plain),
        })
    }

    /// Takes back the latest move, given how the cells that it changed looked before it. The life
    /// that it cost comes back too; the mines stay where they are.
    pub fn take_back(&mut self, before: &[Change]) {
        let mut blew_up = false;
        for &Change { pos, cell } in before {
            match self.cell(pos) {
                Cell::Open(_) => self.opened -= 1,
                Cell::Exploded => blew_up = true,
                _ => {}
            }
            self.square_mut(pos).set_cover(match cell {
                Cell::Flag => Cover::Flag,
                Cell::Question => Cover::Question,
                _ => Cover::Plain,
            });
        }
        self.lives += u8::from(blew_up);
    }

    /// What the end of the game uncovers: flags on the last mines of a won board, and on any
    /// other board the mines that were missed and the flags that were wrong.
    ///
    /// The board itself never shows these, as someone else may still be playing the same layout.
    pub fn ending(&self) -> Vec<Change> {
        let missed = if self.status() == Status::Won { Cell::Flag } else { Cell::Mine };
        let uncover = |(pos, square): (Pos, &Square)| match square.cover() {
            Cover::Plain | Cover::Question if square.is_mine() => {
                Some(Change { pos, cell: missed })
            }
            Cover::Flag if self.safe.is_some() && !square.is_mine() => {
                Some(Change { pos, cell: Cell::WrongFlag })
            }
            _ => None,
        };
        self.size.positions().zip(&self.squares).filter_map(uncover).collect()
    }

    fn check_bounds(&self, step: Move) -> Result<Pos, GridError> {
        self.size.pos(step.pos.r.into(), step.pos.c.into())
    }

    fn square(&self, pos: Pos) -> Square {
        self.squares[self.size.index(pos)]
    }

    fn square_mut(&mut self, pos: Pos) -> &mut Square {
        &mut self.squares[self.size.index(pos)]
    }

    /// Whether `pos` is a number with that many flags and exploded mines around it.
    fn is_satisfied(&self, pos: Pos) -> bool {
        let is_counted = |&near: &Pos| matches!(self.cell(near), Cell::Flag | Cell::Exploded);
        self.cell(pos) == Cell::Open(self.size.neighbours(pos).filter(is_counted).count() as u8)
    }

    fn mark(&mut self, pos: Pos, cover: Cover) -> Vec<Change> {
        let square = self.square_mut(pos);
        if square.cover() == Cover::Open || square.cover() == cover {
            return Vec::new();
        }
        square.set_cover(cover);
        vec![Change { pos, cell: square.look() }]
    }

    fn open(&mut self, targets: impl IntoIterator<Item = Pos>) -> Vec<Change> {
        let mut changes = Vec::new();
        for pos in targets {
            self.open_one(pos, &mut changes);
        }
        // The list of changes is also the flood's queue, so the flood needs no recursion.
        let mut next = 0;
        while let Some(&Change { pos, cell }) = changes.get(next) {
            if cell == Cell::Open(0) {
                for near in self.size.neighbours(pos) {
                    self.open_one(near, &mut changes);
                }
            }
            next += 1;
        }
        let blasts = changes.iter().filter(|change| change.cell == Cell::Exploded).count();
        self.opened += changes.len() - blasts;
        self.lives -= u8::from(blasts > 0);
        changes
    }

    fn open_one(&mut self, pos: Pos, changes: &mut Vec<Change>) {
        let square = self.square_mut(pos);
        if square.can_open() {
            square.set_cover(Cover::Open);
            changes.push(Change { pos, cell: square.look() });
        }
    }
}

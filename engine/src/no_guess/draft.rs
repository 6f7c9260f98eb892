//! A candidate layout, and how much of it logic can solve.
//!
//! The generator knows the mines, so it needn't read numbers to know what a player could deduce:
//!
//! - A number settles its unknown neighbours when they are all mines or all safe.
//! - Two numbers settle the unknown neighbours that they don't share when the one's are all mines
//!   and the other's all safe.
//! - The mine counter settles the rest when no unknown cell is a mine.

use super::bits::{Bits, ones, spread};
use crate::{Cell, FirstClick, Layout, Pos, Random, Size, Spec, View};

/// In a 7×7 window: the centre's place, the 3×3 cells around it, and the 5×5.
const CENTRE: usize = 27;
const NEAR: u64 = 0x07_07_07 << (CENTRE - 9);
const WITHIN_TWO: u64 = 0x1f_1f_1f_1f_1f << (CENTRE - 18);

pub(crate) struct Draft {
    spec: Spec,
    start: Pos,
    /// The cells outside the start's 3×3, where a mine may lie.
    places: Vec<Pos>,
    pub board: Bits,
    pub mines: Bits,
    /// The cells not deduced yet. Every other safe cell is open.
    pub unknown: Bits,
    /// The numbers beside an unknown cell, as of when logic last got stuck.
    pub frontier: Bits,
    /// `unknown` as it was when pairs were last tried. Only pairs near a difference can be new.
    paired: Bits,
    /// A bit for each line whose numbers may settle something alone.
    pending: u128,
}

impl Draft {
    pub fn new(spec: Spec, start: Pos) -> Self {
        let size = spec.size();
        Self {
            spec,
            start,
            places: size.positions().filter(|&pos| !start.touches(pos)).collect(),
            board: Bits::full(size),
            mines: Bits::empty(size),
            unknown: Bits::empty(size),
            frontier: Bits::empty(size),
            paired: Bits::empty(size),
            pending: 0,
        }
    }

    /// `None` unless `start` is a safe cell of `layout`.
    pub fn of(layout: &Layout, start: Pos) -> Option<Self> {
        layout.size().pos(start.r.into(), start.c.into()).ok().filter(|&it| !layout.is_mine(it))?;
        let spec = Spec::new(layout.size(), layout.mine_count() as i64, FirstClick::Safe).ok()?;
        let mut draft = Self::new(spec, start);
        layout.mines().for_each(|mine| draft.mines.insert(mine));
        Some(draft)
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn start(&self) -> Pos {
        self.start
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.size(), self.mines.iter()).expect("the start is safe")
    }

    /// Lays all the mines afresh, uniformly, and goes back to the first click.
    pub fn redraw(&mut self, random: &mut Random) {
        self.mines.clear();
        for &mine in random.sample(&mut self.places, self.spec.mines()) {
            self.mines.insert(mine);
        }
        self.restart();
    }

    /// Goes back to the first click.
    pub fn restart(&mut self) {
        self.unknown.copy_from(&self.board);
        self.paired.copy_from(&self.board);
        self.unknown.remove(self.start);
        self.pending = 1 << Bits::line_of(self.start);
    }

    /// Moves a mine to a safe cell.
    ///
    /// Each rule looks only at the cells that it settles, so a move among unknown cells leaves all
    /// deductions so far standing. Any other move goes back to the first click.
    pub fn move_mine(&mut self, from: Pos, to: Pos) {
        self.mines.remove(from);
        self.mines.insert(to);
        if self.unknown.contains(from) && self.unknown.contains(to) {
            for pos in [from, to] {
                self.paired.remove(pos);
                self.pending |= 0b111 << (Bits::line_of(pos) - 1);
            }
        } else {
            self.restart();
        }
    }

    /// Deduces all that it can, and says whether that clears the board.
    pub fn solve(&mut self) -> bool {
        while !self.solve_singles() {
            self.settle_pairs();
            if self.pending == 0 {
                return false;
            }
        }
        true
    }

    /// As [`solve`](Self::solve), without pairs of numbers.
    pub fn solve_singles(&mut self) -> bool {
        self.settle_singles();
        let has_unknown = |kind: fn(u128) -> u128| {
            self.board.lines().any(|line| self.unknown[line] & kind(self.mines[line]) != 0)
        };
        if !has_unknown(|mines| mines) || !has_unknown(|mines| !mines) {
            return true;
        }
        for line in self.board.lines() {
            self.frontier[line] = self.open(line) & self.unknown.around(line);
        }
        false
    }

    /// Takes the cell at `pos` as deduced by other means.
    pub fn settle(&mut self, pos: Pos) {
        self.unknown.remove(pos);
        self.pending |= 0b111 << (Bits::line_of(pos) - 1);
    }

    /// The position where logic is stuck, for the solver. To spare it work, deduced mines are shown,
    /// and open cells away from the frontier are only known to be safe.
    pub fn view(&self) -> View {
        let size = self.size();
        let mut cells = vec![Cell::WrongFlag; size.cells()];
        self.mines.iter().for_each(|pos| cells[size.index(pos)] = Cell::Mine);
        self.unknown.iter().for_each(|pos| cells[size.index(pos)] = Cell::Covered);
        for pos in self.frontier.iter() {
            cells[size.index(pos)] = Cell::Open((self.mines.window(pos) & NEAR).count_ones() as u8);
        }
        View::from_cells(size, cells)
    }

    fn open(&self, line: usize) -> u128 {
        self.board[line] & !(self.mines[line] | self.unknown[line])
    }

    fn settle_singles(&mut self) {
        while self.pending != 0 {
            for line in ones(self.pending) {
                self.pending &= !(1 << line);
                if self.board.lines().contains(&line) {
                    self.settle_line(line);
                }
            }
        }
    }

    fn settle_line(&mut self, line: usize) {
        let (mut mines, mut safes) = (0, 0);
        for near in line - 1..line + 2 {
            mines |= self.unknown[near] & self.mines[near];
            safes |= self.unknown[near] & !self.mines[near];
        }
        let settled = spread(self.open(line) & (spread(mines) ^ spread(safes)));
        if settled != 0 {
            for near in line - 1..line + 2 {
                self.unknown[near] &= !settled;
            }
            self.pending |= 0b11111 << (line - 2);
        }
    }

    fn settle_pairs(&mut self) {
        let changed = self.board.map(|line| self.unknown[line] ^ self.paired[line]);
        self.paired.copy_from(&self.unknown);
        for line in self.board.lines() {
            for place in ones(self.frontier[line] & changed.around(line)) {
                self.settle_pairs_with(Bits::pos_at(line, place));
            }
        }
    }

    fn settle_pairs_with(&mut self, first: Pos) {
        let unknown = self.unknown.window(first);
        let mines = self.mines.window(first);
        let mut settled = 0;
        for second in ones((self.frontier.window(first) & WITHIN_TWO).into()) {
            let near_second = NEAR >> (CENTRE - 9) << (second - 9);
            let only_first = unknown & NEAR & !near_second;
            let only_second = unknown & near_second & !NEAR;
            let unshared = only_first | only_second;
            if unshared & mines == only_first || unshared & mines == only_second {
                settled |= unshared;
            }
        }
        if settled != 0 {
            self.unknown.remove_window(first, settled);
            // The window reaches three lines each way, and numbers see one line further.
            let lines = 0b111_1111 << (Bits::line_of(first) - 3);
            self.pending |= spread(lines);
        }
    }
}

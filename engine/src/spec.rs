//! What kind of board to make: its size, its mines and what its first click keeps clear.

use crate::{Pos, Size};

/// The three standard boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// 9×9 with 10 mines.
    Beginner,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 16 rows by 30 columns with 99 mines.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The level's board.
    pub fn spec(self, first_click: FirstClick) -> Spec {
        let (rows, cols, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (16, 30, 99),
        };
        Spec { size: Size::known(rows, cols), mines, first_click }
    }
}

/// What is kept free of mines around the first reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FirstClick {
    /// The cell and its neighbours, so that the game begins with a flood.
    Opening,
    /// The cell alone.
    Safe,
}

impl FirstClick {
    /// Whether a first reveal at `start` keeps `pos` free of mines.
    pub fn protects(self, start: Pos, pos: Pos) -> bool {
        match self {
            Self::Opening => start.touches(pos),
            Self::Safe => start == pos,
        }
    }

    /// The most mines that fit wherever the first reveal falls.
    pub fn most_mines(self, size: Size) -> usize {
        match self {
            Self::Opening => size.cells() - usize::from(size.rows().min(3) * size.cols().min(3)),
            Self::Safe => size.cells() - 1,
        }
    }
}

/// A number of mines that the board can't hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SpecError {
    #[error("a board has 0 mines or more, not {mines}")]
    NegativeMines { mines: i64 },
    #[error(
        "{mines} mines don't fit around an opening: at most {most} do, \
         or {most_if_safe} with first_click \"safe\""
    )]
    NoRoomForOpening { mines: i64, most: usize, most_if_safe: usize },
    #[error("{mines} mines don't fit: at most {most} do, or more with more rows or cols")]
    NoSafeCell { mines: i64, most: usize },
}

/// A size and a number of mines that are known to fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    size: Size,
    mines: usize,
    first_click: FirstClick,
}

impl Spec {
    /// Checks that the mines fit, wherever the first reveal falls.
    pub fn new(size: Size, mines: i64, first_click: FirstClick) -> Result<Self, SpecError> {
        let count = usize::try_from(mines).map_err(|_| SpecError::NegativeMines { mines })?;
        let most = first_click.most_mines(size);
        match first_click {
            _ if count <= most => Ok(Self { size, mines: count, first_click }),
            FirstClick::Safe => Err(SpecError::NoSafeCell { mines, most }),
            FirstClick::Opening => {
                let most_if_safe = FirstClick::Safe.most_mines(size);
                Err(SpecError::NoRoomForOpening { mines, most, most_if_safe })
            }
        }
    }

    /// The board's size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    /// What the first reveal keeps clear.
    pub fn first_click(self) -> FirstClick {
        self.first_click
    }

    /// The standard level with this size and these mines, if there is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.spec(self.first_click) == self)
    }
}

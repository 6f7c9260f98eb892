//! A set of cells with a word for each row, so that one instruction treats a whole row.

use std::ops::{Index, IndexMut, Range};

use crate::{Pos, Random, Size};

/// The empty rows and columns kept on every side, so that looking around needs no edge cases.
const MARGIN: usize = 3;

/// A set of cells. Indexing gives a row's word, by a number from [`lines`](Self::lines).
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Bits(Vec<u128>);

/// `word` with the left and right neighbours of each of its cells added.
pub(super) fn spread(word: u128) -> u128 {
    word | word << 1 | word >> 1
}

/// The places of a word's ones, lowest first.
pub(super) fn ones(mut word: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

impl Bits {
    pub fn empty(size: Size) -> Self {
        Self(vec![0; usize::from(size.rows()) + 2 * MARGIN])
    }

    pub fn full(size: Size) -> Self {
        Self::empty(size).map(|_| ((1 << size.cols()) - 1) << MARGIN)
    }

    /// A set of the same size, whose words `word_at` gives.
    pub fn map(&self, word_at: impl Fn(usize) -> u128) -> Self {
        let mut bits = Self(vec![0; self.0.len()]);
        for line in self.lines() {
            bits[line] = word_at(line);
        }
        bits
    }

    /// The numbers of the words that hold the board's rows.
    pub fn lines(&self) -> Range<usize> {
        MARGIN..self.0.len() - MARGIN
    }

    pub fn line_of(pos: Pos) -> usize {
        usize::from(pos.r) + MARGIN
    }

    pub fn pos_at(line: usize, place: usize) -> Pos {
        Pos::new((line - MARGIN) as u8, (place - MARGIN) as u8)
    }

    fn bit_of(pos: Pos) -> u128 {
        1 << (usize::from(pos.c) + MARGIN)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self[Self::line_of(pos)] & Self::bit_of(pos) != 0
    }

    pub fn insert(&mut self, pos: Pos) {
        self[Self::line_of(pos)] |= Self::bit_of(pos);
    }

    pub fn remove(&mut self, pos: Pos) {
        self[Self::line_of(pos)] &= !Self::bit_of(pos);
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        self.lines().flat_map(|line| ones(self[line]).map(move |place| Self::pos_at(line, place)))
    }

    /// A uniform choice of one cell.
    pub fn pick(&self, random: &mut Random) -> Option<Pos> {
        let mut skip = random.below(self.len().max(1));
        self.lines().find_map(|line| {
            let count = self[line].count_ones() as usize;
            if skip >= count {
                skip -= count;
                return None;
            }
            ones(self[line]).nth(skip).map(|place| Self::pos_at(line, place))
        })
    }

    /// The cells of `line` that are in the set or touch it. It may reach into the margin.
    pub fn around(&self, line: usize) -> u128 {
        spread(self[line - 1] | self[line] | self[line + 1])
    }

    /// Removes the group of touching cells that holds `first`, and adds it to `group`.
    pub fn take_group(&mut self, first: Pos, group: &mut Self) {
        self.remove(first);
        group.insert(first);
        let mut pending: u128 = 0b111 << (Self::line_of(first) - 1);
        while let Some(line) = ones(pending).next() {
            pending &= pending - 1;
            let reached = self[line] & group.around(line);
            if reached != 0 {
                self[line] ^= reached;
                group[line] |= reached;
                pending |= 0b111 << (line - 1);
            }
        }
    }

    /// The 7×7 cells around `centre`, a byte for each row.
    pub fn window(&self, centre: Pos) -> u64 {
        let words = &self.0[centre.r.into()..][..7];
        words.iter().rfold(0, |window, word| window << 8 | (word >> centre.c) as u64 & 0x7f)
    }

    /// Removes the cells of a [`window`](Self::window) around `centre`.
    pub fn remove_window(&mut self, centre: Pos, window: u64) {
        for (word, byte) in self.0[centre.r.into()..][..7].iter_mut().zip(window.to_le_bytes()) {
            *word &= !(u128::from(byte) << centre.c);
        }
    }
}

impl Index<usize> for Bits {
    type Output = u128;

    fn index(&self, line: usize) -> &u128 {
        &self.0[line]
    }
}

impl IndexMut<usize> for Bits {
    fn index_mut(&mut self, line: usize) -> &mut u128 {
        &mut self.0[line]
    }
}

//! Reading a binary file from its start, where running out of bytes means that it is cut short.

use super::Flaw;
use crate::{Layout, Pos, Size};

pub(super) type Result<T> = std::result::Result<T, Flaw>;

/// Numbers are big-endian in all the formats.
#[derive(Clone)]
pub(super) struct Reader<'a> {
    file: &'a [u8],
    offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { file, offset: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.file[self.offset..]
    }

    pub fn take(&mut self, count: impl Into<usize>) -> Result<&'a [u8]> {
        let taken = self.rest().get(..count.into()).ok_or(Flaw::CutShort)?;
        self.offset += taken.len();
        Ok(taken)
    }

    pub fn skip(&mut self, count: usize) -> Result<()> {
        self.take(count).map(drop)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let array = *self.rest().first_chunk().ok_or(Flaw::CutShort)?;
        self.offset += N;
        Ok(array)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    /// The bytes before the next `end`, which is passed too.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8]> {
        let before = self.take(find(self.rest(), end).ok_or(Flaw::CutShort)?)?;
        self.skip(end.len())?;
        Ok(before)
    }

    /// As many bytes as the next one says.
    pub fn counted(&mut self) -> Result<&'a [u8]> {
        let count = self.u8()?;
        self.take(count)
    }

    /// `count` mines of two bytes each, which `place` turns into a row and a column.
    pub fn mines(
        &mut self,
        size: Size,
        count: u16,
        place: impl Fn(i64, i64) -> (i64, i64),
    ) -> Result<Layout> {
        let mut mines: Vec<Pos> = Vec::new();
        for _ in 0..count {
            let (r, c) = place(self.u8()?.into(), self.u8()?.into());
            mines.push(size.pos(r, c)?);
        }
        Ok(Layout::new(size, mines)?)
    }

    /// Blames the last `count` bytes that were read.
    pub fn damaged(&self, count: usize, what: &'static str) -> Flaw {
        Flaw::Byte { offset: self.offset.saturating_sub(count), what }
    }
}

pub(super) fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

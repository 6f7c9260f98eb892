//! MBF, and Arbiter's ABF, which is the same: width, height, a count, and each mine's column and row.

use crate::{GridError, Layout, LayoutError, Pos, Size};

const HEADER_BYTES: usize = 4;

/// What is wrong with an MBF file. Offsets count bytes from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum MbfError {
    #[error("it is cut short: the header alone has {HEADER_BYTES} bytes, and it has {0}")]
    NoHeader(usize),
    #[error("its size at offset 0 is wrong: {0}")]
    Size(GridError),
    #[error(
        "its length is wrong: the count of {mines} mines at offset 2 needs {} bytes, and it has {found}",
        HEADER_BYTES + 2 * mines
    )]
    Length { mines: usize, found: usize },
    #[error("its mine at offset {offset} is wrong: {cause}")]
    Mine { offset: usize, cause: LayoutError },
    #[error("it has a mine on every cell: at least one must be safe")]
    NoSafeCell,
}

/// `layout` as an MBF file.
pub fn write_mbf(layout: &Layout) -> Vec<u8> {
    let mut file = vec![layout.size().cols(), layout.size().rows()];
    file.extend((layout.mine_count() as u16).to_be_bytes());
    file.extend(layout.mines().flat_map(|mine| [mine.c, mine.r]));
    file
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, MbfError> {
    let (&[cols, rows, high, low], body) =
        bytes.split_first_chunk().ok_or(MbfError::NoHeader(bytes.len()))?;
    let size = Size::new(rows.into(), cols.into()).map_err(MbfError::Size)?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    if body.len() != 2 * count {
        return Err(MbfError::Length { mines: count, found: bytes.len() });
    }
    // The layout takes mines one by one and stops at a bad one, which is then the last taken.
    let mut offset = HEADER_BYTES - 2;
    let mines = body.as_chunks().0.iter().map(|&[c, r]| {
        offset += 2;
        Pos::new(r, c)
    });
    Layout::new(size, mines).map_err(|cause| match cause {
        LayoutError::NoSafeCell => MbfError::NoSafeCell,
        cause => MbfError::Mine { offset, cause },
    })
}

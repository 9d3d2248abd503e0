//! A board of up to nine cells in one `u32`.

/// The most cells that fit.
pub(crate) const MAX_CELLS: usize = 9;

/// Four bits a cell for the first eight cells. A ninth holds whichever label is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Packed(pub u32);

impl Packed {
    /// `labels` is a permutation of `0..cells`.
    pub fn new(labels: impl IntoIterator<Item = u16>) -> Self {
        let nibbles = labels.into_iter().zip(0..8).map(|(label, cell)| u32::from(label) << (4 * cell));
        Self(nibbles.sum())
    }

    /// Tile numbers as their homes in the blank-last goal. `None` unless they are a board that fits.
    #[inline(always)]
    pub fn of_blank_last(tiles: &[i8]) -> Option<Self> {
        let cells = (1..=MAX_CELLS).contains(&tiles.len()).then_some(tiles.len() as u32)?;
        let (mut seen, mut nibbles) = (0, 0);
        for &tile in tiles.iter().rev() {
            let tile = u32::from(tile as u8).min(15);
            seen |= 1 << tile;
            // Tile 1 belongs in cell 0. The blank wraps round to the last cell.
            nibbles = nibbles << 4 | tile.wrapping_sub(1).min(cells - 1);
        }
        (seen == (1 << cells) - 1).then_some(Self(nibbles))
    }

    pub fn label(self, cell: usize) -> u32 {
        if cell < 8 {
            return (self.0 >> (4 * cell)) & 15;
        }
        // The labels 0 to 8 have the exclusive-or 8, so folding the other eight leaves the ninth.
        let folded = self.0 ^ (self.0 >> 16);
        let folded = folded ^ (folded >> 8);
        (folded ^ (folded >> 4) ^ 8) & 15
    }

    pub fn cell_of(self, label: u32) -> usize {
        // Finds the lowest zero nibble. With none, the count of 32 zeros gives the ninth cell.
        let differences = self.0 ^ (label * 0x1111_1111);
        let zeros = differences.wrapping_sub(0x1111_1111) & !differences & 0x8888_8888;
        zeros.trailing_zeros() as usize / 4
    }

    pub fn swap(self, a: usize, b: usize) -> Self {
        let difference = u64::from(self.label(a) ^ self.label(b));
        Self(self.0 ^ (difference << (4 * a) | difference << (4 * b)) as u32)
    }

    /// The board's place among all permutations of `cells` labels, in dictionary order.
    #[inline(always)]
    pub fn rank(self, cells: usize) -> usize {
        let (mut rank, mut rest, mut seen) = (0, self.0, 0_u32);
        for choices in (2..=cells as u32).rev() {
            let label = rest & 15;
            rank = rank * choices + label - (seen & ((1 << label) - 1)).count_ones();
            seen |= 1 << label;
            rest >>= 4;
        }
        rank as usize
    }
}

/// The permutation of `0..cells` at this place in dictionary order.
pub(crate) fn unrank(rank: usize, cells: usize) -> Vec<u16> {
    let mut unused: Vec<u16> = (0..cells as u16).collect();
    (0..cells).rev().map(|after| unused.remove(rank / factorial(after) % (after + 1))).collect()
}

pub(crate) fn factorial(n: usize) -> usize {
    (1..=n).product()
}

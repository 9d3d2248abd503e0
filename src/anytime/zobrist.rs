//! Zobrist hashing: a board's hash combines a term for each tile, so that a move updates it at once.

/// A well-mixed term for one tile in one cell.
#[inline(always)]
pub(super) fn zobrist(tile: u16, cell: usize) -> u64 {
    let mixed = ((u64::from(tile) << 16 | cell as u64) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}

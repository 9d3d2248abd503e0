//! Turns a finished database from the layout that suits its build to the one that suits a search.
//!
//! The build keeps each placement's permutations together. But most moves leave the permutation as
//! it is, so a search misses the processor's caches far less often with a row for each permutation.

use bytemuck::{cast, cast_slice_mut};
use wide::{u8x16, u64x2};

use super::permutations::VECTOR_BITS;

/// Placements are taken a word's worth at a time, so their count is rounded up to this.
pub(super) const WORD_BITS: usize = 64;
/// A strip of this many placements fills a cache line of each row.
pub(super) const STRIP: usize = 8 * WORD_BITS;

/// Copies the strip that starts at placement `first`. Each placement has `vectors` vectors.
#[inline(never)]
pub(super) fn transpose_strip(
    by_placement: &[u8x16],
    by_permutation: &mut [u8x16],
    vectors: usize,
    first: usize,
) {
    let placements = by_placement.len() / vectors;
    let (rows, row_words) = (cast_slice_mut::<_, u64>(by_permutation), placements / WORD_BITS);
    let mut squares = [u64x2::ZERO; WORD_BITS];
    for vector in 0..vectors {
        for first in (first..placements.min(first + STRIP)).step_by(WORD_BITS) {
            for (index, word) in squares.iter_mut().enumerate() {
                *word = cast(by_placement[(first + index) * vectors + vector]);
            }
            transpose(&mut squares);
            for (bit, words) in squares.iter().enumerate() {
                let index = (vector * VECTOR_BITS + bit) * row_words + first / WORD_BITS;
                [rows[index], rows[index + WORD_BITS * row_words]] = words.to_array();
            }
        }
    }
}

/// Transposes two squares of bits side by side, by swapping ever smaller blocks across the diagonal.
fn transpose(rows: &mut [u64x2; WORD_BITS]) {
    for span in [32_u32, 16, 8, 4, 2, 1] {
        // Alternating runs of `span` ones and zeros.
        let low_columns = u64x2::splat(u64::MAX / ((1 << span) + 1));
        for block in rows.chunks_exact_mut(2 * span as usize) {
            let (upper, lower) = block.split_at_mut(span as usize);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = ((*upper >> span) ^ *lower) & low_columns;
                *upper ^= differing << span;
                *lower ^= differing;
            }
        }
    }
}

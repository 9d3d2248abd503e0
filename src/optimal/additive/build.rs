//! Builds one additive database by a breadth-first search from the goal, 120 entries an instruction.
//!
//! Each placement has a bit set of the permutations reached so far. A move takes a tile to a cell of
//! the other chessboard colour, so a placement's distances are all odd or all even. One layer of the
//! search is therefore a pass in which each placement of the right parity takes in its neighbours'
//! bits. No queue is needed.

use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::u8x16;

use super::permutations::{NO_SHIFT, Permutations, RENAMINGS};
use super::placements::Placements;
use super::transpose::{STRIP, WORD_BITS, transpose_strip};
use crate::budget::Budget;
use crate::memory::{try_filled, try_with_capacity};

const NONE: u8x16 = u8x16::ZERO;
/// The work of taking in a neighbour, and of updating a placement: a fixed part, and one for each vector.
const NEIGHBOUR_WORK: [usize; 2] = [12, 3];
const UPDATE_WORK: [usize; 2] = [40, 3];
/// The work of transposing a vector.
const TRANSPOSE_WORK: usize = 10;
/// Each tile of a group can move in at most four ways.
const MOST_MOVES: usize = 32;
/// Memory is cleared this many vectors at a time, so that no step waits for all of it.
const CLEARED_AT_ONCE: usize = 1 << 13;

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The last distance at which the placement gained a permutation, plus one.
    gained: u8,
    /// Whether a neighbour has gained since the placement was last visited, for even and odd distances.
    is_due: [bool; 2],
    is_full: bool,
}

pub(super) struct Builder {
    goal: usize,
    reached: Vec<u8x16>,
    /// The second-lowest bit of each distance.
    entries: Vec<u8x16>,
    marks: Vec<Mark>,
    /// The union of a placement's neighbours.
    offered: Vec<u8x16>,
    distance: u8,
    cursor: usize,
    has_gained: bool,
    /// Once the search is over, how many placements have been transposed into `reached`.
    transposed: Option<usize>,
}

impl Builder {
    /// What a build holds at its peak.
    pub fn bytes(count: usize, vectors: usize) -> usize {
        count.next_multiple_of(WORD_BITS) * (2 * vectors * size_of::<u8x16>() + size_of::<Mark>())
    }

    pub fn new(count: usize, vectors: usize, goal: usize) -> Option<Self> {
        let count = count.next_multiple_of(WORD_BITS);
        Some(Self {
            goal,
            reached: try_with_capacity(count * vectors)?,
            entries: try_with_capacity(count * vectors)?,
            marks: try_filled(Mark::default(), count)?,
            offered: try_filled(NONE, vectors)?,
            distance: 0,
            cursor: 0,
            has_gained: false,
            transposed: None,
        })
    }

    /// Returns the entries once they are whole, with a row of bits for each permutation.
    pub fn step(
        &mut self,
        placements: &Placements,
        permutations: &Permutations,
        budget: &mut Budget,
    ) -> Option<Vec<u8x16>> {
        let size = self.marks.len() * permutations.vectors;
        while budget.remains() {
            if self.reached.len() < size {
                let cleared = size.min(self.reached.len() + CLEARED_AT_ONCE);
                self.reached.resize(cleared, NONE);
                self.entries.resize(cleared, NONE);
                budget.spend(size_of::<u8x16>() * CLEARED_AT_ONCE);
            } else if self.distance == 0 {
                cast_slice_mut::<_, u8>(&mut self.reached[self.goal * permutations.vectors..])[0] = 1;
                self.record_gain(self.goal, placements);
                self.distance = 1;
            } else if let Some(done) = self.transposed {
                if done >= self.marks.len() {
                    return Some(std::mem::take(&mut self.reached));
                }
                transpose_strip(&self.entries, &mut self.reached, permutations.vectors, done);
                self.transposed = Some(done + STRIP);
                budget.spend(TRANSPOSE_WORK * STRIP * permutations.vectors);
            } else if let Some(placement) = self.next_due() {
                self.visit(placement, placements, permutations, budget);
            } else if std::mem::take(&mut self.has_gained) {
                (self.distance, self.cursor) = (self.distance + 1, 0);
            } else {
                self.transposed = Some(0);
            }
        }
        None
    }

    fn next_due(&mut self) -> Option<usize> {
        let parity = usize::from(self.distance % 2);
        let placement = self.cursor
            + self.marks[self.cursor..].iter().position(|mark| mark.is_due[parity] & !mark.is_full)?;
        self.marks[placement].is_due[parity] = false;
        self.cursor = placement + 1;
        Some(placement)
    }

    #[inline(never)]
    fn visit(
        &mut self,
        placement: usize,
        placements: &Placements,
        permutations: &Permutations,
        budget: &mut Budget,
    ) {
        let Self { reached, entries, offered, marks, distance, .. } = self;
        let span =
            |placement: usize| placement * permutations.vectors..(placement + 1) * permutations.vectors;
        let (mut sources, mut count) = ([(0, 0); MOST_MOVES], 0);
        for (next, shift) in placements.moves_from(placement) {
            sources[count % MOST_MOVES] = (next, shift);
            count += usize::from(marks[next].gained == *distance);
        }
        let sources = &sources[..count];
        sources.iter().for_each(|&(next, _)| prefetch(&reached[span(next)]));
        prefetch(&reached[span(placement)]);
        let sets_entries = *distance & 2 != 0;
        if sets_entries {
            prefetch(&entries[span(placement)]);
        }

        for &(next, shift) in sources {
            let neighbour = &reached[span(next)];
            if shift == NO_SHIFT {
                offered.iter_mut().zip(neighbour).for_each(|(offered, &bits)| *offered |= bits);
            } else {
                for (offered, (vector, shuffle)) in offered.iter_mut().zip(permutations.vectors_after(shift))
                {
                    *offered |= shuffle.apply(neighbour[vector]);
                }
            }
            budget.spend(NEIGHBOUR_WORK[0] + NEIGHBOUR_WORK[1] * permutations.vectors);
        }

        if sets_entries {
            let fresh =
                offered.iter().zip(&reached[span(placement)]).map(|(&offered, &reached)| offered & !reached);
            entries[span(placement)].iter_mut().zip(fresh).for_each(|(entry, fresh)| *entry |= fresh);
        }
        let (mut gains, mut everywhere) = (NONE, !NONE);
        for (reached, offered) in reached[span(placement)].iter_mut().zip(offered) {
            let gain = std::mem::replace(offered, NONE) & !*reached;
            *reached |= gain;
            gains |= gain;
            everywhere &= *reached;
        }
        budget.spend(UPDATE_WORK[0] + UPDATE_WORK[1] * permutations.vectors);
        marks[placement].is_full = cast::<_, u128>(everywhere).count_ones() as usize == RENAMINGS;
        if gains != NONE {
            self.record_gain(placement, placements);
        }
    }

    fn record_gain(&mut self, placement: usize, placements: &Placements) {
        let next_distance = self.distance + 1;
        self.marks[placement].gained = next_distance;
        placements
            .moves_from(placement)
            .for_each(|(next, _)| self.marks[next].is_due[usize::from(next_distance % 2)] = true);
        self.has_gained = true;
    }
}

/// WebAssembly has no prefetch, but reading a byte of each cache line has all of them fetched at once.
#[inline(always)]
fn prefetch(vectors: &[u8x16]) {
    let lines = cast_slice::<_, u8>(vectors).chunks(64);
    std::hint::black_box(lines.fold(0, |sum, line| sum ^ line[0]));
}

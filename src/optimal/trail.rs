//! The moves that led to the boards on a search's stack, as a tree of parent links.

use std::ops::Range;

use super::automaton::Transition;
use crate::puzzle::{Direction, Shape};

/// How many marks may be added between two collections.
const COLLECTION_INTERVAL: usize = 8_192;

/// A board that the search has reached. Its parent has a lower index, and a start is its own parent.
#[derive(Clone, Copy)]
struct Mark {
    parent: u32,
    last_move: Transition,
}

#[derive(Default)]
pub(super) struct Trail {
    marks: Vec<Mark>,
    /// How many marks the last collection kept.
    kept: usize,
}

impl Trail {
    /// Returns the new mark's index.
    pub fn add_start(&mut self, start: Transition) -> u32 {
        self.add(std::iter::once((self.marks.len() as u32, start))).start
    }

    /// Adds a mark for each parent and move, and returns their indices.
    #[inline(always)]
    pub fn add(&mut self, moves: impl Iterator<Item = (u32, Transition)>) -> Range<u32> {
        let first = self.marks.len() as u32;
        self.marks.extend(moves.map(|(parent, last_move)| Mark { parent, last_move }));
        first..self.marks.len() as u32
    }

    /// The steps from the start to a mark.
    pub fn path_to(&self, mut index: u32, shape: Shape) -> Vec<Direction> {
        let mut path = Vec::with_capacity(128);
        while let Mark { parent, last_move } = self.marks[index as usize]
            && parent != index
        {
            let tiles = shape.distance(self.marks[parent as usize].last_move.blank(), last_move.blank());
            path.extend(std::iter::repeat_n(last_move.direction(), tiles));
            index = parent;
        }
        path.reverse();
        path
    }

    pub fn is_due_for_collection(&self) -> bool {
        self.marks.len() > self.kept + COLLECTION_INTERVAL
    }

    /// Forgets the dead ends: it keeps only the marks that lead to `wanted`, and renumbers those.
    #[inline(never)]
    pub fn collect(&mut self, wanted: &mut [u32]) {
        const DEAD: u32 = u32::MAX;
        let mut new_indices = vec![DEAD; self.marks.len()];
        for mut index in wanted.iter().map(|&index| index as usize) {
            while std::mem::replace(&mut new_indices[index], 0) == DEAD {
                index = self.marks[index].parent as usize;
            }
        }
        self.kept = 0;
        for index in 0..self.marks.len() {
            if new_indices[index] != DEAD {
                new_indices[index] = self.kept as u32;
                let mark = self.marks[index];
                self.marks[self.kept] = Mark { parent: new_indices[mark.parent as usize], ..mark };
                self.kept += 1;
            }
        }
        self.marks.truncate(self.kept);
        wanted.iter_mut().for_each(|index| *index = new_indices[*index as usize]);
    }
}

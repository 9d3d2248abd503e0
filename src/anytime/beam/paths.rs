//! A level of a beam on a large board, kept as paths and played out on one board.
//!
//! Copying a large board for every node would take most of a beam's time. But neighbours in a level
//! have a recent common ancestor, so a few moves back and a few forward turn one into the next.
//! Each path is stored as the length that it shares with the one before, and the rest (front coding).

use super::branching::Branching;
use super::large_score::Place;
use crate::memory::try_with_capacity;

/// One board, and the path that leads to it.
pub(super) struct Cursor {
    tiles: Vec<Place>,
    /// The places of the blank, from the start on.
    path: Vec<Place>,
    /// How much of the path `tiles` has followed. The rest waits until the tiles are needed.
    played: usize,
}

impl Cursor {
    pub fn new(tiles: Vec<Place>, blank: Place) -> Self {
        Self { tiles, path: vec![blank], played: 1 }
    }

    /// Moves the blank on to a neighbouring place.
    #[inline(always)]
    pub fn push(&mut self, blank: Place) {
        self.path.push(blank);
    }

    /// Takes moves back until the path has this length.
    #[inline(always)]
    pub fn truncate(&mut self, length: usize) {
        while self.played > length {
            self.played -= 1;
            self.slide(self.played);
        }
        self.path.truncate(length);
    }

    /// The board at the end of the path.
    #[inline(always)]
    pub fn tiles(&mut self) -> &mut [Place] {
        while self.played < self.path.len() {
            self.slide(self.played);
            self.played += 1;
        }
        &mut self.tiles
    }

    #[inline(always)]
    fn slide(&mut self, step: usize) {
        self.tiles.swap(self.path[step - 1].into(), self.path[step].into());
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// The length of the path, and how much of it is the same as the path before.
    length: u32,
    shared: u32,
    /// Where the rest begins in [`Paths::tails`].
    tail: u32,
}

/// The paths of one level, in the order of a depth-first walk.
pub(super) struct Paths {
    entries: Vec<Entry>,
    tails: Vec<Place>,
}

/// The moves to make room for, for each path. Tails mostly take four or five.
const TAIL_MOVES: usize = 16;

impl Paths {
    /// The room for the tail of each path. A multi-tile move slides a third of the longest run on average.
    fn tail_places(branching: Branching) -> usize {
        TAIL_MOVES * branching.longest_run().div_ceil(3)
    }

    pub fn bytes_each(branching: Branching) -> usize {
        size_of::<Entry>() + Self::tail_places(branching) * size_of::<Place>()
    }

    pub fn with_capacity(count: usize, branching: Branching) -> Option<Self> {
        let tails = try_with_capacity(count * Self::tail_places(branching))?;
        Some(Self { entries: try_with_capacity(count)?, tails })
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.tails.clear();
    }

    /// Adds the cursor's path, and plays it. The cursor's tiles must not have been asked for since the last.
    #[inline(always)]
    pub fn push(&mut self, cursor: &mut Cursor) {
        let (length, shared, tail) =
            (cursor.path.len() as u32, cursor.played as u32, self.tails.len() as u32);
        self.entries.push(Entry { length, shared, tail });
        while cursor.played < cursor.path.len() {
            self.tails.push(cursor.path[cursor.played]);
            cursor.slide(cursor.played);
            cursor.played += 1;
        }
    }

    /// Makes the first path start from the part that all share, so that it can follow any other.
    pub fn close(&mut self) {
        let Some((first, others)) = self.entries.split_first_mut() else { return };
        let trunk = others.iter().fold(first.length, |trunk, entry| trunk.min(entry.shared));
        first.tail += trunk - first.shared;
        first.shared = trunk;
    }

    pub fn length(&self, index: usize) -> usize {
        self.entries[index].length as usize
    }

    /// Puts the cursor on a path. Unless that is the first, the cursor must be on the one before, or a child of it.
    #[inline(always)]
    pub fn visit(&self, index: usize, cursor: &mut Cursor) {
        let Entry { length, shared, tail } = self.entries[index];
        cursor.truncate(shared as usize);
        for &blank in &self.tails[tail as usize..][..(length - shared) as usize] {
            cursor.push(blank);
        }
    }
}

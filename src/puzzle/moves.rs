//! A move and its direction.

/// The way a *tile* moves. The blank goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// In the order of their discriminants. Seeded shuffles depend on this order.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction whose discriminant is the low two bits of `bits`.
    pub(crate) fn from_bits(bits: usize) -> Self {
        Self::ALL[bits & 3]
    }

    /// The direction that undoes this one.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::from_bits(self as usize ^ 1)
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The direction as a lower-case word.
    pub fn as_str(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}

/// One tile sliding by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The tile that slides.
    pub tile: u16,
    /// Its cell before.
    pub from: u16,
    /// Its cell after: where the blank was.
    pub to: u16,
    /// The way the tile moves.
    pub direction: Direction,
}

impl Move {
    /// The move that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self { tile: self.tile, from: self.to, to: self.from, direction: self.direction.opposite() }
    }
}

/// One move of a metric: some tiles in a line, each sliding by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub direction: Direction,
    pub tiles: usize,
    /// Where the blank ends.
    pub end: usize,
}

impl Run {
    pub fn steps(self) -> impl Iterator<Item = Direction> {
        std::iter::repeat_n(self.direction, self.tiles)
    }
}

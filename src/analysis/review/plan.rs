//! Moves of a metric, and a solution that can be carried from one position of a game to the next.

use crate::puzzle::{Direction, Metric};

/// One move of a metric, in two bytes, since a game can have millions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    direction: Direction,
    tiles: u8,
}

impl Slide {
    /// What is best on a solved board.
    pub const NONE: Self = Self { direction: Direction::Up, tiles: 0 };

    /// The moves that a legal path makes.
    pub fn split(path: &[Direction], metric: Metric) -> Vec<Self> {
        let runs = path.chunk_by(|&a, &b| metric.joins(a, b));
        runs.map(|run| Self { direction: run[0], tiles: run.len() as u8 }).collect()
    }

    pub fn inverse(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }

    pub fn tiles(self) -> usize {
        self.tiles.into()
    }

    pub fn steps(self) -> impl Iterator<Item = Direction> {
        std::iter::repeat_n(self.direction, self.tiles())
    }
}

/// A solution that grows at its front, where moves that cancel or join do so.
#[derive(Clone)]
pub(super) struct Plan {
    metric: Metric,
    last_first: Vec<Slide>,
}

impl Plan {
    pub fn new(path: &[Direction], metric: Metric) -> Self {
        let mut plan = Self { metric, last_first: Vec::new() };
        plan.prepend(&Slide::split(path, metric));
        plan
    }

    pub fn len(&self) -> usize {
        self.last_first.len()
    }

    pub fn first(&self) -> Slide {
        self.last_first.last().copied().unwrap_or(Slide::NONE)
    }

    /// Makes this the solution of the board from which `slides` lead to the present one.
    pub fn prepend(&mut self, slides: &[Slide]) {
        for direction in slides.iter().rev().flat_map(|slide| slide.steps()) {
            match self.last_first.last_mut() {
                Some(first) if self.metric.joins(direction, first.direction) => first.tiles += 1,
                Some(first) if first.direction == direction.opposite() => {
                    first.tiles -= 1;
                    self.last_first.pop_if(|first| first.tiles == 0);
                }
                _ => self.last_first.push(Slide { direction, tiles: 1 }),
            }
        }
    }

    pub fn path(&self) -> Vec<Direction> {
        let mut path = Vec::new();
        self.last_first.iter().rev().for_each(|slide| path.extend(slide.steps()));
        path
    }
}

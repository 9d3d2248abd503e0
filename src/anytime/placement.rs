//! The shortest way to bring one or two tiles home, whatever happens to the others.
//!
//! Only the cells of those tiles and of the blank matter, so the states are few enough for a
//! breadth-first search. It runs backwards from the homes. The first state that it meets on the
//! real board is then the nearest, even where look-alike tiles offer many starts.

use super::assignment::Assignment;
use crate::puzzle::{Direction, Metric};

/// A cell of the area, counted from 1.
type Position = u8;
/// Stands for any cell outside the area, and for the second tile when there is only one.
const NOWHERE: Position = 0;
const UNREACHED: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct State {
    blank: Position,
    tiles: [Position; 2],
}

/// The distances of states from those in which the tiles are home.
struct Placements {
    metric: Metric,
    /// For each position of the blank and each [`Direction`], the position of the tile that slides.
    sources: Vec<[Position; 4]>,
    distances: Vec<u16>,
}

/// The shortest path within `area` that fills `homes`, which are one or two cells of it.
///
/// `accepts` is asked whether the tiles that stand in some cells may go to `homes`, in that order.
/// The area must be small, since the search takes time and memory cubic in its cells.
pub(super) fn shortest_placement(
    board: &Assignment,
    area: &[usize],
    homes: &[usize],
    mut accepts: impl FnMut(&[usize]) -> bool,
) -> Vec<Direction> {
    let position =
        |cell| area.iter().position(|&other| other == cell).map_or(NOWHERE, |at| at as Position + 1);
    let sources_of =
        |&cell| Direction::ALL.map(|direction| board.shape.source(cell, direction).map_or(NOWHERE, position));
    let mut placements = Placements {
        metric: board.metric,
        sources: std::iter::once([NOWHERE; 4]).chain(area.iter().map(sources_of)).collect(),
        distances: vec![UNREACHED; (area.len() + 1).pow(homes.len() as u32 + 1)],
    };

    let blank = position(board.blank);
    let goal = [0, 1].map(|index| homes.get(index).map_or(NOWHERE, |&home| position(home)));
    let start = placements.search(goal, |state| {
        let cells = || state.tiles.map(|tile| area[usize::from(tile).saturating_sub(1)]);
        state.blank == blank && accepts(&cells()[..homes.len()])
    });
    placements.path_from(start, board.clone())
}

impl Placements {
    fn index(&self, state: State) -> usize {
        let [first, second] = state.tiles.map(usize::from);
        (second * self.sources.len() + first) * self.sources.len() + usize::from(state.blank)
    }

    /// The state after one tile slides in `direction`, if one can.
    fn slide(&self, state: State, direction: Direction) -> Option<State> {
        let from = self.sources[usize::from(state.blank)][direction as usize];
        let tiles = state.tiles.map(|tile| if tile == from { state.blank } else { tile });
        (from != NOWHERE).then_some(State { blank: from, tiles })
    }

    /// Fills in distances outwards from `goal`, and returns the first state that `is_start`.
    fn search(&mut self, goal: [Position; 2], mut is_start: impl FnMut(State) -> bool) -> State {
        let blanks = (1..self.sources.len() as Position).filter(|blank| !goal.contains(blank));
        let mut level: Vec<_> = blanks.map(|blank| State { blank, tiles: goal }).collect();
        for &state in &level {
            let index = self.index(state);
            self.distances[index] = 0;
        }
        let (mut next_level, mut distance) = (Vec::new(), 0);
        loop {
            assert!(!level.is_empty(), "the tiles can be brought home within the area");
            if let Some(&start) = level.iter().find(|&&state| is_start(state)) {
                return start;
            }
            distance += 1;
            for state in level.drain(..) {
                self.expand(state, distance, &mut next_level);
            }
            std::mem::swap(&mut level, &mut next_level);
        }
    }

    /// Gives `distance` to the states one move from `state` that have none yet, and lists them.
    fn expand(&mut self, state: State, distance: u16, found: &mut Vec<State>) {
        for direction in Direction::ALL {
            let mut last = state;
            while let Some(next) = self.slide(last, direction) {
                let index = self.index(next);
                if self.distances[index] == UNREACHED {
                    self.distances[index] = distance;
                    found.push(next);
                }
                // An earlier state covers the rest of a run that passes through it.
                if self.metric == Metric::SingleTile || self.distances[index] < distance {
                    break;
                }
                last = next;
            }
        }
    }

    /// Walks downhill to a state at distance 0. Of equally good moves, it takes the one that is
    /// best for the other tiles, which shortens later stages.
    fn path_from(&self, mut state: State, mut board: Assignment) -> Vec<Direction> {
        let mut path = Vec::new();
        for distance in (0..self.distances[self.index(state)]).rev() {
            let run_downhill = |direction| {
                let run =
                    std::iter::successors(self.slide(state, direction), |&last| self.slide(last, direction));
                let mut ends = (1..).zip(run).take(self.metric.longest_run());
                let (tiles, end) = ends.find(|&(_, end)| self.distances[self.index(end)] == distance)?;
                Some((vec![direction; tiles], end))
            };
            let runs = Direction::ALL.into_iter().filter_map(run_downhill);
            let (run, end) =
                runs.min_by_key(|(run, _)| harm(&board, run)).expect("a state has a nearer neighbour");
            board.follow(&run);
            path.extend(run);
            state = end;
        }
        path
    }
}

/// What a straight run adds to the squared distances of tiles from their homes.
fn harm(board: &Assignment, run: &[Direction]) -> isize {
    let (mut to, mut change) = (board.blank, 0);
    for &direction in run {
        let from = board.shape.source(to, direction).expect("a move is legal");
        let cost = |cell| board.shape.distance(cell, board.home(from)).pow(2) as isize;
        change += cost(to) - cost(from);
        to = from;
    }
    change
}

//! Solving as people do, one edge line at a time. It cannot fail, and its time is proportional to
//! the length of its answer, which is three to four times the shortest.

use super::line::Line;
use super::route::Route;
use crate::puzzle::{Direction, Problem, Shape};
use crate::solver::budget::Budget;

/// A solution in the making.
pub(crate) struct Reduction {
    rest: Problem,
    route: Route,
}

impl Reduction {
    /// `problem` must be solvable, with both sides at least 2.
    pub fn new(problem: Problem) -> Self {
        Self { rest: problem, route: Route::default() }
    }

    /// Solves one more line, and returns the route after the last.
    pub fn step(&mut self, budget: &mut Budget) -> Option<Route> {
        let Some(line) = Line::next(&self.rest) else {
            self.route.extend(rotate_home(&self.rest));
            return Some(std::mem::take(&mut self.route));
        };
        self.rest = solve_line(self.rest.clone(), line, &mut self.route, budget);
        None
    }
}

/// The work for each move.
const MOVE_WORK: usize = 180;

/// About the work of solving a board of this shape in at most `most_moves`.
pub(crate) fn work(shape: Shape, most_moves: usize) -> u64 {
    let sweeps = shape.cells() * (shape.rows() + shape.cols());
    (MOVE_WORK * most_moves.min(sweeps * 3 / 2) + 10 * sweeps) as u64
}

/// Adds the moves that solve `line` to `route`, and returns the rest of the board.
pub(crate) fn solve_line(problem: Problem, line: Line, route: &mut Route, budget: &mut Budget) -> Problem {
    let cells = problem.shape.cells();
    let mut hand = Hand {
        fixed: vec![false; cells],
        queue: Vec::new(),
        came_by: vec![None; cells],
        problem,
        route,
        moves: 0,
    };
    let last = line.length() - 1;
    for index in 0..last {
        let home = line.cell(index, 0);
        hand.carry(home, home, |cell| cell == home);
        hand.fixed[home] = true;
    }
    // The last tile cannot enter without disturbing its neighbour, so the two go in together.
    let window: [usize; WINDOW] = std::array::from_fn(|index| line.cell(last - index % 2, index / 2));
    hand.carry(window[0], window[2], |cell| window.contains(&cell));
    hand.finish_pair(window);
    budget.spend(MOVE_WORK * hand.moves + 20 * cells);
    line.remove_from(&hand.problem)
}

/// The cells at the end of a line: two along it and three deep.
const WINDOW: usize = 6;

struct Hand<'a> {
    problem: Problem,
    route: &'a mut Route,
    /// Cells that the blank must keep out of.
    fixed: Vec<bool>,
    /// Scratch for detours, empty between them.
    queue: Vec<usize>,
    came_by: Vec<Option<u16>>,
    moves: usize,
}

impl Hand<'_> {
    fn find(&self, tile: usize) -> usize {
        self.problem.homes.iter().position(|&home| usize::from(home) == tile).unwrap_or_default()
    }

    fn take_from(&mut self, cell: usize) {
        if let Some(direction) = self.problem.shape.direction(cell, self.problem.blank) {
            self.problem.push(direction);
            self.route.push(direction);
            self.moves += 1;
        }
    }

    /// The free neighbours of `cell` that are nearer to `target`.
    fn steps(&self, cell: usize, target: usize) -> impl Iterator<Item = usize> {
        let shape = self.problem.shape;
        let neighbours = shape.sources(cell).map(|(_, next)| next);
        neighbours.filter(move |&next| {
            !self.fixed[next] && shape.distance(next, target) < shape.distance(cell, target)
        })
    }

    /// Moves `tile` towards `target` until it `has_arrived`.
    fn carry(&mut self, tile: usize, target: usize, has_arrived: impl Fn(usize) -> bool) {
        let shape = self.problem.shape;
        let mut cell = self.find(tile);
        while !has_arrived(cell) {
            // Taking the step nearer the blank makes the tile zigzag: three moves a cell, not five.
            let steps = self.steps(cell, target);
            let Some(next) = steps.min_by_key(|&next| shape.distance(next, self.problem.blank)) else {
                return;
            };
            self.fixed[cell] = true;
            self.lead_blank(next, &|cell| cell == next);
            self.fixed[cell] = false;
            self.take_from(cell);
            cell = next;
        }
    }

    /// Heads straight for `target` while that is far, then searches round whatever is in the way.
    fn lead_blank(&mut self, target: usize, has_arrived: &dyn Fn(usize) -> bool) {
        while self.problem.shape.distance(self.problem.blank, target) > 3 {
            let Some(next) = self.steps(self.problem.blank, target).next() else { break };
            self.take_from(next);
        }
        let start = self.problem.blank;
        let mut queue = std::mem::take(&mut self.queue);
        queue.push(start);
        let mut visited = 0;
        while let Some(&cell) = queue.get(visited).filter(|&&cell| !has_arrived(cell)) {
            visited += 1;
            for (_, next) in self.problem.shape.sources(cell) {
                if next != start && !self.fixed[next] && self.came_by[next].is_none() {
                    self.came_by[next] = Some(cell as u16);
                    queue.push(next);
                }
            }
        }
        if let Some(&end) = queue.get(visited) {
            self.follow_detour(end);
        }
        queue.drain(..).for_each(|cell| self.came_by[cell] = None);
        self.queue = queue;
    }

    fn follow_detour(&mut self, end: usize) {
        if let Some(before) = self.came_by[end] {
            self.follow_detour(before.into());
            self.take_from(end);
        }
    }

    /// Brings home the tiles of `window[0]` and `window[1]`, which are both inside the window, by
    /// a breadth-first search over the places of the two and the blank.
    fn finish_pair(&mut self, window: [usize; WINDOW]) {
        let pair = [self.find(window[0]), self.find(window[1])];
        if pair == window[..2] {
            return;
        }
        self.fixed[pair[0]] = true;
        self.lead_blank(window[WINDOW - 1], &|cell| window.contains(&cell));

        let mut queue = vec![(pair, self.problem.blank, 0)];
        let mut visited = 0;
        while let Some(&(pair, blank, _)) = queue.get(visited).filter(|(pair, ..)| *pair != window[..2]) {
            for (_, from) in self.problem.shape.sources(blank).filter(|(_, from)| window.contains(from)) {
                let moved = pair.map(|cell| if cell == from { blank } else { cell });
                if !queue.iter().any(|&(pair, blank, _)| (pair, blank) == (moved, from)) {
                    queue.push((moved, from, visited));
                }
            }
            visited += 1;
        }
        let backwards = std::iter::successors(Some(visited), |&index| (index > 0).then(|| queue[index].2));
        backwards.collect::<Vec<_>>().into_iter().rev().for_each(|index| self.take_from(queue[index].1));
    }
}

/// The twelve solvable 2×2 boards form one cycle; this goes the shorter way round it.
fn rotate_home(problem: &Problem) -> Vec<Direction> {
    let ways = problem.shape.sources(problem.blank).map(|(first, _)| {
        let (mut problem, mut path) = (problem.clone(), Vec::new());
        let mut vertical = first.is_vertical();
        while !problem.homes.is_sorted() && path.len() < 12 {
            let turn = problem.shape.sources(problem.blank).find(|(turn, _)| turn.is_vertical() == vertical);
            path.extend(turn.map(|(turn, _)| turn).inspect(|&turn| problem.push(turn)));
            vertical = !vertical;
        }
        path
    });
    ways.min_by_key(Vec::len).unwrap_or_default()
}

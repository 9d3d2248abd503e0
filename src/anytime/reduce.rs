//! Solving as people do, one edge line at a time. It cannot fail, and its time is proportional to
//! the length of its answer, which is three to four times the shortest.

use super::assignment::Assignment;
use super::line::Line;
use super::route::Route;
use crate::budget::Budget;
use crate::puzzle::{Direction, Problem, Shape};

const MOVE_WORK: usize = 180;
const LINE_WORK: usize = 5_000;
const CELL_WORK: usize = 20;
/// Further than this from its target, the blank heads straight for it.
const DETOUR_RANGE: usize = 3;
/// The cells at the end of a line: two along it and three deep.
const WINDOW: usize = 6;
/// The solvable 2×2 boards form one cycle of this length.
const CYCLE: usize = 12;

/// A first answer in the making.
pub(crate) struct Reduction {
    problem: Problem,
    /// What is left after `route`.
    rest: Assignment,
    route: Route,
}

impl Reduction {
    /// `problem` must be solvable.
    pub fn new(problem: Problem) -> Self {
        let rest = if problem.shape.is_line() {
            Assignment::new(&problem)
        } else {
            Assignment::solvable(&problem).cropped()
        };
        Self { problem, rest, route: Route::default() }
    }

    /// Solves one more line, and returns the route after the last.
    pub fn step(&mut self, budget: &mut Budget) -> Option<Route> {
        advance(&mut self.rest, &mut self.route, budget)
            .then(|| std::mem::take(&mut self.route).tidied(&self.problem, budget))
    }
}

/// About the work of solving a board of this shape in at most `most_moves` single-tile moves.
pub(super) fn work(shape: Shape, most_moves: usize) -> u64 {
    let sweeps = shape.cells() * (shape.rows() + shape.cols());
    (MOVE_WORK * most_moves.min(sweeps * 3 / 2) + CELL_WORK * sweeps) as u64
}

/// Solves one more line of `rest`. Returns true if nothing is left to do.
pub(super) fn advance(rest: &mut Assignment, route: &mut Route, budget: &mut Budget) -> bool {
    let Some(line) = Line::next(rest).filter(|_| !rest.is_solved()) else {
        budget.spend(LINE_WORK);
        route.extend(walk_home(rest));
        return true;
    };
    *rest = solve_line(rest.clone(), line, route, budget);
    false
}

/// Adds the moves that solve `line` to `route`, and returns the rest of the board.
pub(super) fn solve_line(
    board: Assignment,
    line: Line,
    route: &mut Route,
    budget: &mut Budget,
) -> Assignment {
    let cells = board.shape.cells();
    let mut solver = LineSolver {
        spare_homes: board.spare_homes(&|home| !line.contains(board.shape, home)),
        fixed: vec![false; cells],
        queue: Vec::new(),
        came_by: vec![None; cells],
        board,
        route,
        moves: 0,
    };
    let last = line.length() - 1;
    for home in line.cells().take(last) {
        solver.choose_tile(home);
        solver.carry(home, home, &|cell| cell == home);
        solver.fixed[home] = true;
    }
    // The last tile cannot enter without disturbing its neighbour, so the two go in together.
    let window: [usize; WINDOW] = std::array::from_fn(|index| line.cell(last - index % 2, index / 2));
    solver.choose_tile(window[0]);
    solver.carry(window[0], window[2], &|cell| window.contains(&cell));
    solver.finish_pair(window);
    let searches = if solver.spare_homes.is_some() { 8 * line.length() } else { line.length() / 2 };
    budget.spend(LINE_WORK + MOVE_WORK * solver.moves + (CELL_WORK + searches) * cells);
    line.remove_from(&solver.board)
}

struct LineSolver<'a> {
    board: Assignment,
    route: &'a mut Route,
    /// Two interchangeable homes outside the line, which make up for any trade inside it.
    spare_homes: Option<[usize; 2]>,
    /// Cells that the blank must keep out of.
    fixed: Vec<bool>,
    /// Scratch for detours, empty between them.
    queue: Vec<usize>,
    came_by: Vec<Option<u16>>,
    moves: usize,
}

impl LineSolver<'_> {
    /// Gives `home` to the nearest tile that may have it.
    fn choose_tile(&mut self, home: usize) {
        let Some([a, b]) = self.spare_homes else { return };
        let (owner, board) = (self.board.find(home), &mut self.board);
        let nearest = (0..board.shape.cells())
            .filter(|&cell| !self.fixed[cell] && board.class(board.home(cell)) == board.class(home))
            .min_by_key(|&cell| board.shape.distance(cell, home))
            .expect("the owner is not fixed");
        if nearest != owner {
            board.trade(nearest, owner);
            board.trade(board.find(a), board.find(b));
        }
    }

    fn take_from(&mut self, cell: usize) {
        let direction =
            self.board.shape.direction(cell, self.board.blank).expect("the cell adjoins the blank");
        self.board.slide_from(cell);
        self.route.push(direction);
        self.moves += 1;
    }

    /// The free neighbours of `cell` that are nearer to `target`.
    fn steps(&self, cell: usize, target: usize) -> impl Iterator<Item = usize> {
        let shape = self.board.shape;
        let neighbours = shape.sources(cell).map(|(_, next)| next);
        neighbours.filter(move |&next| {
            !self.fixed[next] && shape.distance(next, target) < shape.distance(cell, target)
        })
    }

    /// Moves `tile` towards `target` until it `has_arrived`.
    fn carry(&mut self, tile: usize, target: usize, has_arrived: &dyn Fn(usize) -> bool) {
        let shape = self.board.shape;
        let mut cell = self.board.find(tile);
        while !has_arrived(cell) {
            // Taking the step nearer the blank makes the tile zigzag: three moves a cell, not five.
            let steps = self.steps(cell, target);
            let next = steps
                .min_by_key(|&next| shape.distance(next, self.board.blank))
                .expect("only cells before the target are fixed");
            self.fixed[cell] = true;
            self.lead_blank(next, &|cell| cell == next);
            self.fixed[cell] = false;
            self.take_from(cell);
            cell = next;
        }
    }

    /// Heads straight for `target` while that is far, then searches round whatever is in the way.
    fn lead_blank(&mut self, target: usize, has_arrived: &dyn Fn(usize) -> bool) {
        while self.board.shape.distance(self.board.blank, target) > DETOUR_RANGE {
            let Some(next) = self.steps(self.board.blank, target).next() else { break };
            self.take_from(next);
        }
        let start = self.board.blank;
        let mut queue = std::mem::take(&mut self.queue);
        queue.push(start);
        let mut visited = 0;
        while let Some(&cell) = queue.get(visited).filter(|&&cell| !has_arrived(cell)) {
            visited += 1;
            for (_, next) in self.board.shape.sources(cell) {
                if next != start && !self.fixed[next] && self.came_by[next].is_none() {
                    self.came_by[next] = Some(cell as u16);
                    queue.push(next);
                }
            }
        }
        self.follow_detour(*queue.get(visited).expect("the blank is never shut in"));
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
        let pair = [self.board.find(window[0]), self.board.find(window[1])];
        if pair == window[..2] {
            return;
        }
        self.fixed[pair[0]] = true;
        self.lead_blank(window[WINDOW - 1], &|cell| window.contains(&cell));

        let mut queue = vec![(pair, self.board.blank, 0)];
        let mut visited = 0;
        while let Some(&(pair, blank, _)) = queue.get(visited).filter(|(pair, ..)| *pair != window[..2]) {
            for (_, from) in self.board.shape.sources(blank).filter(|(_, from)| window.contains(from)) {
                let moved = pair.map(|cell| if cell == from { blank } else { cell });
                if !queue.iter().any(|&(pair, blank, _)| (pair, blank) == (moved, from)) {
                    queue.push((moved, from, visited));
                }
            }
            visited += 1;
        }
        let backwards = std::iter::successors(Some(visited), |&index| (index > 0).then(|| queue[index].2));
        backwards
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .skip(1)
            .for_each(|index| self.take_from(queue[index].1));
    }
}

/// Solves a 2×2 board or a single line, where the blank's only choice is which way to set out.
fn walk_home(start: &Assignment) -> Vec<Direction> {
    if start.is_solved() {
        return Vec::new();
    }
    let ways = start.shape.sources(start.blank).filter_map(|(first, _)| {
        let (mut board, mut path) = (start.clone(), vec![first]);
        board.push(first);
        while !board.is_solved() {
            let back = path[path.len() - 1].opposite();
            let (direction, from) =
                board.shape.sources(board.blank).find(|&(direction, _)| direction != back)?;
            assert!(board.shape.is_line() || path.len() < CYCLE);
            board.slide_from(from);
            path.push(direction);
        }
        Some(path)
    });
    ways.min_by_key(Vec::len).expect("the board is solvable")
}

//! Solves one edge line as people do: a tile at a time, and the last two together.
//!
//! A tile can be placed quickly, by carrying it straight home, or in the fewest moves, by a search.

use super::assignment::Assignment;
use super::line::Line;
use super::placement::shortest_placement;
use super::route::Route;

/// At this distance from its target, a blank that headed straight for it could run into the tile in between.
const DETOUR_DISTANCE: usize = 3;

pub(super) struct LineSolver {
    board: Assignment,
    line: Line,
    /// The moves for the tiles being placed.
    route: Route,
    /// Two interchangeable homes outside the line. Trading them makes up for any trade inside it.
    spare_homes: Option<[usize; 2]>,
    /// Cells that the blank must keep out of.
    fixed: Vec<bool>,
    /// Scratch space for the blank's detours, empty between them.
    queue: Vec<usize>,
    came_from: Vec<Option<u16>>,
}

impl LineSolver {
    pub fn new(board: Assignment, line: Line) -> Self {
        let cells = board.shape.cells();
        Self {
            spare_homes: board.spare_homes(&|home| !line.contains(board.shape, home)),
            board,
            line,
            route: Route::default(),
            fixed: vec![false; cells],
            queue: Vec::new(),
            came_from: vec![None; cells],
        }
    }

    /// Whether placing a tile means looking over the whole board for the nearest of its look-alikes.
    pub fn chooses_tiles(&self) -> bool {
        self.spare_homes.is_some()
    }

    /// The smaller board that is left once the whole line is placed.
    pub fn into_rest(self) -> Assignment {
        self.line.remove_from(&self.board)
    }

    /// Fills `homes`, the next of [`Line::groups`], in the fewest moves. The board must be small.
    pub fn place_optimally(&mut self, homes: &[usize]) -> Route {
        let area: Vec<_> = (0..self.fixed.len()).filter(|&cell| !self.fixed[cell]).collect();
        let is_open = |home: usize| !self.fixed[home] && !homes.contains(&home);
        let mut chosen = None;
        let path = shortest_placement(&self.board, &area, homes, |cells| {
            chosen = self.board.with_homes(cells, homes, &is_open);
            chosen.is_some()
        });
        self.board = chosen.expect("the search ends with tiles that were accepted");
        self.board.follow(&path);
        homes.iter().for_each(|&home| self.fixed[home] = true);
        path.into_iter().collect()
    }

    /// Fills `homes`, the next of [`Line::groups`], in time proportional to the moves.
    pub fn place_quickly(&mut self, homes: &[usize]) -> Route {
        let first = homes[0];
        self.choose_tile(first);
        self.carry(first, first, &|cell| cell == first);
        self.fixed[first] = true;
        if let [_, last] = *homes {
            self.choose_tile(last);
            if self.board.home(last) != last {
                self.place_last([first, last]);
            }
        }
        std::mem::take(&mut self.route)
    }

    /// The last tile cannot enter without disturbing its neighbour. So it is brought into the two
    /// by three cells at the end of the line, where a search places both.
    fn place_last(&mut self, homes: [usize; 2]) {
        let last = self.line.length() - 1;
        let window: [usize; 6] = std::array::from_fn(|index| self.line.cell(last - index % 2, index / 2));
        let is_inside = |cell| window.contains(&cell);
        self.carry(homes[1], self.line.cell(last, 1), &is_inside);

        let cells = homes.map(|home| self.board.find(home));
        self.fixed[cells[1]] = true;
        self.lead_blank(self.line.cell(last - 1, 2), &is_inside);
        let path = shortest_placement(&self.board, &window, &homes, |found| found == cells);
        self.board.follow(&path);
        self.route.extend(path);
    }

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

    /// Slides the tile in `cell`, a neighbour of the blank.
    fn slide_from(&mut self, cell: usize) {
        let direction =
            self.board.shape.direction(cell, self.board.blank).expect("the cell adjoins the blank");
        self.board.slide_from(cell);
        self.route.push(direction);
    }

    /// The free neighbours of `cell` that are nearer to `target`.
    fn steps(&self, cell: usize, target: usize) -> impl Iterator<Item = usize> {
        let shape = self.board.shape;
        let neighbours = shape.sources(cell).map(|(_, next)| next);
        neighbours.filter(move |&next| {
            !self.fixed[next] && shape.distance(next, target) < shape.distance(cell, target)
        })
    }

    /// Moves the tile that belongs at `home` towards `target`, until it `has_arrived`.
    fn carry(&mut self, home: usize, target: usize, has_arrived: &dyn Fn(usize) -> bool) {
        let shape = self.board.shape;
        let mut cell = self.board.find(home);
        while !has_arrived(cell) {
            // Taking the step nearer the blank makes the tile zigzag: three moves a cell, not five.
            let steps = self.steps(cell, target);
            let next = steps
                .min_by_key(|&next| shape.distance(next, self.board.blank))
                .expect("only cells before the target are fixed");
            self.fixed[cell] = true;
            self.lead_blank(next, &|cell| cell == next);
            self.fixed[cell] = false;
            self.slide_from(cell);
            cell = next;
        }
    }

    /// Heads straight for `target` where that is safe, then searches round whatever is in the way.
    fn lead_blank(&mut self, target: usize, has_arrived: &dyn Fn(usize) -> bool) {
        while !has_arrived(self.board.blank)
            && self.board.shape.distance(self.board.blank, target) != DETOUR_DISTANCE
        {
            let Some(next) = self.steps(self.board.blank, target).next() else { break };
            self.slide_from(next);
        }
        let start = self.board.blank;
        let mut queue = std::mem::take(&mut self.queue);
        queue.push(start);
        let mut visited = 0;
        while let Some(&cell) = queue.get(visited).filter(|&&cell| !has_arrived(cell)) {
            visited += 1;
            for (_, next) in self.board.shape.sources(cell) {
                if next != start && !self.fixed[next] && self.came_from[next].is_none() {
                    self.came_from[next] = Some(cell as u16);
                    queue.push(next);
                }
            }
        }
        self.follow_detour(*queue.get(visited).expect("the blank is never shut in"));
        queue.drain(..).for_each(|cell| self.came_from[cell] = None);
        self.queue = queue;
    }

    fn follow_detour(&mut self, end: usize) {
        if let Some(before) = self.came_from[end] {
            self.follow_detour(before.into());
            self.slide_from(end);
        }
    }
}

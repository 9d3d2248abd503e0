//! Scores a layout of pieces by how their edges fit, and searches for good layouts.

use super::pieces::{Pieces, look_alikes};
use super::seams::affinities;
use crate::board::is_reachable;
use crate::hints::MAX_SIDE;
use crate::image::Plane;
use crate::ranking::{mean, quantile, ranked};

/// The beam's width times the number of cells.
const BEAM_WORK: usize = 40_000;
/// Seams err together, so the sum of their log-odds overstates the case by about this much.
pub const OVERCONFIDENCE: f32 = 1.5;
/// The log-odds against each home for the gap, where most games leave out the last piece.
const GAP_FIRST: f32 = 2.4;
const GAP_IN_OTHER_CORNER: f32 = 4.0;
const GAP_INSIDE: f32 = 5.5;
/// The most that its looks count against a cell being the blank, which may show a wall or a ghost of the picture.
const PATTERNED_BLANK: f32 = 7.0;
/// The log-odds against a game that deals an unsolvable board.
const UNSOLVABLE: f32 = 2.2;
/// How strongly detailed pieces are drawn to the middle columns, where a picture has its subject. It
/// tells where to cut a picture whose left and right sides fit each other, such as a tree under a sky.
const CENTRE_BIAS: f32 = 1.3;

/// A finished picture, or the start of one.
#[derive(Clone, Copy)]
pub struct Layout {
    /// For each home, the cell whose piece is there.
    pub cells: [u8; MAX_SIDE * MAX_SIDE],
    /// The cell that is taken to be the blank.
    pub blank: Option<u8>,
    used: u128,
    pub score: f32,
}

pub struct Jigsaw {
    pub rows: usize,
    pub cols: usize,
    affinities: [Plane<f32>; 2],
    blankness: Vec<f32>,
    /// For each cell, how much more detail its piece has than is usual.
    detail: Vec<f32>,
    /// For each cell, a number that it shares with those whose pieces look the same.
    pub looks: Vec<usize>,
    /// Whether some pieces look the same, so that any order can be solved.
    has_twins: bool,
}

impl Jigsaw {
    pub fn new(pieces: &Pieces) -> Self {
        let (blankness, detail) = (pieces.blankness(), pieces.detail());
        let (plainest, usual) = (quantile(&blankness, 1.0), mean(&detail));
        let looks = look_alikes(&pieces.thumbnails);
        Self {
            rows: pieces.grid.rows,
            cols: pieces.grid.cols,
            affinities: affinities(pieces),
            blankness: blankness.iter().map(|odds| (odds - plainest).max(-PATTERNED_BLANK)).collect(),
            detail: detail.iter().map(|detail| detail - usual).collect(),
            has_twins: (0..looks.len()).any(|cell| looks[cell] != cell),
            looks,
        }
    }

    pub fn count(&self) -> usize {
        self.rows * self.cols
    }

    /// The log-odds that this cell is the blank and this home the gap.
    fn gap_score(&self, cell: usize, home: usize) -> f32 {
        let rarity = match home {
            _ if home + 1 == self.count() => 0.0,
            0 => GAP_FIRST,
            _ if [self.cols - 1, self.count() - self.cols].contains(&home) => GAP_IN_OTHER_CORNER,
            _ => GAP_INSIDE,
        };
        // Margins are divided by the seams' overconfidence, which this does not share.
        self.blankness[cell] - rarity * OVERCONFIDENCE
    }

    fn scored(&self, mut layout: Layout) -> Layout {
        layout.score = 0.0;
        for (home, &cell) in layout.cells[..self.count()].iter().enumerate() {
            if Some(cell) == layout.blank {
                layout.score += self.gap_score(cell.into(), home);
                continue;
            }
            for (axis, has_neighbour, step) in
                [(0, home % self.cols > 0, 1), (1, home >= self.cols, self.cols)]
            {
                if has_neighbour && Some(layout.cells[home - step]) != layout.blank {
                    layout.score += self.affinities[axis].at(layout.cells[home - step].into(), cell.into());
                }
            }
            layout.score += CENTRE_BIAS * self.detail[usize::from(cell)] * self.centrality(home);
        }
        if !self.is_solvable(&layout) {
            layout.score -= UNSOLVABLE * OVERCONFIDENCE;
        }
        layout
    }

    /// From 0 in the outer columns to 1 in the middle.
    fn centrality(&self, home: usize) -> f32 {
        1.0 - (2.0 * (home % self.cols) as f32 / (self.cols - 1) as f32 - 1.0).powi(2)
    }

    fn is_solvable(&self, layout: &Layout) -> bool {
        let cells = &layout.cells[..self.count()];
        let gap = cells.iter().position(|&cell| Some(cell) == layout.blank).unwrap_or(0);
        self.has_twins || is_reachable(|home| cells[home].into(), cells.len(), gap, self.cols)
    }

    /// Fills the homes row by row, from the right and from the bottom where `reversed` says so.
    pub fn beam(&self, reversed: [bool; 2]) -> Vec<Layout> {
        let (count, cols) = (self.count(), self.cols);
        let affinity = |axis: usize, placed: usize, next: usize| match reversed[axis] {
            false => self.affinities[axis].at(placed, next),
            true => self.affinities[axis].at(next, placed),
        };
        // Each piece is charged the most that it could earn. Every whole layout pays the same, and
        // partial ones are not favoured for using the easy pieces first.
        let most = |axis, cell| {
            (0..count)
                .filter(|&other| other != cell)
                .map(|other| affinity(axis, other, cell))
                .fold(0.0, f32::max)
        };
        let charges: Vec<f32> = (0..count).map(|cell| most(0, cell) + most(1, cell)).collect();
        let gap_seam = mean(&charges) / 3.0;
        // Pieces that look the same are used in order.
        let twins = |cell: usize| {
            (0..cell)
                .filter(|&other| self.looks[other] == self.looks[cell])
                .fold(0u128, |set, other| set | 1 << other)
        };
        let twins: Vec<u128> = (0..count).map(twins).collect();
        let home_at = |step: usize| {
            let turn = |at: usize, axis: usize, size: usize| if reversed[axis] { size - 1 - at } else { at };
            turn(step / cols, 1, self.rows) * cols + turn(step % cols, 0, cols)
        };

        let mut layouts = vec![Layout { cells: [0; _], blank: None, used: 0, score: 0.0 }];
        for step in 0..count {
            let home = home_at(step);
            let beside =
                [(step % cols > 0).then(|| home_at(step - 1)), (step >= cols).then(|| home_at(step - cols))];
            let (mut moves, mut scores) = (Vec::new(), Vec::new());
            for (parent, layout) in (0u32..).zip(&layouts) {
                for cell in
                    (0..count).filter(|&cell| layout.used >> cell & 1 == 0 && twins[cell] & !layout.used == 0)
                {
                    let mut score = [0.0, self.gap_score(cell, home)];
                    for (axis, neighbour) in beside.into_iter().enumerate() {
                        if let Some(placed) = neighbour.map(|home| layout.cells[home]) {
                            score[0] += if Some(placed) == layout.blank {
                                gap_seam
                            } else {
                                affinity(axis, placed.into(), cell)
                            };
                            score[1] += gap_seam;
                        }
                    }
                    let allowed = [layout.blank.is_some() || step + 1 < count, layout.blank.is_none()];
                    for is_blank in
                        [false, true].into_iter().filter(|&is_blank| allowed[usize::from(is_blank)])
                    {
                        moves.push((parent, cell as u8, is_blank));
                        scores.push(layout.score + score[usize::from(is_blank)] - charges[cell]);
                    }
                }
            }
            let extend = |at: usize| {
                let (parent, cell, is_blank) = moves[at];
                let mut layout = layouts[parent as usize];
                layout.cells[home] = cell;
                Layout {
                    blank: layout.blank.or(is_blank.then_some(cell)),
                    used: layout.used | 1 << cell,
                    score: scores[at],
                    ..layout
                }
            };
            layouts = ranked(&scores, BEAM_WORK / count).into_iter().map(extend).collect();
        }
        layouts.into_iter().map(|layout| self.scored(layout)).collect()
    }

    /// Tries every other blank, every swap, and every cyclic shift of a block. `visit` may move the layout on.
    pub fn vary(&self, layout: &mut Layout, visit: &mut dyn FnMut(&mut Layout, Layout)) {
        let cols = self.cols;
        for last in 0..self.count() {
            visit(layout, self.scored(Layout { blank: Some(last as u8), ..*layout }));
            for first in 0..last {
                let mut swapped = *layout;
                swapped.cells.swap(first, last);
                visit(layout, self.scored(swapped));
                let Some(extra) = (last % cols).checked_sub(first % cols) else { continue };
                let (width, height) = (extra + 1, last / cols - first / cols + 1);
                for [right, down] in (1..width).map(|by| [by, 0]).chain((1..height).map(|by| [0, by])) {
                    let mut shifted = *layout;
                    for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
                        shifted.cells[first + (y + down) % height * cols + (x + right) % width] =
                            layout.cells[first + y * cols + x];
                    }
                    visit(layout, self.scored(shifted));
                }
            }
        }
    }
}

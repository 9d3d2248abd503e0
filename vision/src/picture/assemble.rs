//! Puts pieces together by their edges alone: a beam search from each corner, then local changes.

use super::pieces::{Pieces, look_alikes};
use super::seams::affinities;
use crate::image::Plane;
use crate::placement::{GAP_ELSEWHERE, Placement};
use crate::ranking::{best, mean, ranked};
use crate::read::MAX_SIDE;

/// The beam's width times the number of cells.
const BEAM_WORK: usize = 40_000;
/// Seams err together, so the sum of their log-odds overstates the case by about this much.
const OVERCONFIDENCE: f32 = 1.5;

/// A finished picture, or the start of one.
#[derive(Clone, Copy)]
struct Layout {
    /// For each home, the cell whose piece is there.
    cells: [u8; MAX_SIDE * MAX_SIDE],
    /// The cell that is taken to be the blank.
    blank: Option<u8>,
    used: u128,
    score: f32,
}

struct Jigsaw {
    rows: usize,
    cols: usize,
    affinities: [Plane<f32>; 2],
    blankness: Vec<f32>,
    looks: Vec<usize>,
}

impl Jigsaw {
    fn count(&self) -> usize {
        self.rows * self.cols
    }

    /// The log-odds that this cell is the blank and this home the gap.
    fn gap_score(&self, cell: usize, home: usize) -> f32 {
        let is_corner = [0, self.cols - 1, self.count() - self.cols].contains(&home);
        let rarity = if home + 1 == self.count() {
            0.0
        } else if is_corner {
            0.7
        } else {
            1.3
        };
        self.blankness[cell] - rarity * GAP_ELSEWHERE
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
        }
        layout
    }

    /// Fills the homes row by row, from the right and from the bottom where `reversed` says so.
    fn beam(&self, reversed: [bool; 2]) -> Vec<Layout> {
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
    fn vary(&self, layout: &mut Layout, visit: &mut dyn FnMut(&mut Layout, Layout)) {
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

/// The placement, and the mean log-odds of its seams.
pub(super) fn place(pieces: &Pieces) -> (Placement, f32) {
    let (rows, cols, count) = (pieces.grid.rows, pieces.grid.cols, pieces.grid.cells());
    let mut blankness = pieces.blankness();
    let plainest = blankness[ranked(&blankness, 1)[0]];
    blankness.iter_mut().for_each(|odds| *odds -= plainest);
    let jigsaw = Jigsaw {
        rows,
        cols,
        affinities: affinities(pieces),
        blankness,
        looks: look_alikes(&pieces.thumbnails),
    };

    let mut rivals = Vec::new();
    for corner in 0..4 {
        let layouts = jigsaw.beam([corner % 2 == 1, corner / 2 == 1]);
        let mut layout = best(&layouts, 1, |layout| layout.score)[0];
        for _ in 0..(200 / count).min(6) {
            let before = layout.score;
            jigsaw.vary(&mut layout, &mut |layout, other| {
                *layout = if other.score > layout.score { other } else { *layout }
            });
            if layout.score <= before {
                break;
            }
        }
        rivals.extend(layouts);
        rivals.push(layout);
    }
    let mut chosen = best(&rivals, 1, |layout| layout.score)[0];

    let mut margins = vec![f32::MAX; count];
    let mut compare = |chosen: &mut Layout, rival: Layout| {
        let look =
            |layout: &Layout, cell: u8| (Some(cell) != layout.blank).then(|| jigsaw.looks[usize::from(cell)]);
        for (&cell, &other) in chosen.cells.iter().zip(&rival.cells).take(count) {
            if look(chosen, cell) != look(&rival, other)
                || (Some(cell) == chosen.blank && chosen.blank != rival.blank)
            {
                let margin = &mut margins[usize::from(cell)];
                *margin = margin.min((chosen.score - rival.score) / OVERCONFIDENCE);
            }
        }
    };
    rivals.into_iter().for_each(|rival| compare(&mut chosen, rival));
    jigsaw.vary(&mut chosen, &mut compare);

    let mut homes = vec![0; count];
    (0..count).for_each(|home| homes[usize::from(chosen.cells[home])] = home);
    let looks = chosen.cells[..count].iter().map(|&cell| jigsaw.looks[usize::from(cell)]).collect();
    let blank = chosen.blank.expect("the last step takes a blank if none has").into();
    (Placement { homes, blank, margins, looks }, chosen.score / (2 * count - rows - cols - 2) as f32)
}

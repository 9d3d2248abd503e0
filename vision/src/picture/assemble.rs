//! Puts pieces together by their edges alone, and measures the doubt by the layouts that come close.

use super::jigsaw::{Jigsaw, Layout, OVERCONFIDENCE};
use super::pieces::Pieces;
use crate::placement::Placement;
use crate::ranking::{best, ranked};

/// A rival within this margin casts doubt on every piece that it moves, however many they are.
const CLOSE: f32 = 3.0;

/// Good layouts: those of a beam search from each corner, with the best of each improved by local changes.
fn search(jigsaw: &Jigsaw) -> Vec<Layout> {
    let mut found = Vec::new();
    for corner in 0..4 {
        let layouts = jigsaw.beam([corner % 2 == 1, corner / 2 == 1]);
        let mut layout = best(&layouts, 1, |layout| layout.score)[0];
        for _ in 0..(200 / jigsaw.count()).min(6) {
            let before = layout.score;
            jigsaw.vary(&mut layout, &mut |layout, other| {
                *layout = if other.score > layout.score { other } else { *layout }
            });
            if layout.score <= before {
                break;
            }
        }
        found.extend(layouts);
        found.push(layout);
    }
    found
}

/// What the rivals of the chosen layout leave in doubt.
struct Doubt<'a> {
    jigsaw: &'a Jigsaw,
    chosen: Layout,
    margins: Vec<f32>,
    blank_margins: Vec<f32>,
    /// The best rival that is not close, and moves most of the pieces, as by shifting whole columns.
    shifted: Option<Layout>,
}

impl Doubt<'_> {
    fn margin(&self, rival: &Layout) -> f32 {
        (self.chosen.score - rival.score) / OVERCONFIDENCE
    }

    /// Lowers the margin of the piece that is at a home.
    fn lower(&mut self, home: usize, margin: f32) {
        let cell = usize::from(self.chosen.cells[home]);
        self.margins[cell] = self.margins[cell].min(margin);
    }

    fn weigh(&mut self, rival: Layout) {
        let (Self { jigsaw, chosen, .. }, margin) = (&*self, self.margin(&rival));
        let look = |layout: &Layout, home: usize| {
            let cell = layout.cells[home];
            (Some(cell) != layout.blank).then(|| jigsaw.looks[usize::from(cell)])
        };
        let is_moved = |&home: &usize| {
            look(chosen, home) != look(&rival, home)
                || (look(chosen, home).is_none() && chosen.blank != rival.blank)
        };
        let moved: Vec<usize> = (0..jigsaw.count()).filter(is_moved).collect();
        if margin < CLOSE || 2 * moved.len() <= jigsaw.count() {
            moved.into_iter().for_each(|home| self.lower(home, margin));
        } else if self.shifted.is_none_or(|other| rival.score > other.score) {
            self.shifted = Some(rival);
        }
        if let Some(blank) = rival.blank.map(usize::from) {
            self.blank_margins[blank] = self.blank_margins[blank].min(margin);
        }
    }

    /// To rule out a shift, a person need check only the seams that it would break.
    fn mark_seams_of_shift(&mut self) {
        let Some(rival) = self.shifted else { return };
        let (cols, count, margin) = (self.jigsaw.cols, self.jigsaw.count(), self.margin(&rival));
        let seams = (0..count).flat_map(|home| {
            let across = (home % cols > 0).then(|| (home - 1, home));
            across.into_iter().chain((home >= cols).then(|| (home - cols, home)))
        });
        for (before, after) in seams.clone() {
            let pair = [before, after].map(|home| self.chosen.cells[home]);
            if !seams
                .clone()
                .any(|(a, b)| b - a == after - before && [rival.cells[a], rival.cells[b]] == pair)
            {
                self.lower(before, margin);
                self.lower(after, margin);
            }
        }
    }
}

/// The placement, and the mean log-odds of its seams.
pub(super) fn place(pieces: &Pieces) -> (Placement, f32) {
    let jigsaw = Jigsaw::new(pieces);
    let (count, layouts) = (jigsaw.count(), search(&jigsaw));
    let mut chosen = best(&layouts, 1, |layout| layout.score)[0];

    let unbounded = vec![f32::MAX; count];
    let mut doubt = Doubt {
        jigsaw: &jigsaw,
        chosen,
        margins: unbounded.clone(),
        blank_margins: unbounded,
        shifted: None,
    };
    layouts.into_iter().for_each(|rival| doubt.weigh(rival));
    jigsaw.vary(&mut chosen, &mut |_, rival| doubt.weigh(rival));
    doubt.mark_seams_of_shift();
    let Doubt { mut margins, blank_margins, .. } = doubt;
    // Without a close rival the layout is probably right, so only its weaker half is worth checking.
    for cell in ranked(&margins, count.div_ceil(2)) {
        if margins[cell] >= CLOSE {
            margins[cell] = f32::MAX;
        }
    }

    let mut homes = vec![0; count];
    (0..count).for_each(|home| homes[usize::from(chosen.cells[home])] = home);
    let looks = chosen.cells[..count].iter().map(|&cell| jigsaw.looks[usize::from(cell)]).collect();
    let blank = chosen.blank.expect("the last step takes a blank if none has").into();
    let seams = 2 * count - jigsaw.rows - jigsaw.cols - 2;
    (Placement { homes, blank, margins, blank_margins, looks }, chosen.score / seams as f32)
}

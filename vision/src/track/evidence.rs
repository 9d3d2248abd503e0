//! Decides which arrangement a frame shows. A few moves from the last one are tried first, and need
//! little evidence. Any other arrangement needs nearly every piece to be recognised.

use super::arrangement::Arrangement;
use crate::image::Plane;
use crate::placement::assign;
use crate::ranking::best;

/// A piece with these log-odds in a cell is recognised there.
const RECOGNISED: f32 = 0.35;
/// The support that a move must gain, so that of two equal explanations the shorter wins.
const MOVE_COST: f32 = 0.15;
/// The lead that an arrangement needs over any that looks different.
const LEAD: f32 = 0.4;
/// The support that an arrangement must gain to be believed though no few moves lead to it.
const JUMP_COST: f32 = 1.5;
/// How far to search for moves. One that continues a run of tiles counts 1, and any other counts 2.
const HORIZON: usize = 16;

/// What a frame says of each piece in each cell, at `(piece, cell)`.
pub struct Evidence {
    /// The log-odds that the cell shows the piece and not something unknown, or 0 if less.
    pub recognition: Plane<f32>,
    /// The same with weaker clues added, which may choose between arrangements but confirm none.
    pub support: Plane<f32>,
    /// For each two pieces, whether a frame as noisy as this cannot tell them apart.
    pub alike: Plane<bool>,
}

/// An arrangement that a frame may show.
#[derive(Clone)]
pub struct Explanation {
    pub arrangement: Arrangement,
    /// The cells that the blank went through to get there, if they are known.
    pub path: Option<Vec<usize>>,
    /// The total support for its pieces, less the cost of its moves.
    pub score: f32,
}

/// A depth-first search of short sequences of moves.
struct MoveSearch<'a> {
    evidence: &'a Evidence,
    arrangement: Arrangement,
    path: Vec<usize>,
    highest: f32,
    /// Every explanation that was within `LEAD` of the highest score when it was met.
    contenders: Vec<Explanation>,
}

impl MoveSearch<'_> {
    fn visit(&mut self, score: f32, horizon: usize, last_direction: Option<usize>) {
        if score > self.highest - LEAD {
            self.highest = self.highest.max(score);
            let (arrangement, path) = (self.arrangement.clone(), Some(self.path.clone()));
            self.contenders.push(Explanation { arrangement, path, score });
        }
        let blank = self.arrangement.blank;
        for (direction, cell) in self.arrangement.beside_blank().into_iter().enumerate() {
            let length = if last_direction == Some(direction) { 1 } else { 2 };
            let is_undo = last_direction == Some(direction ^ 1);
            let Some(cell) = cell.filter(|_| length <= horizon && !is_undo) else { continue };
            let gain = self.evidence.swap_gain(&self.arrangement, blank, cell);
            self.arrangement.swap(blank, cell);
            self.path.push(cell);
            self.visit(score + gain - MOVE_COST, horizon - length, Some(direction));
            self.path.pop();
            self.arrangement.swap(blank, cell);
        }
    }
}

impl Evidence {
    fn supports<'a>(&'a self, arrangement: &'a Arrangement) -> impl Iterator<Item = f32> + 'a {
        arrangement.pieces.iter().enumerate().map(|(cell, &piece)| self.support.at(piece, cell))
    }

    fn total(&self, arrangement: &Arrangement) -> f32 {
        self.supports(arrangement).sum()
    }

    fn swap_gain(&self, arrangement: &Arrangement, a: usize, b: usize) -> f32 {
        let (first, second) = (arrangement.pieces[a], arrangement.pieces[b]);
        self.support.at(first, b) + self.support.at(second, a)
            - self.support.at(first, a)
            - self.support.at(second, b)
    }

    /// The share of the tiles that are recognised where an arrangement has them, and as no other piece.
    pub fn confirmed(&self, arrangement: &Arrangement) -> f32 {
        let count = arrangement.pieces.len();
        let is_confirmed = |&(cell, &piece): &(usize, &usize)| {
            let odds = self.recognition.at(piece, cell);
            let is_best = (0..count).all(|other| self.recognition.at(other, cell) < odds + LEAD);
            cell != arrangement.blank && odds > RECOGNISED && is_best
        };
        arrangement.pieces.iter().enumerate().filter(is_confirmed).count() as f32 / (count - 1) as f32
    }

    /// The best explanation within a few moves, and whether it leads all that look different.
    fn by_moves(&self, last: &Arrangement) -> (Explanation, bool) {
        let score = self.total(last);
        let mut search = MoveSearch {
            evidence: self,
            arrangement: last.clone(),
            path: Vec::new(),
            highest: score,
            contenders: Vec::new(),
        };
        search.visit(score, HORIZON, None);
        let chosen = best(&search.contenders, 1, |contender| contender.score).remove(0);
        let is_rival = |other: &Explanation| {
            let mut pairs = other.arrangement.pieces.iter().zip(&chosen.arrangement.pieces);
            other.score > chosen.score - LEAD && pairs.any(|(&a, &b)| !self.alike.at(a, b))
        };
        let leads = !search.contenders.iter().any(is_rival);
        (chosen, leads)
    }

    /// The arrangement with the most support, whether or not the rules allow it.
    pub fn likeliest(&self, last: &Arrangement) -> Arrangement {
        /// Among pieces that look the same, this keeps each near to where it was.
        const STEP_COST: f32 = 0.005;
        let count = last.pieces.len();
        let costs = Plane::from_fn(count, count, |from, cell| {
            STEP_COST * last.distance(from, cell) as f32 - self.support.at(last.pieces[from], cell)
        });
        let sources = assign(&costs);
        let blank = sources.iter().position(|&from| from == last.blank).expect("every piece is assigned");
        Arrangement {
            cols: last.cols,
            pieces: sources.iter().map(|&from| last.pieces[from]).collect(),
            blank,
        }
    }

    /// Makes the likeliest arrangement reachable, and returns it if it is beyond doubt. The rules
    /// allow half of all arrangements, so they can settle one doubtful swap but not two.
    fn settle(&self, mut arrangement: Arrangement) -> Option<Arrangement> {
        let count = arrangement.pieces.len();
        let swaps = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
        let close: Vec<_> = swaps.filter(|&(a, b)| self.swap_gain(&arrangement, a, b) > -LEAD).collect();
        let is_visible = |&(a, b): &(usize, usize)| {
            [a, b].contains(&arrangement.blank)
                || !self.alike.at(arrangement.pieces[a], arrangement.pieces[b])
        };
        let flips: Vec<_> =
            close.iter().copied().filter(|&(a, b)| arrangement.swap_flips_parity(a, b)).collect();
        if close.iter().any(is_visible) && (close.len() > 1 || flips.is_empty()) {
            return None;
        }
        if !arrangement.is_reachable() {
            let (a, b) = best(&flips, 1, |&(a, b)| self.swap_gain(&arrangement, a, b)).pop()?;
            arrangement.swap(a, b);
        }
        Some(arrangement)
    }

    /// The support for the likeliest arrangement, if it has more tiles in view than a grid that is off by a
    /// whole row or column could have. The board is then here, whether or not it can be read.
    pub fn of_whole_board(&self, last: &Arrangement) -> Option<f32> {
        let (likeliest, count) = (self.likeliest(last), last.pieces.len());
        let unconfirmed = (1.0 - self.confirmed(&likeliest)) * (count - 1) as f32;
        ((unconfirmed.round() as usize) < last.cols.min(count / last.cols) - 1)
            .then(|| self.total(&likeliest))
    }

    /// What the frame shows, if that is clear. It is always reachable from `last`.
    pub fn explain(&self, last: &Arrangement) -> Option<Explanation> {
        let (nearby, leads) = self.by_moves(last);
        let likeliest = self.likeliest(last);
        if self.total(&likeliest) - JUMP_COST < nearby.score {
            return (leads && self.confirmed(&nearby.arrangement) > 0.6).then_some(nearby);
        }
        let arrangement = self.settle(likeliest).filter(|settled| self.confirmed(settled) > 0.8)?;
        Some(Explanation { score: self.total(&arrangement) - JUMP_COST, arrangement, path: None })
    }
}

//! Fits the weights for roaming a lightly shuffled board, by a structured perceptron.
//!
//! The beam should keep a good route: the scramble, reversed and polished.
//! A beam starts somewhere along it. At the level
//! where the beam drops the route's board, the weights change in favour of that board, and against
//! the rivals that score most like it. Rivals that score far better would only teach a flat score.

use super::settings::{change_pairs, parameters, setting};
use crate::anytime::assignment::Assignment;
use crate::anytime::beam::RoamingBeam;
use crate::anytime::beam::costs::Costs;
use crate::anytime::beam::pairs::{self, WEIGHT_NUMBERS, heading};
use crate::anytime::beam::weights::{Model, Roaming, Weights};
use crate::anytime::pass::WorkPlan;
use crate::anytime::polish::Polish;
use crate::anytime::route::Route;
use crate::anytime::samples::scrambled;
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::{Direction, Metric, Problem, Rng};

const BEAMS_PER_SCRAMBLE: usize = 30;
const MOST_LEVELS: usize = 80;
/// How many rivals count on each side of the good board's score.
const RIVALS: usize = 3;
const POLISH_WORK: u64 = 15_000_000;
/// How much of its past the mean square of a slope remembers. Steps are scaled by it, as in RMSProp.
const MEMORY: f32 = 0.998;
const LONGEST_STEP: f32 = 4.0;

/// A part of the score.
#[derive(Clone, Copy)]
enum Term {
    Blank { cell: usize },
    Tile { cell: usize, home: usize },
    Conflict { cell: usize, in_row: bool },
    Pair { number: usize },
}

/// The terms of `board` that involve a cell in which it differs from `other`.
fn terms(board: &Assignment, other: &Assignment) -> Vec<Term> {
    let shape = board.shape;
    let differs = |cell: usize| board.home(cell) != other.home(cell);
    let heading_in = |cell: usize| {
        let ((row, col), (home_row, home_col)) = (shape.row_col(cell), shape.row_col(board.home(cell)));
        let (down, right) = (home_row as isize - row as isize, home_col as isize - col as isize);
        usize::from(if cell == board.blank { pairs::BLANK } else { heading(down, right) })
    };
    let mut terms = vec![Term::Blank { cell: board.blank }];
    for cell in (0..shape.cells()).filter(|&cell| differs(cell)) {
        // A term of two cells that both differ is counted at the first.
        let counts = |next: usize| next > cell || !differs(next);
        for side in Direction::ALL {
            let next = shape.source(cell, side.opposite());
            let number =
                WEIGHT_NUMBERS[side as usize][heading_in(cell)][next.map_or(pairs::HOME.into(), heading_in)];
            terms.extend(
                number.filter(|_| next.is_none_or(counts)).map(|number| Term::Pair { number: number.into() }),
            );
        }
        if cell == board.blank {
            continue;
        }
        let (home, (row, col)) = (board.home(cell), shape.row_col(cell));
        terms.push(Term::Tile { cell, home });
        let in_line = |in_row| match in_row {
            true => (row * shape.cols()..(row + 1) * shape.cols()).step_by(1),
            false => (col..shape.cells()).step_by(shape.cols()),
        };
        for in_row in [false, true] {
            let belongs = |cell| {
                let (home_row, home_col) = shape.row_col(board.home(cell));
                cell != board.blank && if in_row { home_row == row } else { home_col == col }
            };
            let is_reversed = |next| (board.home(next) > home) != (next > cell);
            let conflicts = in_line(in_row)
                .filter(|&next| belongs(cell) && counts(next) && belongs(next) && is_reversed(next));
            terms.extend(conflicts.map(|_| Term::Conflict { cell, in_row }));
        }
    }
    terms
}

/// The terms that set a rival apart from the good board. The rival's count 1, and the good board's -1.
struct Difference(Vec<(Term, f32)>);

impl Difference {
    fn new(rival: &Assignment, good: &Assignment) -> Self {
        let signed = |terms: Vec<Term>, sign| terms.into_iter().map(move |term| (term, sign));
        Self(signed(terms(rival, good), 1.0).chain(signed(terms(good, rival), -1.0)).collect())
    }

    /// How much worse the rival scores than `good`.
    fn margin(&self, good: &Assignment, weights: &Weights) -> f32 {
        let costs = Costs::new(good, weights);
        let cost = |term| match term {
            Term::Blank { cell } => costs.blank(cell),
            Term::Tile { cell, home } => {
                let ((row, col), (home_row, home_col)) = (good.shape.row_col(cell), good.shape.row_col(home));
                let factor = costs.factors(home)[0] + costs.factors(cell)[1];
                factor * costs.distance(row.abs_diff(home_row), col.abs_diff(home_col))
            }
            Term::Conflict { cell, in_row } => costs.conflicts(cell)[usize::from(in_row)],
            Term::Pair { number } => weights.pairs[number],
        };
        self.0.iter().map(|&(term, sign)| sign * cost(term)).sum()
    }
}

/// A scrambled board, and a route that is close to its shortest.
fn example(seed: usize) -> (Assignment, Route) {
    let (puzzle, scramble) = scrambled(16, 16, [300, 600][seed % 2], seed);
    let (problem, mut memory) = (Problem::new(&puzzle), Memory::new(usize::MAX));
    let (mut polish, mut budget) = (Polish::new(&problem, &scramble.reversed(), 0), Budget::new(u64::MAX));
    loop {
        let plan = WorkPlan { planned: POLISH_WORK.saturating_sub(budget.spent()), left: u64::MAX };
        if let Some(route) = polish.step(&mut memory, &mut budget, plan, &mut 0) {
            return (Assignment::new(&problem), route);
        }
    }
}

/// Runs a beam until it drops `route`. Returns the board that it dropped, and that board's closest rivals.
fn first_mistake(
    start: &Assignment,
    route: &[Direction],
    roaming: &Roaming,
    width: usize,
) -> Option<(Assignment, Vec<Difference>)> {
    let mut beam = RoamingBeam::new(&mut Memory::new(usize::MAX), start, roaming, 2 * width)?;
    let mut good = start.clone();
    for (depth, &direction) in (1..=MOST_LEVELS).zip(route) {
        good.push(direction);
        while beam.depth() < depth {
            if beam.step(width, &mut Budget::new(1), &mut 0) {
                return None;
            }
        }
        let mut rivals = Vec::new();
        for (path, is_kept) in beam.candidates() {
            let blank =
                path.iter().try_fold(start.blank, |cell, &direction| start.shape.source(cell, direction));
            if blank == Some(good.blank) {
                let mut rival = start.clone();
                rival.follow(&path);
                let difference = Difference::new(&rival, &good);
                rivals.push((difference.margin(&good, &roaming.weights), is_kept, difference));
            }
        }
        // The good board counts as kept if one that is about as good, or worse, was.
        if !rivals.iter().any(|&(margin, is_kept, _)| is_kept && margin >= -1.0) {
            rivals.sort_by(|a, b| a.0.total_cmp(&b.0));
            let better = rivals.partition_point(|&(margin, ..)| margin < 0.0);
            let count = RIVALS.min(better).min(rivals.len() - better);
            let closest = rivals.drain(better - count..better + count).map(|(.., difference)| difference);
            return (count > 0).then(|| (good, closest.collect()));
        }
    }
    None
}

/// How the rivals' margins rise with each of the [`parameters`], and then with each pair's weight.
fn slopes(good: &Assignment, rivals: &[Difference], mut weights: Weights) -> Vec<f32> {
    let nudged = |mut weights: Weights, index: usize, sign: f32| {
        let (value, size) = parameters(&mut weights).swap_remove(index);
        *value += sign * size;
        rivals.iter().map(|rival| rival.margin(good, &weights)).sum::<f32>()
    };
    let count = parameters(&mut weights).len();
    let mut slopes: Vec<_> =
        (0..count).map(|index| nudged(weights, index, 0.3) - nudged(weights, index, -0.3)).collect();
    slopes.resize(count + weights.pairs.len(), 0.0);
    for &(term, sign) in rivals.iter().flat_map(|rival| &rival.0) {
        if let Term::Pair { number } = term {
            slopes[count + number] += sign;
        }
    }
    slopes
}

#[test]
#[ignore = "a program, not a check: it takes minutes"]
fn fit() {
    let (trials, width, rate) =
        (setting("FIT_TRIALS", 1000), setting("FIT_WIDTH", 200), setting("FIT_RATE", 0.05));
    let first: usize = setting("FIT_SEED", 1) * trials;
    let (mut roaming, mut rng) = (Model::new(Metric::SingleTile, 0).near_roaming, Rng::new("ranking"));
    let mut mean_squares = Vec::new();
    for trial in 0..trials {
        let (board, route) = example(first + trial);
        for _ in 0..BEAMS_PER_SCRAMBLE {
            let (before, after) = route.as_slice().split_at(rng.below(route.len()));
            let mut start = board.clone();
            start.follow(before);
            let Some((good, rivals)) = first_mistake(&start, after, &roaming, width) else { continue };

            let slopes = slopes(&good, &rivals, roaming.weights);
            mean_squares.resize(slopes.len(), 0.0);
            let mut steps = slopes.iter().zip(&mut mean_squares).map(|(slope, mean_square)| {
                *mean_square = MEMORY * *mean_square + (1.0 - MEMORY) * slope * slope;
                let step = (slope / (mean_square.sqrt() + 0.15)).clamp(-LONGEST_STEP, LONGEST_STEP);
                // Steps shrink to nothing, so that the noise averages out.
                step * rate * (1.0 - trial as f32 / trials as f32)
            });
            for ((value, size), step) in parameters(&mut roaming.weights).into_iter().zip(&mut steps) {
                *value += size * step / 2.0;
            }
            change_pairs(&mut roaming.weights, steps);
        }
    }
    println!("{:.2?}", roaming.weights);
}

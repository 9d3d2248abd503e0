//! Fits the weights of one beam to the lengths of solutions, by an evolution strategy.
//!
//! Each trial solves one fresh board twice, with a random change to the weights and with its opposite.
//! The weights then move towards the side that did better.

use super::settings::{change_pairs, parameters, setting};
use crate::anytime::assignment::Assignment;
use crate::anytime::beam::weights::Model;
use crate::anytime::pass::{Pass, WorkPlan};
use crate::anytime::progress::Progress;
use crate::anytime::samples::{random, scrambled};
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::{Metric, Problem, Puzzle, Rng};

/// One unlucky board must not outweigh the rest, so a difference counts as at most this many typical ones.
const CLIP: f32 = 2.0;
/// How much of its past the typical difference remembers at each trial.
const MEMORY: f32 = 0.98;
const PAIR_CHANGE: f32 = 0.5;
/// The kinds of board take turns.
const KINDS: usize = 4;

#[derive(Clone, Copy)]
enum Beam {
    Whole,
    FarRoaming,
    Peeling,
}

/// The model with one beam's numbers changed by `scale`, each in the direction that `trial` picks.
fn changed(mut model: Model, beam: Beam, trial: usize, scale: f32) -> Model {
    let mut rng = Rng::new(&format!("fit {trial}"));
    let mut change = |size: f32| [-scale, scale][rng.below(2)] * size;
    let (weights, others) = match beam {
        Beam::Whole => (&mut model.whole, vec![]),
        Beam::FarRoaming => (&mut model.far_roaming.weights, vec![(&mut model.far_roaming.handicap, 4.0)]),
        Beam::Peeling => (
            &mut model.peeling,
            vec![(&mut model.focus, 0.25), (&mut model.blank_pull, 0.7), (&mut model.tile_pull, 0.5)],
        ),
    };
    for (value, size) in parameters(weights).into_iter().chain(others) {
        *value += change(size);
    }
    change_pairs(weights, std::iter::repeat_with(|| change(PAIR_CHANGE)));
    model
}

/// A board whose length depends mostly on the beam being fitted.
fn sample(beam: Beam, trial: usize) -> Puzzle {
    match (beam, trial % KINDS) {
        (Beam::Whole, kind) => random([5, 5, 6, 7][kind], [5, 5, 6, 7][kind], trial),
        (Beam::Peeling, 3) => scrambled(14, 14, 1000, trial).0,
        (_, kind) => random([12, 15, 20, 13][kind], [12, 15, 20, 13][kind], trial),
    }
}

/// The cost of one pass with beams about `width` wide, for each step of Manhattan distance.
fn loss(puzzle: &Puzzle, model: Model, width: u64) -> f32 {
    /// What a beam that loses its way counts as.
    const FAILURE: f32 = 2.5;
    const ROUGH_NODE_WORK: u64 = 120;
    let start = Assignment::solvable(&Problem::new(puzzle));
    let manhattan = start.manhattan();
    let mut pass = Pass::new(start, model, 0, usize::MAX, 2 * manhattan);
    let mut memory = Memory::new(usize::MAX);
    loop {
        let plan = WorkPlan { planned: width * ROUGH_NODE_WORK * pass.levels_left() as u64, left: u64::MAX };
        match pass.step(&mut memory, &mut Budget::new(100_000), plan, &mut 0) {
            Progress::Running => {}
            Progress::Done(route) => return route.cost(puzzle.metric()) as f32 / manhattan as f32,
            Progress::Failed => return FAILURE,
        }
    }
}

#[test]
#[ignore = "a program, not a check: it takes minutes"]
fn fit() {
    let beam = match setting("FIT_BEAM", String::from("whole")).as_str() {
        "whole" => Beam::Whole,
        "roaming" => Beam::FarRoaming,
        "peeling" => Beam::Peeling,
        other => panic!("FIT_BEAM is {other}, but must be whole, roaming or peeling"),
    };
    let metric = if setting("FIT_MULTI_TILE", false) { Metric::MultiTile } else { Metric::SingleTile };
    let (trials, width, rate) =
        (setting("FIT_TRIALS", 5000), setting("FIT_WIDTH", 50), setting("FIT_RATE", 0.05));
    let first: usize = setting("FIT_SEED", 0) * trials;
    let (mut model, mut typical) = (Model::new(metric, 0), [0.1; KINDS]);
    for trial in first..first + trials {
        let puzzle = sample(beam, trial).with_metric(metric);
        let [up, down] = [1.0, -1.0].map(|scale| loss(&puzzle, changed(model, beam, trial, scale), width));
        let typical = &mut typical[trial % KINDS];
        *typical = MEMORY * *typical + (1.0 - MEMORY) * (up - down).abs();
        // Steps shrink to nothing, so that the noise averages out.
        let step = rate * (1.0 - (trial - first) as f32 / trials as f32);
        model = changed(model, beam, trial, step * ((down - up) / *typical).clamp(-CLIP, CLIP));
    }
    println!("{model:.2?}");
}

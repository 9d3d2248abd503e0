//! Fits `beam/weights.rs` to the lengths of solutions, by an evolution strategy.
//!
//! Each trial solves one fresh board twice, with a random change to the weights and with its opposite,
//! and the weights move towards the side that did better. It starts from today's weights, and prints
//! the new ones. See docs/beams.md for the command.

use super::Progress;
use super::assignment::Assignment;
use super::beam::RoamingBeam;
use super::beam::weights::{Model, Weights};
use super::pass::{Pace, Pass};
use super::samples::{random, scrambled};
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::{Metric, Problem, Puzzle, Rng};

/// One unlucky board must not outweigh the rest, so a difference counts as at most this many typical ones.
const CLIP: f32 = 2.0;
/// How much of its past the typical difference remembers at each trial.
const MEMORY: f32 = 0.98;

/// A number to fit, and the size of the changes to try.
type Knob<'a> = (&'a mut f32, f32);

fn score_knobs(weights: &mut Weights, has_cycles: bool) -> Vec<Knob<'_>> {
    let mut knobs = vec![
        (&mut weights.exponent, 0.04),
        (&mut weights.zigzag, 0.04),
        (&mut weights.remoteness, 0.1),
        (&mut weights.wall, 0.06),
        (&mut weights.standing, 0.05),
        (&mut weights.conflict, 0.5),
        (&mut weights.remote_conflict, 0.8),
        (&mut weights.blank_distance, 0.15),
    ];
    if has_cycles {
        knobs.extend([(&mut weights.even_cycle, 3.0), (&mut weights.swap, 3.0)]);
    }
    knobs.extend(weights.pairs.iter_mut().map(|pair| (pair, 0.5)));

    knobs
}

fn knobs<'a>(model: &'a mut Model, beam: &str) -> Vec<Knob<'a>> {
    let (weights, others) = match beam {
        "whole" => (&mut model.whole, vec![]),

        "roaming" => (&mut model.roaming, vec![(&mut model.handicap, 1.5), (&mut model.move_price, 0.5)]),
        "peeling" => (
            &mut model.peeling,
            vec![(&mut model.focus, 0.12), (&mut model.blank_pull, 0.4), (&mut model.tile_pull, 0.3)],
        ),
        _ => panic!("FIT_BEAM is {beam}, but must be whole, roaming or peeling"),
    };
    score_knobs(weights, beam != "whole").into_iter().chain(others).collect()
}

/// The kind of board that `beam` decides the length of.
fn sample(beam: &str, trial: usize) -> Puzzle {
    match (beam, trial % 4) {
        ("whole", turn) => random([5, 5, 6, 7][turn], [5, 5, 6, 7][turn], trial),
        ("roaming", turn @ 0..3) => scrambled(16, 16, [300, 600, 600][turn], trial),
        ("peeling", 0) => scrambled(14, 14, 1000, trial),
        ("peeling", 1) => random(13, 13, trial),
        _ => random(10, 10, trial),
    }
}

/// The cost of one pass with beams about `width` wide, for each step of Manhattan distance.
pub(super) fn loss(puzzle: &Puzzle, model: Model, width: u64) -> f32 {
    /// What a beam that loses its way counts as, and the work of a board, roughly.
    const FAILURE: f32 = 2.5;
    const BOARD_WORK: u64 = 200;
    let start = Assignment::solvable(&Problem::new(puzzle));
    let manhattan = start.manhattan();
    let mut pass = Pass::new(start, model, 0, usize::MAX, 2 * manhattan);
    let mut memory = Memory::new(usize::MAX);
    loop {
        let planned = width * BOARD_WORK * pass.levels_left() as u64;
        match pass.step(&mut memory, &mut Budget::new(100_000), Pace { planned, left: u64::MAX }, &mut 0) {
            Progress::Running => {}
            Progress::Done(route) => return route.cost(puzzle.metric()) as f32 / manhattan as f32,
            Progress::Failed => return FAILURE,
        }
    }
}

/// The moves of a roaming beam, plus what the rest is likely to take. That is far steadier than a whole pass.
pub(super) fn roaming_loss(puzzle: &Puzzle, model: Model, width: u64) -> f32 {
    const MOVES_PER_STEP: usize = 3;
    const MOVES_PER_EVEN_CYCLE: usize = 60;
    let mut board = Assignment::solvable(&Problem::new(puzzle));
    let manhattan = board.manhattan();
    let mut beam =
        RoamingBeam::new(&mut Memory::new(usize::MAX), &board, &model, 2 * width as usize).unwrap();
    assert!(beam.step(width as usize, &mut Budget::new(u64::MAX), &mut 0));
    let path = beam.best_path();
    path.iter().for_each(|&direction| board.push(direction));
    let is_even_cycle = |first: usize| {
        let cycle: Vec<_> =
            std::iter::successors(Some(first), |&cell| Some(board.home(cell)).filter(|&next| next != first))
                .collect();
        cycle.len() % 2 == 0 && cycle.iter().all(|&cell| cell >= first && cell != board.blank)
    };
    let even_cycles = (0..board.shape.cells()).filter(|&cell| is_even_cycle(cell)).count();
    let rest = MOVES_PER_STEP * board.manhattan() + MOVES_PER_EVEN_CYCLE * even_cycles;
    (puzzle.metric().cost(&path) + rest) as f32 / manhattan as f32
}

fn setting<T: std::str::FromStr>(name: &str, default: T) -> T {
    std::env::var(name).map_or(default, |text| text.parse().ok().expect(name))
}

#[test]
#[ignore = "a program, not a check: it takes minutes"]
fn fit() {
    let beam = setting("FIT_BEAM", String::from("whole"));
    let metric = if setting("FIT_MULTI_TILE", false) { Metric::MultiTile } else { Metric::SingleTile };
    let (trials, width, rate) =
        (setting("FIT_TRIALS", 5000), setting("FIT_WIDTH", 50), setting("FIT_RATE", 0.05));
    let first: usize = setting("FIT_SEED", 0) * trials;
    let (mut model, mut rng) = (Model::new(metric, 0), Rng::new(&format!("fit {first}")));
    let (mut typical, mut total) = ([0.1; 4], 0.0);
    for trial in 0..trials {
        let puzzle = sample(&beam, first + trial).with_metric(metric);
        let signs: Vec<f32> = knobs(&mut model, &beam).iter().map(|_| [-1.0, 1.0][rng.below(2)]).collect();
        let moved = |mut model: Model, by: f32| {
            for ((value, size), sign) in knobs(&mut model, &beam).into_iter().zip(&signs) {
                *value += by * sign * size;
            }
            model
        };
        let loss = if beam == "roaming" { roaming_loss } else { loss };
        let [up, down] = [1.0, -1.0].map(|by| loss(&puzzle, moved(model, by), width));
        let typical = &mut typical[trial % 4];
        *typical = MEMORY * *typical + (1.0 - MEMORY) * (up - down).abs();
        // Steps shrink to nothing, so that the noise averages out.
        let step = rate * (1.0 - trial as f32 / trials as f32);
        model = moved(model, step * ((down - up) / *typical).clamp(-CLIP, CLIP));

        total += (up + down) / 2.0;
        if (trial + 1) % (trials / 10) == 0 {
            println!(
                "{} trials: {:.3} × Manhattan",
                trial + 1,
                std::mem::take(&mut total) / (trials / 10) as f32
            );
        }
    }
    println!("{model:.2?}");
}

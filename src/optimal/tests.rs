use std::collections::HashSet;

use super::additive::{self, Layout};
use super::automaton::{Automaton, AutomatonId, Transition};
use super::engine::{Engine, Iteration, Outcome, Share};
use super::estimate::Estimated;
use super::ida::PlainIda;
use super::tier::Tier;
use super::{Exact, labelled, schedule};
use crate::budget::Budget;
use crate::classic::Distances;
use crate::memory::{Cached, Memory};
use crate::puzzle::{Direction, Metric, Problem, Rng, Shape};
use crate::solver::Solver;
use crate::solver::tests::{assert_solves, every_board, random_rules, solved, wander};

const METRICS: [Metric; 2] = [Metric::SingleTile, Metric::MultiTile];

fn unlimited() -> Budget {
    Budget::new(u64::MAX)
}

fn build(memory: &mut Memory, tier: &Tier) {
    let mut held = Vec::new();
    while !tier.build(memory, &mut held, &mut unlimited()).unwrap() {}
}

/// An estimate above the distance would skip the right bound, and so give a longer path.
fn distance_by(engine: &mut dyn Engine, problem: &Problem) -> usize {
    loop {
        engine.begin(&Iteration { bound: engine.next_bound(), ..Iteration::default() });
        if let Some(Outcome::Found(path)) = engine.step(&mut unlimited(), &mut 0) {
            assert_solves(problem, &path);
            return problem.cost(&path);
        }
    }
}

fn paths_by(engine: &mut dyn Engine, bound: usize, after: &[Direction]) -> Vec<Vec<Direction>> {
    engine.begin(&Iteration { bound, after: Some(after.to_vec()), ..Iteration::default() });
    std::iter::from_fn(|| match engine.step(&mut unlimited(), &mut 0) {
        Some(Outcome::Found(path)) => Some(path),
        _ => None,
    })
    .collect()
}

#[test]
fn additive_tables_equal_breadth_first_search_on_small_shapes() {
    // Every board for the usual goal, and a sample for each other cell of the blank.
    let cases = [
        (2, 3, "aa ab b", 8),
        (2, 4, "aa aa ab b, ab ab ab c", 10),
        (4, 2, "aa aa aa b", 12),
        (3, 3, "aaa aaa bb", 12),
        (3, 3, "baa aaa aa | aab aaa aa, abb acb ac", 7),
    ];
    for (case, (rows, cols, partitions, automaton_size)) in cases.into_iter().enumerate() {
        let (shape, mut memory) = (Shape::new(rows, cols).unwrap(), Memory::new(usize::MAX));
        for blank_home in 0..shape.cells() {
            let goal = solved(shape, blank_home);
            let distances = Distances::new(&goal);
            let tier = additive::tier(&goal, &Layout { partitions, automaton_size, speedup: 1 });
            build(&mut memory, &tier);
            let stride =
                if blank_home == shape.cells() - 1 && case < 4 { 1 } else { shape.cells().pow(3) / 8 };
            for problem in
                every_board(shape, blank_home).step_by(stride).filter(|problem| !problem.is_solved())
            {
                let mut engine = tier.engine(&mut memory, &problem, false).unwrap();
                assert_eq!(
                    distance_by(&mut *engine, &problem),
                    distances.path(&problem).len(),
                    "{problem:?}"
                );
            }
        }
    }
}

#[test]
fn every_engine_agrees_with_breadth_first_search_under_any_rules() {
    let mut rng = Rng::new("rules");
    for round in 0..150 {
        let (rows, cols) = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)][round % 6];
        let goal = random_rules(Shape::new(rows, cols).unwrap(), &mut rng);
        let mut memory = Memory::new(usize::MAX);
        let distances = Distances::new(&goal);
        let tier = labelled::tier(&goal, [20, 200, 10_000][rng.below(3)], 3, 1);
        build(&mut memory, &tier);
        for _ in 0..8 {
            let problem = wander(&goal, 1 + rng.below(26), &mut rng);
            if problem.is_solved() {
                continue;
            }
            let distance = problem.cost(&distances.path(&problem));
            let mut plain = PlainIda::new(&problem);
            assert_eq!(distance_by(&mut plain, &problem), distance, "{problem:?}");
            let mut engine = tier.engine(&mut memory, &problem, false).unwrap();
            assert_eq!(distance_by(&mut *engine, &problem), distance, "{problem:?}");

            // Both list the same paths in the same order, from any point on.
            let all = paths_by(&mut plain, distance, &[]);
            assert!(all.is_sorted_by(|a, b| a < b), "{problem:?}");
            let mut engine = tier.engine(&mut memory, &problem, true).unwrap();
            assert_eq!(paths_by(&mut *engine, distance, &[]), all, "{problem:?}");
            let from = rng.below(all.len());
            for engine in [&mut plain, &mut *engine] {
                assert_eq!(paths_by(engine, distance, &all[from]), all[from + 1..], "{problem:?}");
            }
        }
    }
}

fn assert_tiers_equal_the_search_without_tables(goal: &Problem, moves: usize, rng: &mut Rng) {
    let (mut memory, tiers) = (Memory::new(usize::MAX), schedule::tiers(goal));
    assert!(!tiers.is_empty(), "{goal:?}");
    for tier in tiers {
        build(&mut memory, &tier);
        for problem in (0..10).map(|_| wander(goal, moves, rng)).filter(|problem| !problem.is_solved()) {
            let mut engine = tier.engine(&mut memory, &problem, false).unwrap();
            let distance = distance_by(&mut PlainIda::new(&problem), &problem);
            assert_eq!(distance_by(&mut *engine, &problem), distance, "{problem:?}");
        }
    }
}

/// Each shape with tables, lying or standing.
fn shapes(cells: std::ops::RangeInclusive<usize>, rng: &mut Rng) -> Vec<Shape> {
    let sides = (2..=5).flat_map(|short| (short..=12).map(move |long| [short, long]));
    let turned = sides.filter(|[short, long]| cells.contains(&(short * long))).map(|mut sides| {
        rng.shuffle(&mut sides);
        Shape::new(sides[0], sides[1]).unwrap()
    });
    turned.collect()
}

fn assert_additive_tiers_are_exact(cells: std::ops::RangeInclusive<usize>) {
    let mut rng = Rng::new("tiers");
    for shape in shapes(cells, &mut rng) {
        assert_tiers_equal_the_search_without_tables(&solved(shape, rng.below(shape.cells())), 36, &mut rng);
    }
}

#[test]
fn every_additive_tier_equals_the_search_without_tables() {
    assert_additive_tiers_are_exact(10..=18);
}

#[test]
#[ignore = "one of the slow tests"]
fn every_additive_tier_of_the_largest_shapes_does_too() {
    assert_additive_tiers_are_exact(19..=25);
}

#[test]
fn every_tier_fits_in_the_default_memory() {
    let solver = Solver::new();
    for shape in shapes(10..=25, &mut Rng::new("memory")) {
        for (blank_home, metric) in (0..shape.cells()).flat_map(|cell| METRICS.map(|metric| (cell, metric))) {
            for (index, tier) in
                schedule::tiers(&Problem { metric, ..solved(shape, blank_home) }).iter().enumerate()
            {
                assert!(tier.fits(&solver.memory), "{shape} with its blank in {blank_home}, tier {index}");
            }
        }
    }
}

#[test]
fn every_labelled_tier_equals_the_search_without_tables() {
    let mut rng = Rng::new("labelled tiers");
    for shape in shapes(10..=15, &mut rng) {
        let goal = std::iter::repeat_with(|| random_rules(shape, &mut rng)).find(|goal| !goal.is_strict());
        assert_tiers_equal_the_search_without_tables(&goal.unwrap(), 18, &mut rng);
    }
}

#[test]
fn the_estimate_never_exceeds_the_distance_and_follows_moves() {
    let mut rng = Rng::new("estimate");
    for round in 0..40 {
        let (rows, cols) = [(3, 3), (2, 4), (4, 2), (2, 3)][round % 4];
        let shape = Shape::new(rows, cols).unwrap();
        let is_strict = round < 4;
        let goal =
            if is_strict { solved(shape, rng.below(shape.cells())) } else { random_rules(shape, &mut rng) };
        let distances = Distances::new(&goal);
        for Problem { homes, blank, .. } in
            every_board(shape, goal.blank).step_by(if is_strict { 1 } else { 37 })
        {
            let problem = Problem { homes, blank, ..goal.clone() };
            let (mut board, path) = (Estimated::new(&problem), distances.path(&problem));
            assert!(board.estimate(None) <= problem.cost(&path), "{problem:?}");
            assert_eq!(board.is_solved(), path.is_empty());
            if let Some(&direction) = path.first() {
                board.push(direction);
                let fresh = Estimated::new(&problem.after(&[direction]));
                assert_eq!(board.estimate(Some(direction)), fresh.estimate(Some(direction)), "{problem:?}");
            }
        }
    }
}

#[test]
fn the_least_of_the_shares_bounds_is_the_distance() {
    let mut rng = Rng::new("shares");
    let (mut warm, mut passed) = (Memory::new(usize::MAX), 0);
    for round in 0..30 {
        let shape = Shape::new(3, 4).unwrap();
        let goal = if round % 2 == 0 { solved(shape, 11) } else { random_rules(shape, &mut rng) };
        let problem = wander(&goal, 30, &mut rng);
        let finish = |share: Share, memory: &mut Memory, most: usize| {
            let mut exact = Exact::new(problem.clone(), 0);
            exact.restrict_to(share);
            while exact.lower_bound() <= most && exact.step(memory, &mut unlimited()).is_none() {}
            exact.lower_bound()
        };
        let distance = finish(Share::default(), &mut warm, usize::MAX);
        // One share has no room for tables, so that the engines differ.
        let bounds = [0, 1, 2].map(|index| {
            let mut none = Memory::new(0);
            finish(Share { index, count: 3 }, if index == 0 { &mut none } else { &mut warm }, distance)
        });
        assert_eq!(bounds.into_iter().min(), Some(distance), "{problem:?}");
        passed += bounds.iter().filter(|&&bound| bound > distance).count();
    }
    assert!(passed > 10, "shares leave paths to each other");
}

#[test]
fn symmetric_boards_keep_their_distance() {
    let shape = Shape::new(3, 3).unwrap();
    let mut count = 0;
    for blank_home in [8, 4, 1] {
        let distances = Distances::new(&solved(shape, blank_home));
        let is_symmetric =
            |problem: &Problem| super::symmetry::redundant_first_moves(problem).contains(&true);
        for problem in
            every_board(shape, blank_home).filter(is_symmetric).filter(|problem| !problem.is_solved())
        {
            let mut memory = Memory::new(usize::MAX);
            let tier = additive::tier(
                &problem,
                &Layout { partitions: "aaa abb bb", automaton_size: 10, speedup: 1 },
            );
            build(&mut memory, &tier);
            let mut engine = tier.engine(&mut memory, &problem, false).unwrap();
            let redundant_first_moves = super::symmetry::redundant_first_moves(&problem);
            engine.begin(&Iteration {
                bound: distances.path(&problem).len(),
                redundant_first_moves,
                ..Iteration::default()
            });
            assert!(matches!(engine.step(&mut unlimited(), &mut 0), Some(Outcome::Found(_))), "{problem:?}");
            count += 1;
        }
    }
    assert!(count > 100);
}

/// Move sequences in which no move undoes the one before.
fn count_walks(shape: Shape, blank: usize, before: usize, moves: usize) -> usize {
    let onwards = shape.sources(blank).filter(|&(_, from)| from != before);
    if moves == 0 { 1 } else { onwards.map(|(_, from)| count_walks(shape, from, blank, moves - 1)).sum() }
}

#[test]
fn pruning_reaches_every_board_as_soon_as_all_moves_do() {
    const DEPTH: usize = 13;
    let (shape, metric) = (Shape::new(4, 4).unwrap(), Metric::SingleTile);
    let automaton = AutomatonId { shape, metric, size: 16, keeps_ties: false }
        .cached(&mut Memory::new(usize::MAX))
        .unwrap();
    automaton.build(&mut unlimited());
    for blank in [0, 1, 5] {
        let start = solved(shape, blank);
        let mut seen = HashSet::from([start.homes.clone()]);
        let (mut all, mut pruned) = (vec![start.clone()], vec![(start, Automaton::starts(blank, metric)[0])]);
        for depth in 1..=DEPTH {
            all = (all.iter())
                .flat_map(|problem| {
                    shape.sources(problem.blank).map(|(direction, _)| problem.after(&[direction]))
                })
                .filter(|next| seen.insert(next.homes.clone()))
                .collect();
            let mut list = [Transition::default(); _];
            let mut next = Vec::new();
            for (problem, last) in &pruned {
                let count = automaton.get().list(&[*last], &mut list);
                next.extend(list[..count].iter().map(|&step| (problem.after(&[step.direction()]), step)));
            }
            pruned = next;
            let reached: HashSet<_> = pruned.iter().map(|(problem, _)| &problem.homes).collect();
            assert!(all.iter().all(|problem| reached.contains(&problem.homes)), "depth {depth}");
        }
        let unpruned = count_walks(shape, blank, usize::MAX, DEPTH);
        assert!(pruned.len() - all.len() < (unpruned - all.len()) / 2, "most duplicates are gone");
    }
}

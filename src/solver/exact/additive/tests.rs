use std::collections::HashSet;

use super::automaton::{Automaton, Exit};
use super::ladder::Rung;
use super::layouts::{Tier, tiers};
use crate::puzzle::{Dice, Problem, Shape};
use crate::solver::budget::Budget;
use crate::solver::exact::engine::{Engine, Iteration, Outcome};
use crate::solver::exact::ida::PlainIda;
use crate::solver::memory::Memory;
use crate::solver::small::bfs::Distances;
use crate::solver::tests::{assert_solves, every_board, solved, wander};

fn engine_distance(memory: &mut Memory, rung: &Rung, problem: &Problem) -> usize {
    for &id in &rung.tables {
        super::table::Table::cached(memory, id).unwrap().build(&mut Budget::new(u64::MAX));
    }
    let mut engine = rung.engine(memory, problem).unwrap();
    // An estimate above the distance would skip the right bound, and so give a longer path.
    let path = (engine.estimate()..).step_by(2).find_map(|bound| {
        match engine.step(bound, &mut Budget::new(u64::MAX), &mut 0) {
            Some(Outcome::Found(path)) => Some(path),
            _ => None,
        }
    });
    assert_solves(problem, path.as_ref().unwrap());
    path.unwrap().len()
}

#[test]
fn equals_breadth_first_search_on_small_shapes() {
    // Every board for the usual goal, and a sample for each other cell of the blank.
    let cases: [(usize, usize, &'static Tier); 5] = [
        (2, 3, &Tier { layouts: &["aa ab b"], automaton_size: 8 }),
        (2, 4, &Tier { layouts: &["aa aa ab b", "ab ab ab c"], automaton_size: 10 }),
        (4, 2, &Tier { layouts: &["aa aa aa b"], automaton_size: 12 }),
        (3, 3, &Tier { layouts: &["aaa aaa bb"], automaton_size: 12 }),
        (3, 3, &Tier { layouts: &["baa aaa aa"], automaton_size: 6 }),
    ];
    for (case, (rows, cols, tier)) in cases.into_iter().enumerate() {
        let shape = Shape::new(rows, cols).unwrap();
        let mut memory = Memory::new(usize::MAX);
        for blank_home in 0..shape.cells() {
            let distances = Distances::cached(&mut memory, &solved(shape, blank_home)).unwrap();
            let rung = Rung::new(tier, &solved(shape, blank_home));
            let stride =
                if blank_home == shape.cells() - 1 && case < 4 { 1 } else { shape.cells().pow(3) / 8 };
            for problem in every_board(shape, blank_home).step_by(stride) {
                assert_eq!(
                    engine_distance(&mut memory, &rung, &problem),
                    distances.path(&problem).len(),
                    "{problem:?}"
                );
            }
        }
    }
}

#[test]
fn every_tier_equals_the_search_without_tables() {
    let mut dice = Dice::new("tiers");
    for (rows, cols) in [(2, 5), (6, 2), (2, 7), (8, 2), (3, 4), (5, 3), (4, 4)] {
        let shape = Shape::new(rows, cols).unwrap();
        let mut memory = Memory::new(usize::MAX);
        for tier in tiers(shape) {
            let goal = solved(shape, dice.below(shape.cells()));
            let rung = Rung::new(tier, &goal);
            for view in &rung.views {
                let covered: u32 = view.iter().map(|group| u32::from(group.homes)).sum();
                assert_eq!(covered, (1 << shape.cells()) - 1 - (1 << goal.blank), "{shape}");
            }
            for _ in 0..10 {
                let problem = wander(&goal, 36, &mut dice);
                let mut plain = PlainIda::new(&problem);
                let distance = (plain.next_bound()..).step_by(2).find(|&bound| {
                    plain.begin(&Iteration { bound, ..Iteration::default() });
                    plain.step(&mut Budget::new(u64::MAX), &mut 0) != Some(Outcome::Exhausted)
                });
                assert_eq!(Some(engine_distance(&mut memory, &rung, &problem)), distance, "{problem:?}");
            }
        }
    }
}

/// Move sequences in which no move undoes the one before.
fn count_walks(shape: Shape, blank: usize, before: usize, moves: usize) -> usize {
    let onwards = shape.sources(blank).filter(|&(_, from)| from != before);
    if moves == 0 { 1 } else { onwards.map(|(_, from)| count_walks(shape, from, blank, moves - 1)).sum() }
}

#[test]
fn pruning_reaches_every_board_as_soon_as_all_moves_do() {
    const DEPTH: usize = 13;
    let shape = Shape::new(4, 4).unwrap();
    let automaton = Automaton::cached(&mut Memory::new(usize::MAX), shape, 16).unwrap();
    for blank in [0, 1, 5] {
        let start = solved(shape, blank);
        let mut seen = HashSet::from([start.homes.clone()]);
        let (mut all, mut pruned) = (vec![start.clone()], vec![(start, Exit::start(blank))]);
        for depth in 1..=DEPTH {
            let moved = |problem: &Problem, direction| {
                let mut next = problem.clone();
                next.push(direction);
                next
            };
            all = (all.iter())
                .flat_map(|problem| {
                    shape.sources(problem.blank).map(|(direction, _)| moved(problem, direction))
                })
                .filter(|next| seen.insert(next.homes.clone()))
                .collect();
            let mut exits = [Exit::default(); _];
            let mut next = Vec::new();
            for (problem, last) in &pruned {
                let count = automaton.list_exits([*last].into_iter(), &mut exits);
                let direction = |exit: &Exit| shape.direction(exit.from(), exit.to()).unwrap();
                next.extend(exits[..count].iter().map(|exit| (moved(problem, direction(exit)), *exit)));
            }
            pruned = next;
            let reached: HashSet<_> = pruned.iter().map(|(problem, _)| &problem.homes).collect();
            assert!(all.iter().all(|problem| reached.contains(&problem.homes)), "depth {depth}");
        }
        let unpruned = count_walks(shape, blank, usize::MAX, DEPTH);
        assert!(pruned.len() - all.len() < (unpruned - all.len()) / 2, "most duplicates are gone");
    }
}

//! Exports for understanding a solve: `explore` and `review`.

use wasm_bindgen::prelude::*;

use super::input::{self, JsRequest, Limits};
use super::{count, now, output, with_solver};
use crate::analysis::review::Reviewer;
use crate::error::Result;
use crate::solver::{Pace, STEP_WORK};
use crate::{Explorer, Heuristic, Order};

const ORDERS: [Order; 4] = [Order::BreadthFirst, Order::DepthFirst, Order::AStar, Order::Greedy];
const HEURISTICS: [Heuristic; 3] = [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::LinearConflict];

/// The goal's index and the count of cells, then for each visit its tiles, depth, parent, waiting
/// and estimate. What is absent is -1.
#[wasm_bindgen]
pub fn explore(
    request: &JsRequest,
    order: usize,
    heuristic: Option<usize>,
    stop_at_goal: bool,
) -> Result<Vec<i32>> {
    let mut explorer = Explorer::new(ORDERS[order]);
    if let Some(heuristic) = heuristic {
        explorer = explorer.with_heuristic(HEURISTICS[heuristic]);
    }
    if stop_at_goal {
        explorer = explorer.stop_at_goal();
    }
    let puzzle = request.read_puzzle()?;
    let found = explorer.explore(&puzzle)?;
    let mut numbers = vec![count(found.goal_index), puzzle.board().shape().cells() as i32];
    for visit in &found.visits {
        visit.tiles.iter().for_each(|&tile| numbers.push(tile.into()));
        let rest = [visit.depth as i32, count(visit.parent), visit.waiting as i32, count(visit.estimate)];
        numbers.extend_from_slice(&rest);
    }
    Ok(numbers)
}

/// A running `review`.
#[wasm_bindgen]
pub struct ReviewJob {
    review: Reviewer,
    pace: Pace,
}

#[wasm_bindgen]
impl ReviewJob {
    /// Undefined if the board is unsolvable.
    pub fn start(request: &JsRequest, moves: &[u16]) -> Result<Option<ReviewJob>> {
        let review = Reviewer::new(&request.read_puzzle()?, &input::moves(moves))?;
        Ok(review.map(|review| Self { review, pace: Pace::new(now) }))
    }

    /// Works for about `slice_ms` of the `left_ms` that this job can expect. Returns whether all is proven.
    pub fn advance(&mut self, slice_ms: f64, left_ms: f64, memory_limit_mb: Option<f64>) -> bool {
        let Self { review, pace } = self;
        with_solver(Limits::new(None, memory_limit_mb), |solver| {
            pace.run(slice_ms, left_ms, &mut |work_left| {
                (!review.is_complete()).then(|| review.step(solver, STEP_WORK, work_left))
            });
        });
        review.is_complete()
    }

    /// What is known so far; undefined before the first solution.
    #[wasm_bindgen(
        unchecked_return_type = "Omit<import('../js/worker/protocol.js').ReviewProgress, 'type' | 'isFinal'> | undefined"
    )]
    pub fn findings(&self) -> JsValue {
        let Some(findings) = self.review.findings() else { return JsValue::UNDEFINED };
        let path: Vec<u8> = findings.best.iter().map(|step| step.direction as u8).collect();
        let (mut positions, mut mistakes, mut better) = (Vec::new(), Vec::new(), Vec::new());
        for position in &findings.positions {
            positions
                .extend_from_slice(&[position.index, position.at_least, position.at_most].map(|n| n as u32));
        }
        for mistake in &findings.mistakes {
            mistakes
                .extend_from_slice(&[mistake.index, mistake.lost, mistake.better.len()].map(|n| n as u32));
            better.extend_from_slice(&output::moves(&mistake.better));
        }
        let object = output::new_record();
        object.set("path", path.into());
        object.set("length", findings.positions[0].at_most.into());
        object.set("lowerBound", findings.positions[0].at_least.into());
        object.set("nodes", (self.review.nodes() as f64).into());
        object.set("positions", positions.into());
        object.set("mistakes", mistakes.into());
        object.set("better", better.into());
        object.into()
    }
}

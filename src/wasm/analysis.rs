//! Exports that explain: `diagnose`, `explore` and `review`.

use js_sys::{Uint8Array, Uint16Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use super::engines::{MemoryLimit, now};
use super::request::JsRequest;
use super::values::{from_js, or_minus_one, pack_moves, to_js, unpack_moves};
use crate::analysis::review::Reviewer;
use crate::error::Result;
use crate::solver::{Pace, STEP_WORK};
use crate::{Explorer, Heuristic, Order, Visit};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct JsDiagnosis {
    solvable: bool,
    reason: String,
    swap: Option<[u16; 2]>,
    solvable_for: Vec<&'static str>,
}

/// Why the goal can or cannot be reached.
#[wasm_bindgen(unchecked_return_type = "Diagnosis")]
pub fn diagnose(request: JsRequest) -> Result<JsValue> {
    let found = request.read().puzzle()?.diagnose();
    let solvable_for = found.solvable_for.iter().map(|goal| goal.as_str()).collect();
    Ok(to_js(&JsDiagnosis { solvable: found.solvable, reason: found.reason, swap: found.swap, solvable_for }))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExploreOptions {
    order: Option<Order>,
    heuristic: Option<Heuristic>,
    stop_at_goal: Option<bool>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct JsExploration {
    visits: Vec<JsVisit>,
    goal_index: i32,
}

#[derive(Serialize)]
struct JsVisit {
    tiles: Vec<u16>,
    depth: usize,
    parent: i32,
    waiting: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<usize>,
}

/// Every board that a search visits, in order.
#[wasm_bindgen(unchecked_return_type = "Exploration")]
pub fn explore(
    request: JsRequest,
    #[wasm_bindgen(unchecked_param_type = "ExploreOptions")] options: JsValue,
) -> Result<JsValue> {
    let options: ExploreOptions = from_js(options);
    let mut explorer = Explorer::new(options.order.unwrap_or_default());
    if let Some(heuristic) = options.heuristic {
        explorer = explorer.with_heuristic(heuristic);
    }
    if options.stop_at_goal == Some(true) {
        explorer = explorer.stop_at_goal();
    }
    let found = explorer.explore(&request.read().puzzle()?)?;
    let visits = found.visits.into_iter().map(|Visit { tiles, depth, parent, waiting, estimate }| JsVisit {
        tiles,
        depth,
        parent: or_minus_one(parent),
        waiting,
        estimate,
    });
    Ok(to_js(&JsExploration { visits: visits.collect(), goal_index: or_minus_one(found.goal_index) }))
}

/// A review so far. It has a position for each move and is sent between threads many times a
/// second, so its lists are packed as the moves are. `js/worker/protocol.ts` gives their layout.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct JsFindings {
    #[serde(with = "preserve")]
    path: Uint8Array,
    length: usize,
    lower_bound: usize,
    nodes: f64,
    #[serde(with = "preserve")]
    positions: Uint32Array,
    #[serde(with = "preserve")]
    mistakes: Uint32Array,
    #[serde(with = "preserve")]
    better: Uint16Array,
}

fn pack_triples(triples: impl Iterator<Item = [usize; 3]>) -> Uint32Array {
    triples.flatten().map(|number| number as u32).collect::<Vec<_>>().as_slice().into()
}

/// A running `review`.
#[wasm_bindgen]
pub struct ReviewJob {
    review: Reviewer,
    pace: Pace,
    memory_limit: MemoryLimit,
}

#[wasm_bindgen]
impl ReviewJob {
    /// Undefined if the board is unsolvable.
    pub fn start(request: JsRequest, moves: &[u16]) -> Result<Option<ReviewJob>> {
        let request = request.read();
        let review = Reviewer::new(&request.puzzle()?, &unpack_moves(moves))?;
        Ok(review.map(|review| Self {
            review,
            pace: Pace::new(now),
            memory_limit: MemoryLimit::of(&request),
        }))
    }

    /// Works for about `slice_ms` of the `left_ms` that this job can expect. Returns whether all is proven.
    pub fn advance(&mut self, slice_ms: f64, left_ms: f64) -> bool {
        let Self { review, pace, memory_limit } = self;
        memory_limit.with_solver(|solver| {
            pace.run(slice_ms, left_ms, &mut |work_left| {
                (!review.is_complete()).then(|| review.step(solver, STEP_WORK, work_left))
            });
        });
        review.is_complete()
    }

    /// What is known so far; undefined before the first solution.
    #[wasm_bindgen(unchecked_return_type = "import('../js/worker/protocol.js').ReviewFindings | undefined")]
    pub fn findings(&self) -> JsValue {
        let Some(found) = self.review.findings() else { return JsValue::UNDEFINED };
        let path: Vec<u8> = found.best.iter().map(|step| step.direction as u8).collect();
        let better: Vec<u16> =
            found.mistakes.iter().flat_map(|mistake| pack_moves(&mistake.better)).collect();
        to_js(&JsFindings {
            path: path.as_slice().into(),
            length: found.positions[0].at_most,
            lower_bound: found.positions[0].at_least,
            nodes: self.review.nodes() as f64,
            positions: pack_triples(found.positions.iter().map(|at| [at.index, at.at_least, at.at_most])),
            mistakes: pack_triples(found.mistakes.iter().map(|at| [at.index, at.lost, at.better.len()])),
            better: better.as_slice().into(),
        })
    }
}

//! Long work in slices, for a worker or an event loop to drive.

use wasm_bindgen::prelude::*;

use super::engines::{MemoryLimit, now, proof_time_limit_ms, timer};
use super::request::{JsRequest, JsShufflePlan};
use super::values::{board_to_js, pack_moves, unpack_moves};
use crate::analysis::shuffle::Shuffler;
use crate::error::Result;
use crate::optimal::Share;
use crate::puzzle::Problem;
use crate::solver::{Cursor, Pace};
use crate::{Direction, ErrorCode, Search};

/// A running `search`.
#[wasm_bindgen]
pub struct SearchJob {
    search: Search,
    reported_length: Option<usize>,
    pace: Pace,
    memory_limit: MemoryLimit,
}

#[wasm_bindgen]
impl SearchJob {
    /// Undefined if the board is unsolvable.
    pub fn start(request: JsRequest, known: Option<Vec<u16>>) -> Result<Option<SearchJob>> {
        let request = request.read();
        let puzzle = request.puzzle()?;
        let search = match known {
            Some(known) => Some(Search::with_known(&puzzle, &unpack_moves(&known))?),
            None => Search::new(&puzzle),
        };
        Ok(search.map(|search| Self {
            search,
            reported_length: None,
            pace: Pace::new(now),
            memory_limit: MemoryLimit::of(&request),
        }))
    }

    /// Makes it one of `count` jobs for the same board. Its bound then speaks of its share alone.
    #[wasm_bindgen(js_name = restrictTo)]
    pub fn restrict_to(&mut self, index: u32, count: u32) {
        self.search.restrict_to(Share { index, count });
    }

    /// Works for about `slice_ms` of the `left_ms` that this job can expect, or until its first
    /// answer. Returns whether the answer is proven shortest.
    pub fn advance(&mut self, slice_ms: f64, left_ms: f64) -> bool {
        self.memory_limit.with_solver(|solver| {
            self.pace.search(&mut self.search, solver, slice_ms, left_ms);
        });
        self.search.is_optimal()
    }

    /// The best path as one direction a byte, if it has changed since the last call.
    #[wasm_bindgen(js_name = takeNewPath)]
    pub fn take_new_path(&mut self) -> Option<Vec<u8>> {
        let path = self.search.path().filter(|_| self.reported_length != self.search.length())?;
        self.reported_length = self.search.length();
        Some(pack_path(path))
    }

    /// The best path's length in the metric.
    pub fn length(&self) -> Option<usize> {
        self.search.length()
    }

    /// Proven: no solution is shorter.
    #[wasm_bindgen(js_name = lowerBound)]
    pub fn lower_bound(&self) -> usize {
        self.search.lower_bound()
    }

    /// How many boards have been looked at.
    pub fn nodes(&self) -> f64 {
        self.search.nodes() as f64
    }
}

/// The moves that a path from `takeNewPath` makes.
#[wasm_bindgen(js_name = movesAlong)]
pub fn moves_along(request: JsRequest, path: &[u8]) -> Result<Vec<u16>> {
    Ok(pack_moves(&request.read().board()?.moves_along(unpack_path(path))))
}

/// The shortest paths that follow `last`, or none at the end of the list. A 4 ends each path.
#[wasm_bindgen(js_name = nextPaths)]
pub fn next_paths(request: JsRequest, last: Option<Vec<u8>>) -> Result<Vec<u8>> {
    let request = request.read();
    let problem = Problem::new(&request.puzzle()?);
    let mut has_time = timer(proof_time_limit_ms(&problem, &request));
    let mut cursor = Cursor { problem, last: last.as_deref().map(unpack_path) };
    let mut bytes = Vec::new();
    for path in
        MemoryLimit::of(&request).with_solver(|solver| solver.next_paths(&mut cursor, &mut has_time))?
    {
        bytes.extend(pack_path(&path));
        bytes.push(Direction::ALL.len() as u8);
    }
    Ok(bytes)
}

/// A path crosses the boundary as one direction a byte.
fn pack_path(path: &[Direction]) -> Vec<u8> {
    path.iter().map(|&direction| direction as u8).collect()
}

fn unpack_path(bytes: &[u8]) -> Vec<Direction> {
    bytes.iter().map(|&bits| Direction::from_bits(bits.into())).collect()
}

/// A running `shuffle`.
#[wasm_bindgen]
pub struct ShuffleJob {
    shuffler: Shuffler,
    memory_limit: MemoryLimit,
}

#[wasm_bindgen]
impl ShuffleJob {
    /// It takes what `shuffle` takes.
    #[wasm_bindgen(constructor)]
    pub fn new(request: JsRequest, plan: JsShufflePlan) -> Result<ShuffleJob> {
        let (request, plan) = (request.read(), plan.read());
        let shuffler = Shuffler::new(&request.solved_puzzle()?, &plan.seed, plan.distance)?;
        Ok(Self { shuffler, memory_limit: MemoryLimit::of(&request) })
    }

    /// Works for about `slice_ms`, and returns the board once there is one. Fails after `left_ms`.
    #[wasm_bindgen(unchecked_return_type = "Board | undefined")]
    pub fn advance(&mut self, slice_ms: f64, left_ms: f64) -> Result<JsValue> {
        let mut has_time = timer(slice_ms.min(left_ms));
        match self.memory_limit.with_solver(|solver| self.shuffler.run(solver, &mut has_time)) {
            Err(error) if error.code() == ErrorCode::Limit && slice_ms < left_ms => Ok(JsValue::UNDEFINED),
            outcome => Ok(board_to_js(&outcome?)),
        }
    }
}

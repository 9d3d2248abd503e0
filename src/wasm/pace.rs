//! Turns milliseconds into the work that the clockless searches plan by.

use super::now;

/// How much of its past a rate of work remembers at each step, so that it spans some 30 ms.
const RATE_MEMORY: f64 = 0.985;

/// The rate at which one job has lately been working.
pub struct Pace {
    recent_work: f64,
    recent_ms: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { recent_work: 4e6, recent_ms: 8.0 }
    }
}

impl Pace {
    /// Takes steps for about `slice_ms` of the `left_ms` that the job can expect. A step is told
    /// the work that is left, and returns the work that it did, or `None` to end the slice.
    pub fn run(&mut self, slice_ms: f64, left_ms: f64, step: &mut dyn FnMut(u64) -> Option<u64>) {
        let started = now();
        let mut before = started;
        while let Some(work) =
            step(((left_ms - (before - started)) * self.recent_work / self.recent_ms) as u64)
        {
            let after = now();
            self.recent_work = self.recent_work * RATE_MEMORY + work as f64;
            self.recent_ms = self.recent_ms * RATE_MEMORY + (after - before);
            before = after;
            if after - started >= slice_ms {
                return;
            }
        }
    }
}

//! Where work meets the clock. The engines count work and never read a clock, so this turns a
//! time limit into the work that they may plan for.

use super::cache::{STEP_WORK, Solver};
use super::search::Search;

/// A unit of work is about a nanosecond.
const WORK_PER_MS: f64 = 1e6;
/// How much of its past the rate of work remembers at each step, so that it spans some 30 ms.
const RATE_MEMORY: f64 = 0.985;

/// Measures a stretch of work. Some hosts, such as Cloudflare Workers, stop the clock while code
/// runs, so work during which the clock did not move counts as time.
pub(crate) struct Stopwatch<Clock> {
    /// In milliseconds.
    clock: Clock,
    started: f64,
    last_reading: f64,
    /// The work since the clock last moved.
    unseen_work: u64,
}

impl<Clock: Fn() -> f64> Stopwatch<Clock> {
    pub fn start(clock: Clock) -> Self {
        let now = clock();
        Self { clock, started: now, last_reading: now, unseen_work: 0 }
    }

    /// The milliseconds since the start, given the work since the last reading.
    pub fn read_after(&mut self, work: u64) -> f64 {
        let now = (self.clock)();
        self.unseen_work = if now == self.last_reading { self.unseen_work + work } else { 0 };
        self.last_reading = now;
        now - self.started + self.unseen_work as f64 / WORK_PER_MS
    }
}

/// Runs one job in slices, and learns the rate at which this machine works.
pub(crate) struct Pace {
    clock: Box<dyn Fn() -> f64>,
    recent_work: f64,
    recent_ms: f64,
}

impl Pace {
    /// The rate starts as a cautious guess, which a few steps outweigh.
    pub fn new(clock: impl Fn() -> f64 + 'static) -> Self {
        Self { clock: Box::new(clock), recent_work: 4e6, recent_ms: 8.0 }
    }

    /// Takes steps for about `slice_ms` of the `left_ms` that the job can expect. A step is told
    /// the work that is left, and returns the work that it did, or `None` to end the slice.
    pub fn run(&mut self, slice_ms: f64, left_ms: f64, step: &mut dyn FnMut(u64) -> Option<u64>) {
        let (mut stopwatch, mut elapsed_ms) = (Stopwatch::start(&self.clock), 0.0);
        while let Some(work) = step(((left_ms - elapsed_ms) * self.recent_work / self.recent_ms) as u64) {
            let step_ms = (stopwatch.read_after(work) - elapsed_ms).max(0.0);
            self.recent_work = self.recent_work * RATE_MEMORY + work as f64;
            self.recent_ms = self.recent_ms * RATE_MEMORY + step_ms;
            elapsed_ms += step_ms;
            if elapsed_ms >= slice_ms {
                return;
            }
        }
    }

    /// Runs a search for a slice, which also ends at its first answer and at a proof.
    pub fn search(&mut self, search: &mut Search, solver: &mut Solver, slice_ms: f64, left_ms: f64) {
        let had_answer = search.path().is_some();
        self.run(slice_ms, left_ms, &mut |work_left| {
            let goes_on = !search.is_optimal() && search.path().is_some() == had_answer;
            goes_on.then(|| search.step(solver, STEP_WORK, work_left))
        });
    }
}

// That target has no clock of its own.
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
impl Solver {
    /// Searches until the answer is proven shortest or `time_limit` has passed, and in any case
    /// until there is an answer. `None` if the goal cannot be reached.
    ///
    /// ```
    /// use sliding_puzzle_wasm::{Goal, Puzzle, Shape, Solver};
    /// use std::time::Duration;
    ///
    /// let board = Goal::BlankLast.board(Shape::new(6, 6)?).shuffled("example")?;
    /// let puzzle = Puzzle::new(board, Goal::BlankLast);
    /// let mut solver = Solver::new();
    /// let worker = std::thread::spawn(move || solver.search(&puzzle, Duration::from_millis(100)));
    /// let search = worker.join().unwrap().expect("a shuffle is solvable");
    /// assert!(search.lower_bound() <= search.moves().unwrap().len());
    /// # Ok::<(), sliding_puzzle_wasm::Error>(())
    /// ```
    pub fn search(&mut self, puzzle: &crate::Puzzle, time_limit: std::time::Duration) -> Option<Search> {
        let started = std::time::Instant::now();
        let clock = move || started.elapsed().as_secs_f64() * 1e3;
        let (mut search, mut pace) = (Search::new(puzzle)?, Pace::new(clock));
        loop {
            let left_ms = time_limit.as_secs_f64() * 1e3 - clock();
            if search.is_optimal() || left_ms <= 0.0 && search.path().is_some() {
                return Some(search);
            }
            pace.search(&mut search, self, left_ms, left_ms);
        }
    }
}

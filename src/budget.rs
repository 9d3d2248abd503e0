//! Work in place of time. The core has no clock, so the same calls always give the same answers.

/// What asking a budget costs.
const QUESTION_WORK: u64 = 1;

/// Units of work that a step may still do. Engines price their work so that a unit is roughly a
/// nanosecond on a desktop processor; only the proportions between them matter.
#[derive(Debug)]
pub(crate) struct Budget {
    allowed: u64,
    spent: u64,
}

impl Budget {
    pub fn new(allowed: u64) -> Self {
        Self { allowed, spent: 0 }
    }

    /// A separate budget for at most `most` of what is left. The caller spends what it used.
    pub fn part(&self, most: u64) -> Self {
        Self::new(self.allowed.saturating_sub(self.spent).min(most))
    }

    pub fn spend(&mut self, work: usize) {
        self.spent += work as u64;
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Whether to go on. Asking is itself work, so a loop on this ends whatever its body does.
    pub fn remains(&mut self) -> bool {
        let remains = self.spent < self.allowed;
        self.spent += QUESTION_WORK;
        remains
    }
}

//! Solutions without a proof: a first answer at once, then shorter ones by beam search.

pub(super) mod beam;
mod line;
pub(super) mod reduce;
pub(super) mod route;

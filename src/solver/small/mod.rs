//! Boards so few that all can be listed: single lines, and up to nine cells, each in one `u32`.

pub(super) mod bfs;
#[cfg(all(target_arch = "wasm32", feature = "js-small", not(feature = "js")))]
pub(crate) mod classic;
pub(super) mod explore;
pub(super) mod heuristic;
pub(super) mod line;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(super) mod look_up;
pub(super) mod packed;

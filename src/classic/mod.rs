//! Boards so few that all can be listed: single lines, and up to nine cells, each in one `u32`.

pub(crate) mod bfs;
#[cfg(all(target_arch = "wasm32", feature = "js-small", not(feature = "js")))]
pub(crate) mod classic;
pub(crate) mod line;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) mod look_up;
pub(crate) mod packed;

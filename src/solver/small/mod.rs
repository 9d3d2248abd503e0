//! Boards of up to nine cells, each in one `u32`.

pub(super) mod bfs;
pub(super) mod explore;
#[cfg(target_arch = "wasm32")]
pub(super) mod look_up;
pub(super) mod packed;

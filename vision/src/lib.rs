//! Reads a sliding puzzle from a screenshot or a photo. `docs/vision.md` describes the method.

pub mod geometry;
pub mod image;
#[cfg(target_arch = "wasm32")]
mod wasm;

//! The exports. The facade has checked every argument.

use crate::image::Intake;
use wasm_bindgen::prelude::*;

/// An image on its way in.
#[wasm_bindgen]
pub struct Upload(Intake);

#[wasm_bindgen]
impl Upload {
    #[wasm_bindgen(constructor)]
    pub fn new(width: usize, height: usize) -> Self {
        Self(Intake::new(width, height))
    }

    /// Adds whole rows of RGBA.
    pub fn push(&mut self, rgba: &[u8]) {
        self.0.push(rgba);
    }
}

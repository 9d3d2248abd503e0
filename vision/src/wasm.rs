//! The exports. The facade has checked every argument.

use crate::geometry::Quad;
use crate::image::Intake;
use crate::{Hints, Kind};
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

/// A reading, in flat arrays.
#[wasm_bindgen(getter_with_clone)]
pub struct Found {
    #[wasm_bindgen(readonly, js_name = isPicture)]
    pub is_picture: bool,
    #[wasm_bindgen(readonly)]
    pub cols: usize,
    #[wasm_bindgen(readonly)]
    pub corners: Vec<f32>,
    #[wasm_bindgen(readonly)]
    pub tiles: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub goal: Vec<u8>,
    /// The groups, with a 0 between each two.
    #[wasm_bindgen(readonly)]
    pub alike: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub unsure: Vec<u8>,
}

fn quad(flat: &[f32]) -> Option<Quad> {
    flat.as_chunks().0.try_into().ok()
}

/// Corners that are not known are empty.
#[wasm_bindgen]
pub fn read(
    image: Upload,
    is_picture: Option<bool>,
    rows: Option<usize>,
    cols: Option<usize>,
    corners: &[f32],
    reference: Option<Upload>,
    reference_corners: &[f32],
) -> Option<Found> {
    let hints = Hints {
        kind: is_picture.map(|is_picture| if is_picture { Kind::Picture } else { Kind::Numbers }),
        rows,
        cols,
        corners: quad(corners),
        reference: reference.map(|upload| upload.0.finish()),
        reference_corners: quad(reference_corners),
    };
    let reading = crate::read(&image.0.finish(), &hints)?;
    Some(Found {
        is_picture: reading.kind == Kind::Picture,
        cols: reading.grid.cols,
        corners: reading.grid.corners.as_flattened().to_vec(),
        tiles: reading.tiles,
        goal: reading.goal,
        alike: reading.alike.join(&0),
        unsure: reading.unsure,
    })
}

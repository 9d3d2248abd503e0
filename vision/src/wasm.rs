//! The exports: the only Rust that knows JavaScript. `js/vision` has checked every argument.

use crate::geometry::{Grid, Quad};
use crate::image::{Image, Pixels};
use crate::{Board, Hints, Kind, track};
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// The types that the exports name in their TypeScript declarations.
#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Reading, TrackedFrame, Unreadable } from "../js/vision/types.js";
"#;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("JavaScript has checked the types")
}

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).expect("a record holds only plain data")
}

/// Pixels that stay in JavaScript's memory. Only the rows that are needed are copied, one at a time.
#[derive(Deserialize)]
struct JsPixels {
    width: usize,
    height: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    data: Uint8Array,
}

impl Pixels for JsPixels {
    fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    fn copy(&self, offset: usize, rgba: &mut [u8]) {
        self.data.subarray(offset as u32, (offset + rgba.len()) as u32).copy_to(rgba);
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ReadRequest {
    image: JsPixels,
    kind: Option<Kind>,
    rows: Option<usize>,
    cols: Option<usize>,
    corners: Option<Quad>,
    reference: Option<JsPixels>,
    reference_corners: Option<Quad>,
}

/// The puzzle in an image, or why there is none.
#[wasm_bindgen(unchecked_return_type = "Reading | Unreadable")]
pub fn read(request: JsValue) -> JsValue {
    let ReadRequest { image, kind, rows, cols, corners, reference, reference_corners } = from_js(request);
    let reference = reference.map(|pixels| Image::whole(&pixels));
    match crate::read(&image, &Hints { kind, rows, cols, corners, reference, reference_corners }) {
        Ok(reading) => to_js(&reading),
        Err(why) => to_js(&why),
    }
}

#[derive(Deserialize)]
struct TrackerStart {
    first: JsPixels,
    board: Board,
    corners: Quad,
}

/// Follows one puzzle through video.
#[wasm_bindgen]
pub struct Tracker(track::Tracker);

#[wasm_bindgen]
impl Tracker {
    #[wasm_bindgen(constructor)]
    pub fn new(start: JsValue) -> Self {
        let TrackerStart { first, board: Board { rows, cols, tiles }, corners } = from_js(start);
        Self(track::Tracker::new(&first, Grid { rows, cols, corners }, tiles))
    }

    #[wasm_bindgen(unchecked_return_type = "TrackedFrame")]
    pub fn read(&mut self, frame: JsValue) -> JsValue {
        to_js(&self.0.read(&from_js::<JsPixels>(frame)))
    }
}

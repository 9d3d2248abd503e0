//! The exports: the only Rust that knows JavaScript. `js/api` wraps them in the package's API.
//!
//! `/small` has the exports of [`solve`] and [`rules`]. The `js` feature adds the rest.

#[cfg_attr(not(feature = "js"), path = "no_engines.rs")]
mod engines;
mod request;
mod rules;
mod solve;
mod values;

#[cfg(feature = "js")]
mod analysis;
#[cfg(feature = "js")]
mod jobs;
#[cfg(feature = "js")]
mod stages;
#[cfg(feature = "js")]
mod text;

use wasm_bindgen::prelude::*;

/// The types that the exports name in their TypeScript declarations.
#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Board, Diagnosis, Exploration, ExploreOptions, Metric, Notation } from "../js/api/types.js";
import type { Request, ShufflePlan } from "../js/input/request.js";
"#;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

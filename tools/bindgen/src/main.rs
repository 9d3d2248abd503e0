//! Runs wasm-bindgen on a module. It builds far faster than the official command,
//! and `Cargo.lock` keeps its version equal to the library's.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, out_dir, name] = arguments.as_slice() else {
        bail!("usage: bindgen-runner MODULE.wasm OUT_DIR NAME");
    };
    let is_for_developers = std::env::var_os("KEEP_WASM_NAMES").is_some();
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        // The loader starts a fresh instance after an interrupted call.
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .remove_name_section(!is_for_developers)
        .generate(out_dir)
}

// The WebAssembly behind `/small`: the same crate, with fewer exports.

import { initSync, __wbg_reset_state as reset } from "../../build/small.js";
import { source } from "../../build/small-source.js";
import { createLoader } from "../wasm/loader.js";

export const { call } = createLoader(source, { initSync, reset });

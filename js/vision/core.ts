// The WebAssembly behind `/vision`.

import { initSync, __wbg_reset_state as reset } from "../../build/vision.js";
import { source } from "../../build/vision-source.js";
import { createLoader } from "../wasm/loader.js";

export const { load, call, hold } = createLoader(source, { initSync, reset });

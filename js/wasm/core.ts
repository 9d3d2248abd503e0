// The WebAssembly behind the package's root.

import { initSync, __wbg_reset_state as reset } from "../../build/core.js";
import { source } from "../../build/core-source.js";
import { createLoader } from "./loader.js";

export const { load, call, hold } = createLoader(source, { initSync, reset });

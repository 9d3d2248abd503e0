// The script of the solver's worker.

import { load } from "../wasm/core.js";
import { createScheduler } from "./scheduler.js";
import { serveInWorker } from "./service.js";

serveInWorker(load, createScheduler);

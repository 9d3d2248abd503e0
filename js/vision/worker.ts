// The script of the image reader's worker.

import { serveInWorker } from "../worker/service.js";
import { load } from "./core.js";
import { serve } from "./read.js";

serveInWorker(load, serve);

// The script of the worker that reads images and follows video.

import { serveInWorker } from "../worker/service.js";
import { load } from "./core.js";
import { serve } from "./service.js";

serveInWorker(load, serve);

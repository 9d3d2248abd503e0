import * as entries from "./entries.js";
import { trial } from "./trial.js";

trial(entries).then((result) => postMessage(result));

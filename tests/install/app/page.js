import * as entries from "./entries.js";
import { report } from "./report.js";
import { trial } from "./trial.js";

trial(entries).then(report);

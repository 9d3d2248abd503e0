import * as entries from "./entries.js";
import { trial } from "./trial.js";

trial(entries).then((result) => console.log(JSON.stringify(result)));

import * as entries from "./entries.js";
import { trial } from "./trial.js";

export default {
  async test() {
    console.log(JSON.stringify(await trial(entries)));
  },
};

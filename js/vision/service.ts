// The work behind `/vision`. It runs in a worker, or on the calling thread where none may start.

import { read, Tracker } from "../../build/vision.js";
import type { Held } from "../wasm/loader.js";
import type { Serve } from "../worker/service.js";
import { call, hold } from "./core.js";
import type { ReadRequest } from "./request.js";
import type { Corners, Pixels, Reading, TrackedFrame, TrackerStart, Unreadable } from "./types.js";

export type Command =
  | { type: "read-image"; request: ReadRequest }
  | { type: "start-tracking"; start: TrackerStart & { first: Pixels } }
  | { type: "read-frame"; frame: Pixels }
  | { type: "stop-tracking" };

/** To a tenth of a pixel, which hides the noise of single precision. */
function withRoundedCorners<T extends { corners: Corners }>(result: T): T {
  const corners = result.corners.map((point) => point.map((at) => Math.round(at * 10) / 10));
  return { ...result, corners };
}

/** Answers "read-image" with a reading or why there is none, and "read-frame" with what the frame shows. */
export const serve: Serve<Command, Reading | Unreadable | TrackedFrame> = (reply) => {
  let tracker: Held<Tracker> | undefined;
  return (command) => {
    switch (command.type) {
      case "read-image": {
        const reading = call(read, command.request);
        return reply("board" in reading ? withRoundedCorners(reading) : reading);
      }
      case "start-tracking":
        tracker = hold(call(() => new Tracker(command.start)));
        return;
      case "read-frame":
        return (
          tracker && reply(withRoundedCorners(tracker.use((held) => held.read(command.frame))))
        );
      case "stop-tracking":
        return tracker?.free();
    }
  };
};

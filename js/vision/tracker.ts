// Follows a puzzle through video, on a worker that lives as long as the tracker.

import type { Channel } from "../worker/channel.js";
import { openChannel } from "./channel.js";
import { checkImage, checkStart } from "./request.js";
import type { Command } from "./service.js";
import type { Pixels, TrackedFrame, TrackerStart } from "./types.js";

interface PendingRead {
  resolve(frame: TrackedFrame): void;
  reject(reason: unknown): void;
}

/** A copy, so that the caller may draw the next frame into the same buffer at once. */
function copyOf(given: unknown): Pixels {
  const image = checkImage(given);
  return { ...image, data: image.data.slice() };
}

/** Follows one puzzle from frame to frame. It learns what each piece looks like from the first. */
export class Tracker {
  readonly #channel: Channel<Command, TrackedFrame>;
  /** Oldest first, which is the order of the replies. */
  readonly #pending: PendingRead[] = [];
  /** Why it has stopped, once it has. */
  #stopped: Error | undefined;

  /** `start` says what `first` shows, and where. The tiles should be at rest and in full view. */
  constructor(first: Pixels, start: TrackerStart) {
    const image = copyOf(first);
    const { board, corners } = checkStart(start, image);
    this.#channel = openChannel({
      onReply: (frame: TrackedFrame) => {
        this.#pending.shift()?.resolve(frame);
        this.#channel.setBusy(this.#pending.length > 0);
      },
      onCrash: (cause) => this.#stop(new Error("The tracker stopped unexpectedly.", { cause })),
    });
    this.#channel.setBusy(false);
    this.#channel.send({ type: "start-tracking", start: { first: image, board, corners } });
  }

  /** Reads a frame of any size, from any time after the last. Reads answer in order. */
  async read(frame: Pixels): Promise<TrackedFrame> {
    if (this.#stopped) throw this.#stopped;
    const copy = copyOf(frame);
    return new Promise((resolve, reject) => {
      this.#pending.push({ resolve, reject });
      this.#channel.setBusy(true);
      this.#channel.send({ type: "read-frame", frame: copy }, [copy.data.buffer as ArrayBuffer]);
    });
  }

  /** Ends the worker. Reads that are under way, and later ones, reject with an `AbortError`. */
  dispose(): void {
    this.#stop(new DOMException("The tracker was disposed of.", "AbortError"));
  }

  #stop(reason: Error): void {
    this.#stopped ??= reason;
    // Closing frees a worker's memory, but not that of a tracker on this thread.
    this.#channel.send({ type: "stop-tracking" });
    this.#channel.close();
    for (const { reject } of this.#pending.splice(0)) reject(reason);
  }
}

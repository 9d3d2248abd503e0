// What the device can spare for a search. A phone ends a tab that takes too much, without a word.

import type { Device } from "../state/session.js";
import { hasMouse } from "./dom.js";

/**
 * `share` is of the device's memory, for all threads together. Only Chromium says how much that
 * is, so elsewhere `assumedGb` stands in. Half of a phone's cores are slow ones.
 */
const KINDS = {
  desktop: { threadMb: 384, share: 1 / 4, assumedGb: 8, spareCores: (all: number) => all - 1 },
  phone: { threadMb: 128, share: 1 / 8, assumedGb: 2, spareCores: (all: number) => all / 2 },
};

export function measureDevice(): Device {
  const { threadMb, share, assumedGb, spareCores } = KINDS[hasMouse() ? "desktop" : "phone"];
  const { deviceMemory = assumedGb, hardwareConcurrency = 1 } = navigator as Navigator & {
    deviceMemory?: number;
  };
  const spareMb = deviceMemory * 1024 * share;
  const memoryLimitMb = Math.min(threadMb, spareMb);
  // The page itself is nearly idle during a search, so of two cores both are used.
  const cores = hardwareConcurrency <= 2 ? hardwareConcurrency : spareCores(hardwareConcurrency);
  return { memoryLimitMb, threads: Math.floor(Math.min(cores, spareMb / memoryLimitMb)) };
}

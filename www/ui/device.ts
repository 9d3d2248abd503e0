// What the device can spare for a search. A phone ends a tab that takes too much, without a word.

import type { Device } from "../state/session.js";
import { hasMouse } from "./dom.js";

const MOST_MB = { desktop: 384, phone: 128 };
/** The share of the device's memory that all threads may take together. */
const MEMORY_SHARE = 1 / 8;
/** Only Chromium tells, so elsewhere a modest device is assumed. */
const ASSUMED_GB = { desktop: 8, phone: 2 };

export function measureDevice(): Device {
  const kind = hasMouse() ? "desktop" : "phone";
  const { deviceMemory = ASSUMED_GB[kind], hardwareConcurrency = 1 } = navigator as Navigator & {
    deviceMemory?: number;
  };
  const spareMb = deviceMemory * 1024 * MEMORY_SHARE;
  const memoryLimitMb = Math.min(MOST_MB[kind], spareMb);
  // One core is left for the page and everything else.
  const threads = Math.min(hardwareConcurrency - 1, Math.floor(spareMb / memoryLimitMb));
  return { memoryLimitMb, threads: Math.max(threads, 1) };
}

// Checks that memory levels off.

import assert from "node:assert/strict";
import { setImmediate as nextTask } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

export const brief = (megabytes) => megabytes.toFixed(1);

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

export function heapMb() {
  collectGarbage();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

/** Does `work` so many times. After the first tenth, neither kind of memory may grow. */
export async function assertLevel(t, wasmMb, times, work) {
  async function repeat(from, to) {
    for (let index = from; index < to; index++) {
      const pending = work(index);
      if (pending) await pending;
    }
    await nextTask();
    return [wasmMb(), heapMb()];
  }
  const [wasmBefore, heapBefore] = await repeat(0, times / 10);
  const [wasm, heap] = await repeat(times / 10, times);
  const growth = heap - heapBefore;
  t.diagnostic(`wasm ${brief(wasmBefore)} → ${brief(wasm)} MB; heap grew ${brief(growth)} MB`);
  assert.equal(wasm, wasmBefore);
  assert.ok(growth < 2, `the heap grew by ${growth} MB`);
}

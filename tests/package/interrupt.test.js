// A call that breaks off must not break the calls after it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { format, isSolvable, path, shuffle, solve } from "sliding-puzzle-wasm";
import { root } from "../../tools/lib/run.js";

const CLASSIC = [4, 1, 2, 5, 0, 3];
const ENDLESS = shuffle({ rows: 6, seed: 1 });
const FOR_EVER = { timeLimitMs: Infinity };

// Node loads this global on first use, and loses it for good if that is interrupted.
performance.now();

/** Stops `work` as Ctrl+C does, with no `catch` or `finally` run. */
function interrupt(work, timeout = 30) {
  assert.throws(() => runInNewContext("work()", { work }, { timeout }), {
    code: "ERR_SCRIPT_EXECUTION_TIMEOUT",
  });
}

function assertWorks() {
  assert.equal(solve(Int8Array.from(CLASSIC)), 5);
  assert.equal(path("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15").length, 3);
  assert.equal(format(CLASSIC), "4 1 2/5 0 3");
  assert.throws(() => solve([1, 1, 2, 0]), { code: "invalid-board" });
}

/** Runs a module in a new process, after `prelude` has changed its world. */
function runAlone(prelude, script) {
  const source = `${prelude}; const puzzle = await import("sliding-puzzle-wasm"); ${script}`;
  const args = ["--input-type=module", "--eval", source];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd: root });
  assert.equal(status, 0, String(stderr));
  return JSON.parse(stdout);
}

const endlessInt8 = Int8Array.from(ENDLESS.tiles);
for (const [name, work] of Object.entries({
  solve: () => solve(ENDLESS, FOR_EVER),
  "solve on an Int8Array": () => solve(endlessInt8),
  path: () => path(ENDLESS, FOR_EVER),
  shuffle: () => shuffle({ rows: 6, distance: 300, seed: 1, ...FOR_EVER }),
})) {
  test(`after an interrupted ${name}, every call works`, () => {
    interrupt(work);
    assertWorks();
  });
}

test("short calls can be interrupted anywhere, loading included", () => {
  for (let round = 0; round < 40; round++) {
    interrupt(
      () => {
        for (;;) isSolvable(format(ENDLESS));
      },
      1 + (round % 3),
    );
    if (round % 2) assertWorks();
  }
});

test("after the stack overflows at any depth of a call, every call works", () => {
  let overflows = 0;
  // Each frame on the way back up has a little more room than the one below it.
  const dive = () => {
    try {
      return dive();
    } catch {
      overflows++;
      return solve("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
    }
  };
  assertWorks();
  assert.equal(dive(), 3);
  assert.ok(overflows > 1);
  assertWorks();
});

test("an error from inside a call passes through, and the next call works", (t) => {
  const broken = new TypeError("no clock");
  let readings = 0;
  const clock = t.mock.method(performance, "now", () => {
    if (++readings > 3) throw broken;
    return 0;
  });
  assert.throws(() => solve(ENDLESS), broken);
  clock.mock.restore();
  assertWorks();
});

const COUNT_INSTANCES = `let instances = 0;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => (instances++, new Instance(...args)),
  })`;

test("a refusal keeps the instance, and so its tables", () => {
  const script = `for (const board of ["1 1/2 0", Int8Array.of(1, 1, 2, 0), ${JSON.stringify(ENDLESS)}])
      try { puzzle.solve(board, { timeLimitMs: 1 }); } catch {}
    console.log(JSON.stringify([puzzle.solve([${CLASSIC}]), instances]));`;
  assert.deepEqual(runAlone(COUNT_INSTANCES, script), [5, 1]);
});

test("with no worker, a running search fails cleanly and the next one works", () => {
  const prelude = `import vm from "node:vm"; process.getBuiltinModule = undefined`;
  const script = `const board = ${JSON.stringify(ENDLESS)};
    const work = () => puzzle.solve(board, { timeLimitMs: Infinity });
    let started;
    const running = puzzle.search(board, { timeLimitMs: Infinity, onProgress: () => started() });
    await new Promise((resolve) => { started = resolve; });
    try { vm.runInNewContext("work()", { work }, { timeout: 30 }); } catch {}
    puzzle.solve([${CLASSIC}]);
    const reason = await running.catch((error) => (error.cause ?? error).message);
    const next = await puzzle.search("8 6 7/2 5 4/3 0 1", { timeLimitMs: Infinity });
    console.log(JSON.stringify([reason, next.length]));`;
  const [reason, length] = runAlone(prelude, script);
  assert.match(reason, /interrupted/);
  assert.equal(length, 31);
});

for (const step of ["Module", "Instance"]) {
  test(`a host that refuses WebAssembly.${step} gets one line, and may relent`, () => {
    const prelude = `const real = WebAssembly.${step};
      WebAssembly.${step} = function () { throw new RangeError("refused"); }`;
    const script = `let error;
      try { puzzle.solve([${CLASSIC}]); } catch (thrown) { error = thrown; }
      WebAssembly.${step} = real;
      console.log(JSON.stringify([error.message, error.cause.message, puzzle.solve([${CLASSIC}])]));`;
    const [message, ...rest] = runAlone(prelude, script);
    assert.match(message, /^sliding-puzzle-wasm could not load\..*'wasm-unsafe-eval'.*$/);
    assert.deepEqual(rest, ["refused", 5]);
  });
}

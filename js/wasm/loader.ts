// Loads a WebAssembly module on first use, and replaces its instance after a call that broke off.

import { PuzzleError } from "../api/error.js";
import { fromCore } from "../input/refusal.js";
import { inflate } from "./inflate.js";

/** The part of wasm-bindgen's output that makes instances. */
interface Bindings {
  initSync(options: { module: WebAssembly.Module }): unknown;
  reset(): void;
}

/** An object that lives in the module's memory, and so ends with the instance that made it. */
export interface Held<T> {
  /** Runs `work` as one call. Throws if the instance has been replaced. */
  use<Result>(work: (object: T) => Result): Result;
  /** Frees the object, unless it is gone already. */
  free(): void;
}

export interface Loader {
  /** Makes the exports callable, and returns the module. A worker passes the one it was sent. */
  load(module?: WebAssembly.Module): WebAssembly.Module;
  /** Calls into the module, turning its refusals into `PuzzleError`s. Calls must not nest. */
  call<Args extends unknown[], Result>(exported: (...args: Args) => Result, ...args: Args): Result;
  /** Takes charge of an object that `call` has just returned. */
  hold<T extends { free(): void }>(object: T): Held<T>;
}

function loadError(cause: unknown): Error {
  const message =
    "sliding-puzzle-wasm could not load. It needs WebAssembly with SIMD, address space for its " +
    "memory, and under a Content Security Policy 'wasm-unsafe-eval' in script-src.";
  return Object.assign(new Error(message, { cause }), { name: "LoadError" });
}

/** `source` is the module deflated and in base64, or compiled where the host forbids compiling. */
export function createLoader(source: string | WebAssembly.Module, bindings: Bindings): Loader {
  let compiled = source;
  let generation = 0;
  // False during a call, so that it stays false if the call never ends. Ctrl+C and a `vm` timeout
  // run no `finally`, and like a trap they leave the module's stack, heap and borrows in any state.
  let isSound = false;

  function load(sent?: WebAssembly.Module): WebAssembly.Module {
    if (isSound) return compiled;
    try {
      compiled = sent ?? compiled;
      if (typeof compiled === "string") {
        compiled = new WebAssembly.Module(inflate(compiled));
      }
      const isFirst = generation++ === 0;
      // This does nothing once an instance exists, and `reset` needs one.
      bindings.initSync({ module: compiled });
      if (!isFirst) bindings.reset();
    } catch (cause) {
      throw loadError(cause);
    }
    isSound = true;
    return compiled;
  }

  const call: Loader["call"] = (exported, ...args) => {
    if (!isSound) load();
    isSound = false;
    try {
      const result = exported(...args);
      isSound = true;
      return result;
    } catch (thrown) {
      const error = fromCore(thrown);
      isSound = error instanceof PuzzleError;
      throw error;
    }
  };

  const hold: Loader["hold"] = (object) => {
    let home: number | undefined = generation;
    const isAlive = (): boolean => isSound && home === generation;
    return {
      use(work) {
        if (isAlive()) return call(work, object);
        throw new Error("This work was lost when a call was interrupted. Start it again.");
      },
      free() {
        if (isAlive()) call(() => object.free());
        home = undefined;
      },
    };
  };

  return { load, call, hold };
}
